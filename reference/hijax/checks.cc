#include "reference/hijax/checks.h"

#include "reference/core/error.h"
#include "reference/core/format.h"
#include "reference/transforms/mapped_axes.h"
#include "reference/transforms/masks.h"
#include "reference/tree/prefix.h"

namespace tracespec {
namespace {

std::string At(const Layout& layout, size_t leaf) {
  const std::string path = PathToLeaf(layout.structure.skeleton(), leaf);
  return path.empty() ? "" : " at " + path;
}

// The leaf as an array of type `expected`. Otherwise `rule` is broken.
Array CheckedLeaf(const Tree& leaf, const Type& expected, Rule rule,
                  const std::function<std::string()>& subject) {
  Array array = leaf.ToArrayOrNull();
  if (array.is_null() || !expected.Matches(array.type())) {
    Reject(rule, subject() + ExpectedAndGot(expected.ToString(),
                                            array.is_null()
                                                ? leaf.Describe()
                                                : array.type().ToString()));
  }
  return array;
}

// What `tree` has in the place of each leaf of `layout`.
std::optional<TreeMismatch> Subtrees(const Layout& layout, const Tree& tree,
                                     std::vector<Tree>& subtrees) {
  return MatchPrefix(
      layout.structure.skeleton(), tree, NoneIs::kEmpty,
      [&](const Tree&, const Tree& subtree) { subtrees.push_back(subtree); });
}

}  // namespace

Arrays CheckedArguments(const HiPrim& prim, const Tree& args) {
  const Layout& layout = prim.inputs();
  RequireStructure(layout.structure, args, Rule::kHiprimArgsTree, [&] {
    return Format("the arguments of `{}` must be like its in_avals",
                  prim.name());
  });
  Arrays arrays;
  for (const Tree& leaf : Leaves(args)) {
    const size_t i = arrays.size();
    arrays.push_back(
        CheckedLeaf(leaf, layout.types[i], Rule::kHiprimArgType, [&] {
          return Format("in the arguments of `{}`{}", prim.name(),
                        At(layout, i));
        }));
  }
  return arrays;
}

Arrays CheckedResult(const HiPrim& prim, std::string_view method,
                     const Tree& result, const BatchDims& dims,
                     const NamedAxis& axis) {
  const Layout& layout = prim.outputs();
  RequireStructure(layout.structure, result, Rule::kHiprimResultTree, [&] {
    return Format("the result of `{}.{}` must be like its out_aval",
                  prim.name(), method);
  });
  Arrays arrays;
  for (const Tree& leaf : Leaves(result)) {
    const size_t i = arrays.size();
    const Type expected = dims.empty() || dims[i] == kUnbatched
                              ? layout.types[i]
                              : layout.types[i]->WithAxis(dims[i], axis.size);
    arrays.push_back(CheckedLeaf(leaf, expected, Rule::kHiprimResultType, [&] {
      return Format("in the result of `{}.{}`{}", prim.name(), method,
                    At(layout, i));
    }));
  }
  return arrays;
}

Arrays CheckedTangents(const HiPrim& prim, std::string_view method,
                       const Tree& tangents) {
  const Layout& layout = prim.outputs();
  RequireStructure(layout.structure, tangents,
                   method == "linearized" ? Rule::kHiprimLinearizedTree
                                          : Rule::kHiprimResultTree,
                   [&] {
                     return Format(
                         "the tangent from `{}.{}` must be like its out_aval",
                         prim.name(), method);
                   });
  Arrays arrays;
  for (const Tree& leaf : Leaves(tangents)) {
    const size_t i = arrays.size();
    const bool is_zero = leaf.As<Zero>() || !HasTangent(layout.types[i]);
    arrays.push_back(
        is_zero ? Array()
                : CheckedLeaf(leaf, layout.types[i]->Tangent(),
                              Rule::kHiprimTangentType, [&] {
                                return Format("in the tangent from `{}.{}`{}",
                                              prim.name(), method,
                                              At(layout, i));
                              }));
  }
  return arrays;
}

Array CheckedCotangent(const HiPrim& prim, size_t argument_leaf,
                       const Tree& cotangent) {
  if (cotangent.is_none() || cotangent.As<Zero>()) return {};
  // Integers have cotangents of their own type under linear_transpose.
  const Type& declared = prim.inputs().types[argument_leaf];
  const Type expected = HasTangent(declared) ? declared->Tangent() : declared;
  const Array array = cotangent.ToArrayOrNull();
  const bool has_shape = !array.is_null() && array.shape() == expected.shape();
  return CheckedLeaf(
      cotangent, expected,
      has_shape ? Rule::kHiprimCotangentDtype : Rule::kHiprimCotangentShape,
      [&] {
        return Format("in the cotangent for the arguments of `{}`{}",
                      prim.name(), At(prim.inputs(), argument_leaf));
      });
}

std::vector<Tree> ReturnedCotangents(const HiPrim& prim,
                                     const Tree& cotangents) {
  std::vector<Tree> subtrees;
  if (const auto mismatch = Subtrees(prim.inputs(), cotangents, subtrees)) {
    Reject(Rule::kHiprimVjpBwdRetvalTree,
           mismatch->Explain(
               "in_avals",
               Format("the result of `{}.vjp_bwd_retval`", prim.name())));
  }
  return subtrees;
}

void CheckLogs(const HiPrim& prim, std::string_view method,
               const Tree& returned, Rule rule) {
  if (returned.is_none() || returned.kind() == Tree::Kind::kDict) return;
  Reject(rule, Format("`{}.{}` returned {}", prim.name(), method,
                      returned.Describe()));
}

Mask FlagsOf(const Tree& nonzero) {
  Mask flags;
  for (const Tree& leaf : Leaves(nonzero)) {
    if (!leaf.As<Scalar>())
      throw TypeError(
          Format("a nonzero flag must be a bool, but is {}", leaf.Describe()));
    flags.push_back(leaf.As<Scalar>()->ToBool());
  }
  return flags;
}

Mask NonzeroResults(const HiPrim& prim, const HiPrim::Forward& forward,
                    bool any_input_is_nonzero) {
  std::vector<Tree> leaves;
  const Tree given = forward.nonzero.value_or(Tree(Scalar(true)));
  if (const auto mismatch =
          BroadcastPrefix(given, forward.result, NoneIs::kEmpty, leaves)) {
    throw ValueError(mismatch->Explain(
        Format("the nonzero flags of `{}`", prim.name()), "its result"));
  }
  Mask flags = FlagsOf(Tree::Tuple(std::move(leaves)));
  for (size_t i = 0; i < flags.size(); ++i)
    flags[i] =
        flags[i] && any_input_is_nonzero && HasTangent(prim.outputs().types[i]);
  return flags;
}

Tree DimsToTree(const Layout& layout, const BatchDims& dims) {
  return layout.structure.Build([&](size_t i) {
    return dims[i] == kUnbatched ? Tree() : Tree(Scalar(dims[i]));
  });
}

BatchDims DimsFromTree(const HiPrim& prim, const Layout& layout,
                       const Tree& dims) {
  const std::string subject = Format("the batch axes of `{}`", prim.name());
  std::vector<Tree> leaves;
  if (const auto mismatch = Subtrees(layout, dims, leaves))
    throw ValueError(mismatch->Explain("its declared type", subject));
  BatchDims flat;
  for (const Tree& leaf : leaves) {
    const auto* number = leaf.As<Scalar>();
    const auto dim = number ? AxisWithin(number->ToInt(),
                                         layout.types[flat.size()].ndim() + 1)
                            : std::nullopt;
    if (!dim && !leaf.is_none())
      throw ValueError(
          Format("{} must be axes that exist, or None, but one is {}", subject,
                 leaf.Describe()));
    flat.push_back(dim.value_or(kUnbatched));
  }
  return flat;
}

HiPrim::Forward ForwardFromTuple(const HiPrim& prim, std::string_view method,
                                 const Tree& returned) {
  if (!returned.is_sequence() || returned.size() < 2 || returned.size() > 4) {
    throw TypeError(Format(
        "`{}.{}` must return (result, residuals), with nonzero flags and "
        "structured residuals as optional further items, but returned {}",
        prim.name(), method, returned.Describe()));
  }
  HiPrim::Forward forward = {returned[0], returned[1]};
  if (returned.size() > 2) forward.nonzero = returned[2];
  if (returned.size() > 3) forward.structured_residuals = returned[3];
  return forward;
}

Tree CheckedPair(const HiPrim& prim, std::string_view method,
                 const Tree& returned) {
  if (returned.is_sequence() && returned.size() == 2) return returned;
  throw TypeError(Format("`{}.{}` must return a pair, but returned {}",
                         prim.name(), method, returned.Describe()));
}

}  // namespace tracespec

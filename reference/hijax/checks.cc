#include "reference/hijax/checks.h"

#include <algorithm>

#include "reference/arguments/mapped_axes.h"
#include "reference/base/context.h"
#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/interpreters/masks.h"
#include "reference/primitives/sharding.h"
#include "reference/tree/prefix.h"

namespace tracespec {
namespace {

std::string At(const Layout& layout, size_t leaf) {
  const std::string path = PathToLeaf(layout.structure.skeleton(), leaf);
  return path.empty() ? "" : " at " + path;
}

// The leaf as an array of type `expected`. Otherwise `rule` is broken.
Array CheckedLeaf(const Tree& leaf, const Type& expected, Rule rule,
                  FunctionRef<std::string()> subject) {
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
  const Tree& skeleton = layout.structure.skeleton();
  if (IsOn(Switch::kContainersMatchByLength)) {
    if (!BroadcastPrefix(WithContainersOf(skeleton, tree), skeleton,
                         NoneIs::kLeaf, subtrees))
      return std::nullopt;
    subtrees.clear();
  }
  return MatchPrefix(
      skeleton, tree, NoneIs::kEmpty,
      [&](const Tree&, const Tree& subtree) { subtrees.push_back(subtree); });
}

// `flags` is a prefix of `tree`, in which a tuple may stand for any container.
void AppendFlags(const HiPrim& prim, const Tree& flags, const Tree& tree,
                 Mask& mask) {
  if (const auto* flag = flags.As<Scalar>()) {
    mask.resize(mask.size() + tree.num_leaves(), flag->ToBool());
    return;
  }
  const bool stands_in = flags.kind() == Tree::Kind::kTuple &&
                         !tree.is_leaf() && flags.size() == tree.size();
  if (flags.is_leaf() || !(stands_in || flags.HasSameNodeAs(tree))) {
    Reject(Rule::kHiprimDceResult,
           Format("`{}.dce` gives the flags {} for {}", prim.name(),
                  flags.ToString(), tree.ToString()));
  }
  for (size_t i = 0; i < tree.size(); ++i)
    AppendFlags(prim, flags[i], tree[i], mask);
}

Mask FlagsForLeaves(const HiPrim& prim, Tree prefix, const Tree& result) {
  if (IsOn(Switch::kContainersMatchByLength))
    prefix = WithContainersOf(result, prefix);
  std::vector<Tree> leaves;
  if (const auto mismatch =
          BroadcastPrefix(prefix, result, NoneIs::kEmpty, leaves)) {
    throw ValueError(mismatch->Explain(
        Format("the nonzero flags of `{}`", prim.name()), "its result"));
  }
  return FlagsOf(Tree::Tuple(std::move(leaves)));
}

}  // namespace

Arrays CheckedArguments(const HiPrim& prim, const Tree& args) {
  const Layout& layout = prim.inputs();
  RequireStructure(layout.structure, args, Rule::kHiprimArgsTree, [&] {
    return Format("the arguments of `{}` must be like its in_avals",
                  prim.name());
  });
  Arrays arrays;
  ForEachLeaf(args, [&](const Tree& leaf) {
    const size_t i = arrays.size();
    arrays.push_back(
        CheckedLeaf(leaf, layout.types[i], Rule::kHiprimArgType, [&] {
          return Format("in the arguments of `{}`{}", prim.name(),
                        At(layout, i));
        }));
  });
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
  ForEachLeaf(result, [&](const Tree& leaf) {
    const size_t i = arrays.size();
    const Type expected = dims.empty()
                              ? layout.types[i]
                              : layout.types[i].WithBatch(dims[i], axis.size);
    // A HiType need not keep track of where its arrays vary.
    const Tree given = method == "expand" && leaf.As<Array>()
                           ? VaryingAsDeclared(expected, *leaf.As<Array>())
                           : leaf;
    arrays.push_back(CheckedLeaf(given, expected, Rule::kHiprimResultType, [&] {
      return Format("in the result of `{}.{}`{}", prim.name(), method,
                    At(layout, i));
    }));
  });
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
  ForEachLeaf(tangents, [&](const Tree& leaf) {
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
  });
  return arrays;
}

bool HasShapeOf(const Type& type, const Array& x) {
  return !x.is_null() && x.type()->is_array() && type->is_array() &&
         x.shape() == type.shape();
}

Array CheckedCotangent(const HiPrim& prim, size_t argument_leaf,
                       const Tree& cotangent) {
  if (cotangent.is_none() || cotangent.As<Zero>()) return {};
  // Integers have cotangents of their own type under linear_transpose.
  const Type& declared = prim.inputs().types[argument_leaf];
  const Type expected =
      HasTangent(declared) ? CotangentOfPrimal(declared) : declared;
  const Array array = cotangent.ToArrayOrNull();
  return CheckedLeaf(cotangent, expected,
                     HasShapeOf(expected, array) ? Rule::kHiprimCotangentDtype
                                                 : Rule::kHiprimCotangentShape,
                     [&] {
                       return Format(
                           "in the cotangent for the arguments of `{}`{}",
                           prim.name(), At(prim.inputs(), argument_leaf));
                     });
}

std::vector<Tree> ReturnedCotangents(const HiPrim& prim,
                                     const Tree& cotangents) {
  if (prim.inputs().structure.Describes(cotangents)) return Leaves(cotangents);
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
  ForEachLeaf(nonzero, [&](const Tree& leaf) {
    if (!leaf.As<Scalar>())
      throw TypeError(
          Format("a flag must be a bool, but is {}", leaf.Describe()));
    flags.push_back(leaf.As<Scalar>()->ToBool());
  });
  return flags;
}

Mask NonzeroResults(const HiPrim& prim, const HiPrim::Forward& forward,
                    bool any_input_is_nonzero) {
  Mask flags = forward.nonzero
                   ? FlagsForLeaves(prim, *forward.nonzero, forward.result)
                   : Mask(forward.result.num_leaves(), true);
  for (size_t i = 0; i < flags.size(); ++i)
    flags[i] =
        flags[i] && any_input_is_nonzero && HasTangent(prim.outputs().types[i]);
  return flags;
}

Tree DimsToTree(const Layout& layout, const BatchDims& dims) {
  return layout.NoteTree([&](size_t i) { return DimToTree(dims[i]); });
}

Tree DimToTree(const BatchDim& dim) {
  if (dim.spec()) return dim.spec();
  return dim == kUnbatched ? Tree() : Tree(Scalar(int64_t{dim}));
}

BatchDim DimFromTree(const Tree& dim) {
  if (const auto* spec = dim.As<Opaque>()) return BatchDim(*spec);
  return dim.is_none() ? kUnbatched : dim.As<Scalar>()->ToInt();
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
    const auto* spec = leaf.As<Opaque>();
    if (number && number->kind() != Scalar::Kind::kInt)
      Reject(Rule::kHiprimBatchDimType,
             Format("one of {} is {}", subject, leaf.Describe()));
    if (number || (spec && (*spec)->is_mapping_spec())) {
      RequireAxisOfKind(layout.types[flat.size()], DimFromTree(leaf), subject,
                        [&] { return "the value" + At(layout, flat.size()); });
      if (spec) {
        flat.push_back(BatchDim(*spec));
        continue;
      }
    }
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

DceResult DceByRule(const HiPrim& prim, const Mask& used) {
  const Tree flags = prim.outputs().FlagTree(used);
  // Only a ref can be a dead input, and a HiPrim has no effect on one.
  const Mask live(prim.inputs().types.size(), true);
  const HiPrim::Remainder remainder =
      IsOn(Switch::kDceTakesLiveInputs)
          ? prim.dce_with_live_inputs(flags, prim.inputs().FlagTree(live))
          : prim.dce(flags);
  if (!remainder.prim) {
    if (Any(used))
      Reject(Rule::kHiprimDceResult,
             Format("`{}.dce` leaves no primitive, but a result is used",
                    prim.name()));
    return {};
  }
  DceResult pruned = {PrimitiveOf(*remainder.prim)};
  AppendFlags(prim, remainder.used_inputs, prim.inputs().structure.skeleton(),
              pruned.operands);
  AppendFlags(prim, remainder.produced_outputs,
              prim.outputs().structure.skeleton(), pruned.results);
  for (size_t i = 0; i < used.size(); ++i) {
    if (!used[i] || pruned.results[i]) continue;
    Reject(Rule::kHiprimDceResult,
           Format("`{}.dce` drops the result{}, which is used", prim.name(),
                  At(prim.outputs(), i)));
  }
  const auto require = [&](const Types& kept, const Types& declared,
                           std::string_view verb) {
    if (std::ranges::equal(kept, declared, &Type::Matches)) return;
    Reject(Rule::kHiprimDceResult,
           Format("in what `{}`, from `{}.dce`, {}", remainder.prim->name(),
                  prim.name(), verb) +
               ExpectedAndGot(OperandTypes(kept).ToString(),
                              OperandTypes(declared).ToString()));
  };
  require(Keep(pruned.operands, prim.inputs().types),
          remainder.prim->inputs().types, "takes");
  require(Keep(pruned.results, prim.outputs().types),
          remainder.prim->outputs().types, "returns");
  return pruned;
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

void RejectMissingField(std::string_view class_name, std::string_view field) {
  Reject(Rule::kHiprimInitMissingField,
         Format("`{}` has not set `self.{}` yet", class_name, field));
}

}  // namespace tracespec

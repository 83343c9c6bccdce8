#include "reference/custom/custom_vjp.h"

#include "reference/core/error.h"
#include "reference/core/format.h"
#include "reference/hijax/checks.h"
#include "reference/primitives/helpers.h"
#include "reference/transforms/backward_logs.h"
#include "reference/transforms/backward_only.h"
#include "reference/transforms/masks.h"
#include "reference/tree/prefix.h"

namespace tracespec {
namespace {

class CustomVjpCall final : public UserCall {
 public:
  CustomVjpCall(const CustomVjpFunction& owner, const FlatCall& call,
                CustomVjpFunction::Rules rules)
      : UserCall(owner, call), rules_(std::move(rules)) {}

  // The tangents come out of an equation that can be transposed, but not
  // evaluated.
  Duals Jvp(ArraySpan primals, ArraySpan tangents) const override;
  bool is_backward_only() const override { return true; }
  // The cotangents of the operands, which may be null.
  Arrays Backward(const Tree& residuals, const Tree& cotangent) const;

  void RejectCapturedTangent(const Type& type) const override {
    Reject(Rule::kCustomVjpGradOfClosedOver,
           Format("the body of `{}` uses a differentiated {} that is not one "
                  "of its arguments",
                  name(), type.ToString()));
  }

  void VisitChildren(ChildVisitor& visit) const override {
    UserCall::VisitChildren(visit);
    visit(rules_.forward.callable());
    visit(rules_.backward.callable());
  }

 private:
  Array CheckedCotangent(size_t leaf, const Tree& cotangent) const;

  CustomVjpFunction::Rules rules_;
};

// The operands are the arrays among the residuals, then the tangents that are
// not zero.
class Backward final : public BackwardOnlyPrimitive {
 public:
  Backward(const CustomVjpCall& call, ArrayHoles residuals, Mask nonzero,
           const Types& results)
      : BackwardOnlyPrimitive(call.name(), TangentTypes(results)),
        call_(&call),
        residuals_(std::move(residuals)),
        nonzero_(std::move(nonzero)),
        results_(call.result_structure().Build(
            [&](size_t i) { return results[i]; })) {}

  void Transpose(ArraySpan cotangents,
                 Span<TransposeOperand> operands) const override {
    const size_t num_residuals = operands.size() - Count(nonzero_);
    const Arrays returned =
        Keep(nonzero_,
             call_->Backward(
                 residuals_.Fill(KnownValues(operands.first(num_residuals))),
                 results_.CotangentTree(cotangents)));
    const Span<TransposeOperand> tangents = operands.subspan(num_residuals);
    AccumulateInto(tangents, Keep(LinearMask(tangents), returned));
  }

  void VisitChildren(ChildVisitor& visit) const override {
    visit(call_);
    residuals_.tree().VisitChildren(visit);
  }

 private:
  Rc<const CustomVjpCall> call_;
  ArrayHoles residuals_;
  Mask nonzero_;
  Layout results_;
};

Duals CustomVjpCall::Jvp(ArraySpan primals, ArraySpan tangents) const {
  const DepthGuard depth;
  const Tree pair =
      rules_.forward(AllArguments(inputs().structure.Build([&](size_t i) {
        return rules_.symbolic_zeros ? Tree(Opaque(MakeRc<CustomVjpPrimal>(
                                           primals[i], !tangents[i].is_null())))
                                     : primals[i];
      })));
  if (!pair.is_sequence() || pair.size() != 2) {
    Reject(Rule::kCustomVjpFwdNotPair,
           Format("the forward rule `{}` of `{}` returned {}",
                  rules_.forward.name(), name(), pair.Describe()));
  }
  const Arrays results = CheckedRuleResult(pair[0], rules_.forward.name(),
                                           Rule::kCustomVjpFwdPrimalTree,
                                           Rule::kCustomVjpFwdPrimalType);
  Arrays operands;
  ArrayHoles residuals(pair[1], operands);
  operands.append(DropNulls(tangents));
  const Arrays linear =
      Bind(*MakeRc<tracespec::Backward>(*this, std::move(residuals),
                                        NonNull(tangents), TypesOf(results)),
           operands);
  const Mask has_tangent = HaveTangents(TypesOf(results));
  return {results, Merge(has_tangent, Keep(has_tangent, linear))};
}

Arrays CustomVjpCall::Backward(const Tree& residuals,
                               const Tree& cotangent) const {
  const DepthGuard depth;
  Tree returned = RunBackwardRule([&] {
    return rules_.backward({Joined(
        nondiff_arguments(),
        {residuals,
         rules_.symbolic_zeros ? cotangent : WithRealZeros(cotangent)})});
  });
  const std::string rule =
      Format("the backward rule `{}` of `{}`", rules_.backward.name(), name());
  if (rules_.with_logs) {
    if (!returned.is_sequence() || returned.size() != 2 ||
        (!returned[1].is_none() && returned[1].kind() != Tree::Kind::kDict)) {
      throw TypeError(Format(
          "{} must return the cotangents and then None or a dict of logs, but "
          "returned {}",
          rule, returned.ToString()));
    }
    LogScope::Add(returned[1]);
    returned = Tree(returned[0]);
  }
  const Tree& expected = inputs().structure.skeleton();
  if (!returned.is_sequence()) {
    Reject(Rule::kCustomVjpBwdNotTuple,
           Format("{} returned {}, and should return a tuple of {}", rule,
                  returned.Describe(), CountOf(expected.size(), "item")));
  }
  // None stands for zeros in a whole subtree; any other leaf, for one array.
  const Tree tuple =
      Tree::Tuple({returned.children().begin(), returned.children().end()});
  std::vector<Tree> leaves;
  bool fits = true;
  const bool mismatched =
      MatchPrefix(tuple, expected, NoneIs::kLeaf,
                  [&](const Tree& leaf, const Tree& subtree) {
                    fits &= leaf.is_none() || subtree.is_leaf();
                    leaves.insert(leaves.end(), subtree.num_leaves(), leaf);
                  })
          .has_value();
  if (mismatched || !fits) {
    Reject(Rule::kCustomVjpBwdWrongLength,
           Format("{} returned {} for {}", rule, CountOf(tuple.size(), "item"),
                  CountOf(expected.size(), "differentiable argument")) +
               ExpectedAndGot(expected.ToString(), TreeDef(tuple).ToString()));
  }
  Arrays cotangents;
  for (const Tree& leaf : leaves)
    cotangents.push_back(CheckedCotangent(cotangents.size(), leaf));
  return cotangents;
}

Array CustomVjpCall::CheckedCotangent(size_t leaf,
                                      const Tree& cotangent) const {
  const Type& primal = inputs().types[leaf];
  if (cotangent.is_none() || cotangent.As<Zero>() || primal->is_mutable() ||
      !HasTangent(primal))
    return {};
  const Type type = CotangentOfPrimal(primal);
  Array array = cotangent.ToArrayOrNull();
  if (!array.is_null() && type.Matches(array.type())) return array;
  Reject(HasShapeOf(type, array) && type.varying() == array.type().varying()
             ? Rule::kCustomVjpBwdCotangentDtype
             : Rule::kCustomVjpBwdCotangentType,
         Format("the backward rule `{}` must return a cotangent like {}",
                rules_.backward.name(), DescribeInput(leaf)) +
             ExpectedAndGot(type.ToString(), array.is_null()
                                                 ? cotangent.Describe()
                                                 : array.type().ToString()));
}

}  // namespace

Tree CustomVjpFunction::Call(const Arguments& arguments) const {
  if (!rules_.forward)
    Reject(Rule::kCustomVjpNoRule,
           Format("`{}` is called before defvjp", Repr()));
  const Arguments positional =
      ToPositions(arguments, Rule::kCustomVjpArgsDoNotBind);
  const FlatCall flat(function(), positional, Differentiable(positional),
                      Rule::kGradArgNotArray);
  RequireUntracedNondiff(flat, Rule::kCustomVjpNondiffArgIsTracer);
  const auto call = MakeRc<CustomVjpCall>(*this, flat, rules_);
  const Arrays results = Bind(*call, flat.leaves());
  return call->result_structure().Unflatten(results);
}

void CustomVjpFunction::VisitChildren(ChildVisitor& visit) const {
  CustomFunction::VisitChildren(visit);
  visit(rules_.forward.callable());
  visit(rules_.backward.callable());
}

}  // namespace tracespec

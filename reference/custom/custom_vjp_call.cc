#include "reference/custom/custom_vjp_call.h"

#include <algorithm>

#include "reference/arguments/aliasing.h"
#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/control/ref_primitives.h"
#include "reference/control/refs.h"
#include "reference/higher_order/backward_logs.h"
#include "reference/higher_order/backward_only.h"
#include "reference/hijax/checks.h"
#include "reference/interpreters/masks.h"
#include "reference/primitives/helpers.h"
#include "reference/tree/prefix.h"

namespace tracespec {
namespace {

// The operands are the arrays among the residuals, then the tangents that are
// not zero.
class Backward final : public BackwardOnlyPrimitive {
 public:
  Backward(const CustomVjpCall& call, ArrayHoles residuals, Mask nonzero,
           const TreeForm& results)
      : BackwardOnlyPrimitive(call.name(), TangentTypes(results.types)),
        call_(&call),
        residuals_(std::move(residuals)),
        nonzero_(std::move(nonzero)),
        results_(results.structure.Build(
            [&](size_t i) { return results.types[i]; })) {}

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
    for (size_t i = 0; i < tangents.size(); ++i) {
      if (tangents[i].type()->is_mutable())
        AddToRef(KnownValues(tangents.subspan(i, 1))[0], returned[i]);
    }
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

}  // namespace

CallResults CustomVjpCall::Call(ArraySpan operands) const {
  CallResults results = UserCall::Call(operands.subspan(traced_.num_captured));
  RequireNoRef(results);
  return results;
}

void CustomVjpCall::RequireNoRef(const CallResults& results) const {
  const TreeForm& form = TreeForm::Of(*results.form);
  for (size_t i = 0; i < form.types.size(); ++i) {
    if (!form.types[i]->is_mutable()) continue;
    Reject(Rule::kRefReturned,
           Format("under custom_vjp, {} is a {}",
                  owner().function().DescribeResult(
                      PathToLeaf(form.structure.skeleton(), i)),
                  form.types[i].ToString()));
  }
}

CustomVjpCall::Forward CustomVjpCall::RunForward(ArraySpan primals,
                                                 const Mask& perturbed,
                                                 const ResultForm* body) const {
  const DepthGuard depth;
  // Two tracers may have stood for one ref.
  RequireDistinctRefs(primals, [&](size_t i) { return DescribeInput(i); });
  const Tree pair =
      rules_.forward(AllArguments(inputs().structure.Build([&](size_t i) {
        return rules_.symbolic_zeros ? Tree(Opaque(MakeRc<CustomVjpPrimal>(
                                           primals[i], perturbed[i])))
                                     : primals[i];
      })));
  if (!pair.is_sequence() || pair.size() != 2) {
    Reject(Rule::kCustomVjpFwdNotPair,
           Format("the forward rule `{}` of `{}` returned {}",
                  rules_.forward.name(), name(), pair.Describe()));
  }
  const CallResults results = CheckedRuleResult(
      pair[0], body, rules_.forward.name(), Rule::kCustomVjpFwdPrimalTree,
      Rule::kCustomVjpFwdPrimalType);
  RequireNoRef(results);
  for (const Tree& leaf : Leaves(pair[1])) {
    const auto* ref = leaf.As<Array>();
    if (!ref || !ref->type()->is_mutable() ||
        std::ranges::count(primals, ref->node(), &Array::node) > 0)
      continue;
    Reject(Rule::kRefReturned,
           Format("the forward rule `{}` of `{}` saves a {} that is not one of "
                  "its arguments",
                  rules_.forward.name(), name(), ref->type().ToString()));
  }
  return {results, pair[1]};
}

RuleResults CustomVjpCall::Jvp(ArraySpan primals, ArraySpan tangents,
                               const RuleRequest& request) const {
  const auto [results, saved] =
      traced_.forward ? RunTracedForward(primals, request.traced)
                      : RunForward(primals, NonNull(tangents), request.traced);
  const TreeForm& form = TreeForm::Of(*results.form);
  Arrays operands;
  ArrayHoles residuals(saved, operands);
  operands.append(DropNulls(tangents));
  const Arrays linear =
      Bind(*MakeRc<tracespec::Backward>(*this, std::move(residuals),
                                        NonNull(tangents), form),
           operands);
  const Mask has_tangent = HaveTangents(form.types);
  return {{results.values, Merge(has_tangent, Keep(has_tangent, linear))},
          results.form};
}

Arrays CustomVjpCall::Backward(const Tree& residuals,
                               const Tree& cotangent) const {
  return traced_.backward ? RunTracedBackward(residuals, cotangent)
                          : RunBackward(residuals, cotangent);
}

Arrays CustomVjpCall::RunBackward(const Tree& residuals,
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
  // A leaf stands for every array of the subtree in its place, and None for
  // zeros.
  const Tree tuple =
      Tree::Tuple({returned.children().begin(), returned.children().end()});
  std::vector<Tree> leaves;

  const bool mismatched =
      MatchPrefix(tuple, expected, NoneIs::kLeaf,
                  [&](const Tree& leaf, const Tree& subtree) {
                    leaves.insert(leaves.end(), subtree.num_leaves(), leaf);
                  })
          .has_value();
  if (mismatched) {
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
  const Type& value = primal->is_mutable() ? ContentsOf(primal) : primal;
  if (cotangent.is_none() || !HasTangent(value)) return {};
  const Type type = CotangentOfPrimal(value);
  if (const auto* zero = cotangent.As<Zero>()) {
    if (!type->is_array() ||
        (zero->type->is_array() && zero->type.shape() == type.shape()))
      return {};
  }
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

void CustomVjpCall::RejectCapturedTangent(const Type& type) const {
  Reject(Rule::kCustomVjpGradOfClosedOver,
         Format("the body of `{}` uses a differentiated {} that is not one of "
                "its arguments",
                name(), type.ToString()));
}

void CustomVjpCall::VisitChildren(ChildVisitor& visit) const {
  UserCall::VisitChildren(visit);
  visit(rules_.forward.callable());
  visit(rules_.backward.callable());
  visit(traced_.forward);
  visit(traced_.backward);
  traced_.result.skeleton().VisitChildren(visit);
}

}  // namespace tracespec

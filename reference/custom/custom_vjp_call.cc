#include "reference/custom/custom_vjp_call.h"

#include <algorithm>
#include <deque>

#include "reference/arguments/aliasing.h"
#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/control/ref_primitives.h"
#include "reference/control/refs.h"
#include "reference/control/stages.h"
#include "reference/higher_order/backward_logs.h"
#include "reference/higher_order/backward_only.h"
#include "reference/hijax/checks.h"
#include "reference/interpreters/accumulators.h"
#include "reference/interpreters/masks.h"
#include "reference/interpreters/vmap.h"
#include "reference/primitives/helpers.h"
#include "reference/tree/prefix.h"

namespace tracespec {
namespace {

Sharing SharingFor(const CustomVjpFunction::Rules& rules, bool is_mapped) {
  if (!is_mapped || !IsOn(Switch::kSharedCotangentsRefused))
    return Sharing::kEachElement;
  return rules.generic_batching ? Sharing::kFirstElement : Sharing::kWhole;
}

// The operands are the primal results if sharing() needs them, the arrays among
// the residuals, and the tangents that are not zero.
class Backward final : public BackwardOnlyPrimitive {
 public:
  Backward(const CustomVjpCall& call, ArrayHoles residuals, Mask nonzero,
           const TreeForm& results, bool is_mapped)
      : BackwardOnlyPrimitive(call.name(), TangentTypes(results.types)),
        call_(&call),
        residuals_(std::move(residuals)),
        nonzero_(std::move(nonzero)),
        results_(results.structure.Build(
            [&](size_t i) { return results.types[i]; })),
        is_mapped_(is_mapped),
        sharing_(SharingFor(call.rules(), is_mapped)) {}

  Sharing sharing() const override { return sharing_; }
  bool insists_on_refs() const override { return call_->rules().with_accums; }

  void Transpose(ArraySpan cotangents,
                 Span<TransposeOperand> operands) const override {
    if (sharing_ != Sharing::kEachElement)
      operands = operands.subspan(cotangents.size());
    const size_t num_residuals = operands.size() - Count(nonzero_);
    const Tree saved =
        residuals_.Fill(KnownValues(operands.first(num_residuals)));
    const Tree cotangent = results_.CotangentTree(cotangents);
    const Span<TransposeOperand> tangents = operands.subspan(num_residuals);
    if (call_->rules().with_accums) {
      std::vector<Accumulator*> targets(nonzero_.size());
      for (size_t i = 0, next = 0; i < targets.size(); ++i) {
        if (nonzero_[i]) targets[i] = tangents[next++].accumulator;
      }
      call_->BackwardInto(saved, cotangent, std::move(targets), is_mapped_);
      return;
    }
    const Arrays returned = Keep(nonzero_, call_->Backward(saved, cotangent));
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
  bool is_mapped_;
  Sharing sharing_;
};

// Accumulators take a name and types from a HiPrim. This one is never bound.
struct CallSignature final : HiPrim {
  CallSignature(std::string name, const Layout& inputs)
      : HiPrim(std::move(name), inputs.structure.Build([&](size_t i) {
          return inputs.types[i];
        }),
               Tree()) {}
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

Tree CustomVjpCall::CheckedPair(const Function& rule,
                                const Arguments& arguments) const {
  Tree pair = rule(arguments);
  if (pair.is_sequence() && pair.size() == 2) return pair;
  Reject(Rule::kCustomVjpFwdNotPair,
         Format("the forward rule `{}` of `{}` returned {}", rule.name(),
                name(), pair.Describe()));
}

CustomVjpCall::Forward CustomVjpCall::RunForward(ArraySpan primals,
                                                 const Mask& perturbed,
                                                 const ResultForm* body) const {
  const DepthGuard depth;
  // Two tracers may have stood for one ref.
  RequireDistinctRefs(primals, [&](size_t i) { return DescribeInput(i); });
  const Arguments arguments =
      AllArguments(inputs().structure.Build([&](size_t i) {
        return rules_.symbolic_zeros ? Tree(Opaque(MakeRc<CustomVjpPrimal>(
                                           primals[i], perturbed[i])))
                                     : primals[i];
      }));
  Tree pair = CheckedPair(rules_.forward, arguments);
  if (rules_.recompute) {
    const Tree again = CheckedPair(
        rules_.recompute, {Joined(std::vector{pair[1]}, arguments.positional)});
    pair = Tree::Tuple({pair[0], again[1]});
  }
  const CallResults results = CheckedRuleResult(
      pair[0], body, rules_.forward.name(), Rule::kCustomVjpFwdPrimalTree,
      is_vjp3_ ? Rule::kCustomVjp3FwdPrimalType
               : Rule::kCustomVjpFwdPrimalType);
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
  // A ref can't be the result of a program.
  const bool may_use_body = rules_.optimize_remat && !AnyIsRef(primals) &&
                            (!is_vjp3_ || CurrentTrace().IsStaged());
  const auto [results, saved] =
      traced_.forward ? RunTracedForward(primals, request.traced)
      : may_use_body  ? RunForwardOrBody(primals, request.traced)
                      : RunForward(primals, NonNull(tangents), request.traced);
  const TreeForm& form = TreeForm::Of(*results.form);
  const bool is_mapped = dynamic_cast<BatchTrace*>(&CurrentTrace()) != nullptr;
  Arrays operands;
  ArrayHoles residuals(saved, operands);
  operands.append(DropNulls(tangents));
  const auto backward = MakeRc<tracespec::Backward>(
      *this, std::move(residuals), NonNull(tangents), form, is_mapped);
  if (backward->sharing() != Sharing::kEachElement)
    operands = Joined(results.values, operands);
  const Arrays linear = Bind(*backward, operands);
  const Mask has_tangent = HaveTangents(form.types);
  return {{results.values, Merge(has_tangent, Keep(has_tangent, linear))},
          results.form};
}

Arrays CustomVjpCall::Backward(const Tree& residuals,
                               const Tree& cotangent) const {
  return traced_.backward ? RunTracedBackward(residuals, cotangent)
                          : RunBackward(residuals, cotangent);
}

Arguments CustomVjpCall::BackwardArguments(const Tree& residuals,
                                           const Tree& cotangent) const {
  return {
      Joined(nondiff_arguments(),
             {residuals,
              rules_.symbolic_zeros ? cotangent : WithRealZeros(cotangent)})};
}

std::string CustomVjpCall::DescribeBackward() const {
  return Format("the backward rule `{}` of `{}`", rules_.backward.name(),
                name());
}

void CustomVjpCall::BackwardInto(const Tree& residuals, const Tree& cotangent,
                                 std::vector<Accumulator*> targets,
                                 bool is_mapped) const {
  const DepthGuard depth;
  std::deque<Type> types;
  std::deque<ValueAccumulator> unwanted;
  for (size_t i = 0; is_mapped && i < targets.size(); ++i) {
    if (!targets[i] && HasTangent(inputs().types[i]))
      targets[i] = &unwanted.emplace_back(
          types.emplace_back(inputs().types[i]->Tangent()));
  }
  const auto signature = MakeRc<CallSignature>(name(), inputs());
  GradAccums accums(*signature);
  const Tree accumulators = inputs().structure.Build(
      [&](size_t i) { return accums.For(i, targets[i]); });
  Arguments arguments = BackwardArguments(residuals, cotangent);
  for (const Tree& each : accumulators.children())
    arguments.positional.push_back(each);
  accums.Run(rules_.backward.name(), Rule::kCustomVjpAccumsBadReturn,
             [&] { return rules_.backward(arguments); });
}

Arrays CustomVjpCall::RunBackward(const Tree& residuals,
                                  const Tree& cotangent) const {
  const DepthGuard depth;
  Tree returned = RunBackwardRule(
      [&] { return rules_.backward(BackwardArguments(residuals, cotangent)); });
  const std::string rule = DescribeBackward();
  if (rules_.with_logs) {
    if (!returned.is_sequence() || returned.size() != 2)
      Reject(Rule::kCustomVjpLogsNotPair,
             Format("{} returned {}", rule, returned.Describe()));
    if (!returned[1].is_none() && returned[1].kind() != Tree::Kind::kDict)
      Reject(Rule::kCustomVjpLogsNotDict, Format("{} returned {} as its logs",
                                                 rule, returned[1].Describe()));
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
    Reject(is_vjp3_ ? Rule::kCustomVjp3BwdWrongLength
                    : Rule::kCustomVjpBwdWrongLength,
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
    if (!type->is_array() || type.Matches(zero->type)) return {};
    if (!is_vjp3_)
      Reject(Rule::kCustomVjpBwdZeroType,
             DescribeBackward() + " must return a zero like its argument" +
                 ExpectedAndGot(type.ToString(), zero->type.ToString()));
    if (zero->type->is_array() && zero->type.shape() == type.shape()) return {};
  }
  Array array = cotangent.ToArrayOrNull();
  if (!array.is_null() && type.Matches(array.type())) return array;
  Reject(HasShapeOf(type, array) && type.varying() == array.type().varying()
             ? Rule::kCustomVjpBwdCotangentDtype
         : is_vjp3_ ? Rule::kCustomVjp3BwdCotangentType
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
  visit(rules_.recompute.callable());
  visit(rules_.backward.callable());
  visit(traced_.forward);
  visit(traced_.backward);
  traced_.result.skeleton().VisitChildren(visit);
}

}  // namespace tracespec

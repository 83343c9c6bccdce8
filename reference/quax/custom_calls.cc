#include "reference/quax/custom_calls.h"

#include <algorithm>
#include <optional>
#include <vector>

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/higher_order/backward_logs.h"
#include "reference/interpreters/masks.h"
#include "reference/quax/quax_trace.h"
#include "reference/quax/tangents.h"
#include "reference/tree/flatten.h"

namespace tracespec::quax {
namespace {

size_t CountArrays(const Tree& value) {
  return std::ranges::count_if(Leaves(value), [](const Tree& leaf) {
    return leaf.As<Array>() != nullptr;
  });
}

// The Values that a call's flat results are the arrays of.
struct ValuesForm final : ResultForm {
  void VisitChildren(ChildVisitor& visit) const override {
    visit(inner);
    values.skeleton().VisitChildren(visit);
  }

  TreeDef values;  // A tuple.
};

CallResults Flattened(const Trees& values, Rc<const ResultForm> inner) {
  const Tree all = Tree::Tuple(values);
  const auto form = MakeRc<ValuesForm>();
  form->inner = std::move(inner);
  form->values = TreeDef(all);
  return {ArraysOf(all), form};
}

// Its operands and results are the arrays inside those of `call`.
class QuaxifiedCall final : public CustomCall {
 public:
  QuaxifiedCall(const CustomCall& call, ArrayHoles operands,
                Rc<const TraceRecord> running, const RuleTable& rules)
      : call_(&call),
        operands_(std::move(operands)),
        running_(std::move(running)),
        rules_(&rules) {}

  Opaque function() const override { return call_->function(); }
  bool is_backward_only() const override { return call_->is_backward_only(); }
  bool may_be_backward_only() const override {
    return call_->may_be_backward_only();
  }
  void RejectCapturedTangent(const Type& type) const override {
    call_->RejectCapturedTangent(type);
  }

  CallResults Call(ArraySpan operands) const override {
    QuaxTrace trace = Start();
    const Arrays inputs = trace.Wrap(ChildrenOf(operands_.Fill(operands)));
    const auto [values, form] = trace.Run([&] { return call_->Call(inputs); });
    return Flattened(trace.Unwrap(values), form);
  }

  RuleResults Jvp(ArraySpan flat_primals, ArraySpan flat_tangents,
                  const RuleRequest& request) const override {
    const Trees inputs = ChildrenOf(operands_.Fill(flat_primals));
    QuaxTrace trace = Start();
    const Arrays x = trace.Wrap(inputs),
                 dx = trace.Wrap(Tangents(inputs, flat_tangents));
    const auto [duals, inner] =
        trace.Run([&] { return call_->Jvp(x, dx, request.Inner()); });

    const auto* traced = static_cast<const ValuesForm*>(request.traced);
    Trees primals = trace.Unwrap(duals.primals);
    Arrays tangents;
    for (size_t i = 0; i < primals.size(); ++i) {
      if (traced)
        primals[i] =
            AsTraced(TreeDef(traced->values.skeleton()[i]), primals[i]);
      tangents.append(Reconcile(primals[i], trace.Unwrap(duals.tangents[i]),
                                traced != nullptr));
    }
    auto [results, form] = Flattened(primals, inner);
    const Mask has_tangent = HaveTangents(TypesOf(results));
    return {
        {std::move(results), Merge(has_tangent, Keep(has_tangent, tangents))},
        std::move(form)};
  }

  void VisitChildren(ChildVisitor& visit) const override {
    visit(call_);
    operands_.tree().VisitChildren(visit);
  }

 private:
  QuaxTrace Start() const {
    if (running_->has_ended()) return {TraceLabel{"quaxify"}, *rules_};
    return {running_, *rules_};
  }

  // A result of the rule, with the structure that the traced body gave it.
  Tree AsTraced(const TreeDef& decided, const Tree& value) const {
    if (decided.Describes(value)) return value;
    const Array plain = Unlabelled(value);
    if (decided.num_leaves() == 1) {
      Tree labelled = decided.Unflatten(ArraySpan{plain});
      if (!LabelledArray(labelled).is_null()) return labelled;
    }
    RefuseRetracing(decided);
  }

  [[noreturn]] void RefuseRetracing(const TreeDef& decided) const {
    throw Unsupported(
        Format("differentiating the rule of `{}` after the call was traced to "
               "return {}",
               name(), decided.ToString()));
  }

  Trees Tangents(const Trees& primals, ArraySpan flat) const {
    Trees tangents;
    for (const Tree& primal : primals) {
      const ArraySpan own = flat.first(CountArrays(primal));
      flat = flat.subspan(own.size());
      if (ClassOf(primal) && !may_be_backward_only() &&
          HasTangent(AvalOf(primal)) &&
          (AllNull(own) || IsLinearInItsParts(primal))) {
        tangents.push_back(MirroredTangent(primal, own));
        continue;
      }
      const Array plain = PlainTangent(primal, own);
      tangents.push_back(plain.is_null() ? Tree() : plain);
    }
    return tangents;
  }

  // The tangents of the parts of a result. It is materialised if that is the
  // only way to give it one structure with its tangent.
  Arrays Reconcile(Tree& primal, const Tree& tangent, bool is_traced) const {
    if (tangent.is_none()) return Arrays(primal.num_leaves());
    const bool is_mirrored = !may_be_backward_only() && ClassOf(primal) &&
                             ClassOf(tangent) &&
                             ClassOf(primal)->Equals(*ClassOf(tangent));
    if (is_mirrored && TreeDef(primal).Describes(tangent))
      return ArraysOf(tangent);
    if (is_mirrored) {
      throw ValueError(
          Format("the rule of `{}` returns a {} with the tangent {}", name(),
                 primal.ToString(), tangent.ToString()));
    }
    const bool keeps_label =
        may_be_backward_only() && !LabelledArray(primal).is_null();
    if (!is_traced && !keeps_label) primal = Materialise(primal);
    if (std::optional<Arrays> parts =
            TangentsOfParts(primal, Unlabelled(tangent)))
      return *std::move(parts);
    RefuseRetracing(TreeDef(primal));
  }

  Rc<const CustomCall> call_;
  ArrayHoles operands_;  // A tuple.
  Rc<const TraceRecord> running_;
  Rc<const RuleTable> rules_;
};

// Its operands are the arrays inside those of `step`.
class QuaxifiedStep final : public BackwardOnlyPrimitive {
 public:
  QuaxifiedStep(const Primitive& step, Types results, ArrayHoles operands,
                const RuleTable& rules)
      : BackwardOnlyPrimitive(std::string(step.name()), std::move(results)),
        step_(&step),
        operands_(std::move(operands)),
        rules_(&rules) {}

  void Transpose(ArraySpan cotangents,
                 Span<TransposeOperand> flat) const override {
    QuaxTrace trace(TraceLabel{"quaxify"}, *rules_);
    std::vector<ValueAccumulator> totals;
    std::vector<Accumulator*> targets;
    totals.reserve(flat.size());
    TransposeOperands operands;
    for (const Tree& holes : operands_.tree().children()) {
      Arrays parts;
      const ArrayHoles value(holes, parts);
      const Span<TransposeOperand> own = flat.first(parts.size());
      flat = flat.subspan(parts.size());
      if (!Any(LinearMask(own))) {
        operands.push_back({trace.Wrap(value.Fill(KnownValues(own)))});
        continue;
      }
      if (ClassOf(holes))
        throw Unsupported(Format("applying `{}` to a Value's tangent", name()));
      targets.push_back(own[0].accumulator);
      operands.push_back({.accumulator = &totals.emplace_back(
                              own[0].type(), targets.back()->destination())});
    }

    Arrays logged;
    const TreeDef logs = trace.Run([&] {
      const LogScope scope;
      step_->Transpose(cotangents, operands);
      return scope.Flatten(logged);
    });
    LogScope::Add(logs.Unflatten(trace.Unwrap(logged)));
    for (size_t i = 0; i < totals.size(); ++i) {
      const Tree total = trace.Unwrap(totals[i].Take());
      if (!total.is_none()) targets[i]->Add(Unlabelled(total));
    }
  }

  void VisitChildren(ChildVisitor& visit) const override {
    visit(step_);
    operands_.tree().VisitChildren(visit);
  }

 private:
  Rc<const Primitive> step_;
  ArrayHoles operands_;  // A tuple.
  Rc<const RuleTable> rules_;
};

}  // namespace

QuaxResults CallThrough(const CustomCall& call, const Trees& operands,
                        Rc<const TraceRecord> running, const RuleTable& rules) {
  Arrays parts;
  const auto quaxified =
      MakeRc<QuaxifiedCall>(call, ArrayHoles(Tree::Tuple(operands), parts),
                            std::move(running), rules);
  const auto [values, form] = Bind(*quaxified, parts);
  return {ChildrenOf(
              static_cast<const ValuesForm&>(*form).values.Unflatten(values)),
          form->inner};
}

Trees BindBackwardStep(const BackwardOnlyPrimitive& step, const Trees& operands,
                       const RuleTable& rules) {
  Arrays parts;
  const auto quaxified =
      MakeRc<QuaxifiedStep>(step, step.InferTypes(AvalsOf(operands)),
                            ArrayHoles(Tree::Tuple(operands), parts), rules);
  const Arrays results = Bind(*quaxified, parts);
  return {results.begin(), results.end()};
}

}  // namespace tracespec::quax

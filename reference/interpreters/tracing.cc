#include "reference/interpreters/tracing.h"

#include <algorithm>

#include "reference/base/axis_scope.h"
#include "reference/base/format.h"

namespace tracespec {
namespace {

struct StagingTracer final : Tracer {
  StagingTracer(Rc<const TraceRecord> trace, Type type, Var var)
      : Tracer(std::move(trace), std::move(type)), var(var) {}

  Var var;
};

}  // namespace

Closure TraceToProgram(TraceLabel label, const Types& inputs,
                       const FlatFunction& f, const DescribeInput& describe) {
  StagingTrace trace(std::move(label), StagingTrace::Stage::kEverything);
  if (describe) trace.NameInputs(describe);
  Closure closure =
      trace.Finish(trace.Run([&] { return f(trace.Inputs(inputs)); }));
  trace.DetachSurvivors();
  return closure;
}

Arrays StagingTrace::Process(const Primitive& primitive, ArraySpan operands) {
  // Only partial evaluation takes these two ways out: see linearize.h.
  if (IsKnown(operands) && !primitive.IsAlwaysLinear())
    return parent().Process(primitive, operands);
  if (stage_ == Stage::kPartialEval && !primitive.operation()) {
    const TraceScope scope(*this);
    if (std::optional<Arrays> results =
            primitive.PartialEval(operands, WhichAreStaged(operands)))
      return *std::move(results);
  }
  if (IsEvaluatedAtCompileTime(operands) && !primitive.HasEffects() &&
      (primitive.operation() || !AxisScope::is_active()))
    return EvalTrace().Process(primitive, operands);
  return Record(primitive, operands);
}

bool StagingTrace::IsEvaluatedAtCompileTime(ArraySpan operands) {
  return CurrentConfig().compile_time_eval &&
         std::ranges::none_of(operands, &Array::tracer);
}

Arrays StagingTrace::Record(const Primitive& primitive, ArraySpan operands) {
  Types types = primitive.InferTypes(operands);
  Vars vars;
  for (const Array& operand : operands) vars.push_back(VarOf(operand));
  Var next = builder_.AddEquation(primitive, vars, types, CurrentLocation());
  Arrays results;
  for (Type& type : types)
    results.emplace_back(
        MakeRc<StagingTracer>(record(), std::move(type), next++));
  return results;
}

Closure StagingTrace::Finish(ArraySpan outputs) {
  Vars vars;
  for (const Array& output : outputs) {
    CheckUsable(output);
    vars.push_back(VarOf(output));
  }
  return builder_.Finish(vars);
}

Array StagingTrace::Input(const Type& type) {
  return Array(MakeRc<StagingTracer>(record(), type, builder_.AddInput(type)));
}

Arrays StagingTrace::Inputs(const Types& types) {
  Arrays inputs;
  for (const Type& type : types) inputs.push_back(Input(type));
  return inputs;
}

bool StagingTrace::IsStagedHere(const Array& x) const {
  return Own<StagingTracer>(x) != nullptr;
}

bool StagingTrace::IsKnown(ArraySpan operands) const {
  return stage_ == Stage::kPartialEval &&
         std::ranges::none_of(operands,
                              [&](const Array& x) { return IsStagedHere(x); });
}

Mask StagingTrace::WhichAreStaged(ArraySpan operands) const {
  Mask staged;
  for (const Array& operand : operands) staged.push_back(IsStagedHere(operand));
  return staged;
}

// A value from outside becomes a constant, or an input if it is a tracer.
Var StagingTrace::VarOf(const Array& x) {
  const auto* tracer = Own<StagingTracer>(x);
  if (tracer) return tracer->var;
  // A residual of an eager derivative says where the gradient is computed.
  return builder_.AddOuterValue(x,
                                /*stays_in_place=*/x.placed() && !IsStaged());
}

void StagingTrace::NameInputs(const DescribeInput& describe) {
  record()->explain = [this, &describe](const Tracer& tracer) -> std::string {
    constexpr size_t kMostNamed = 3;
    const std::vector<size_t> inputs =
        builder_.InputsBehind(static_cast<const StagingTracer&>(tracer).var);
    if (inputs.empty())
      return "it depends on no argument, but every operation in a traced "
             "function is traced";
    const size_t named = std::min(inputs.size(), kMostNamed);
    return Format("it depends on {}{}",
                  Join(Span<size_t>(inputs).first(named), describe, " and "),
                  named < inputs.size() ? ", among others" : "");
  };
}

}  // namespace tracespec

#include "reference/quax/quax_trace.h"

#include <algorithm>

#include "reference/interpreters/lowering.h"
#include "reference/quax/control_flow.h"
#include "reference/quax/custom_calls.h"

namespace tracespec::quax {
namespace {

// It has no Primal, even for a plain array: as in Quax, a function must not
// come to depend on which of its arguments are Values.
struct QuaxTracer final : Tracer {
  QuaxTracer(Rc<const TraceRecord> trace, const Tree& value)
      : Tracer(std::move(trace), AvalOf(value)), value(value) {}

  Rule escape_rule() const override { return Rule::kQuaxEscapedTracer; }

  Tree value;
};

// A hijax value is made of real arrays: it could not hold this trace's tracers.
bool MakesComposites(const Primitive& primitive, const Trees& operands) {
  return AnyComposite(primitive.InferTypes(AvalsOf(operands)));
}

}  // namespace

Array QuaxTrace::Wrap(const Tree& value) const {
  if (value.is_none()) return {};
  const TraceScope scope(parent());
  return Array(MakeRc<QuaxTracer>(record(), value));
}

Arrays QuaxTrace::Wrap(const Trees& values) const {
  Arrays tracers;
  for (const Tree& value : values) tracers.push_back(Wrap(value));
  return tracers;
}

Tree QuaxTrace::Unwrap(const Array& x) const {
  if (x.is_null()) return {};
  CheckUsable(x);
  const auto* tracer = Own<QuaxTracer>(x);
  return tracer ? tracer->value : x;
}

Trees QuaxTrace::Unwrap(ArraySpan arrays) const {
  Trees values;
  for (const Array& x : arrays) values.push_back(Unwrap(x));
  return values;
}

Arrays QuaxTrace::Process(const Primitive& primitive, ArraySpan operands) {
  const TraceScope scope(parent());
  return Wrap(Apply(primitive, Unwrap(operands)));
}

Trees QuaxTrace::Apply(const Primitive& primitive,
                       const Trees& operands) const {
  if (!primitive.operation() && std::ranges::any_of(operands, ClassOf)) {
    if (const Rc<const CustomCall> call = primitive.AsCustomCall();
        call && !MakesComposites(primitive, operands))
      return CallThrough(*call, operands, record(), rules_).values;
    if (std::optional<Trees> results = BindThrough(primitive, operands, rules_))
      return *std::move(results);
    if (const auto* step =
            dynamic_cast<const BackwardOnlyPrimitive*>(&primitive))
      return BindBackwardStep(*step, operands, rules_);
  }
  return rules_.Dispatch(primitive, operands);
}

// Even with no Value among the operands, the body may have captured one.
CallResults QuaxTrace::ProcessCustomCall(const CustomCall& call,
                                         ArraySpan operands) {
  const TraceScope scope(parent());
  const auto [values, form] =
      CallThrough(call, Unwrap(operands), record(), rules_);
  return {Wrap(values), form};
}

}  // namespace tracespec::quax

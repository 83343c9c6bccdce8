#include "reference/interpreters/lowering.h"

#include <algorithm>

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/compiler/passes.h"
#include "reference/core/composite_type.h"
#include "reference/interpreters/tracing.h"
#include "reference/primitives/helpers.h"

namespace tracespec {
namespace {

class LoweringTrace final : public TransformTrace {
 public:
  LoweringTrace() : TransformTrace(TraceLabel{"lowering"}) {}

  Arrays Process(const Primitive& primitive, ArraySpan operands) override {
    const TraceScope scope(*this);
    if (std::optional<Arrays> results = primitive.Lower(operands))
      return *std::move(results);
    return parent().Process(primitive, operands);
  }

  CallResults ProcessCustomCall(const CustomCall& call,
                                ArraySpan operands) override {
    return Run([&] { return call.Call(operands); });
  }
};

void RequireLiveParts(const Array& value) {
  for (const Array& part : value.type().composite()->LowerValue(value)) {
    if (!part.tracer() || !part.tracer()->trace().has_ended()) continue;
    Reject(Rule::kHitypeTracedParts,
           Format("a {} holds a traced {}\n{}", value.type().ToString(),
                  part.type().ToString(), part.tracer()->DescribeOrigin()));
  }
}

}  // namespace

void RequireSelfContained(const Closure& closure, std::string_view code) {
  if (const Tracer* tracer = closure.captured_tracer()) RejectEscaped(*tracer);
  if (!closure.captured.empty())
    throw Unsupported(Format("capturing a ref in {}", code));
}

Rc<const Program> LowerProgram(const Program& program) {
  const auto is_plain = [](const Equation& equation) {
    return equation.primitive->operation() != nullptr;
  };
  if (std::ranges::all_of(program.equations, is_plain) &&
      std::ranges::none_of(program.types, &Type::composite))
    return Rc(&program);
  Types inputs;
  for (const Type& type : program.input_types()) inputs.append(type->Lower());
  const Closure lowered =
      TraceToProgram({"lowering"}, inputs,
                     [&](ArraySpan x) { return EvalLowered(program, x); });
  RequireSelfContained(lowered, "the expand rule of a HiPrim");
  return lowered.program;
}

Arrays EvalLowered(const Program& program, ArraySpan lowered_inputs) {
  return LoweringTrace().Run([&] {
    for (const Constant& constant : program.constants) {
      if (constant.value.type().composite()) RequireLiveParts(constant.value);
    }
    const Rc<const Program> needed =
        IsOn(Switch::kDceBeforeExpand) ? DceWithRules(program) : Rc(&program);
    return LowerValues(EvalProgram(
        *needed, RaiseValues(program.input_types(), lowered_inputs)));
  });
}

Arrays LowerValues(ArraySpan values) {
  Arrays lowered;
  for (const Array& value : values) {
    if (const CompositeType* composite = value.type().composite()) {
      if (value.tracer()) RejectEscaped(*value.tracer());
      lowered.append(composite->LowerValue(value));
    } else {
      lowered.push_back(value);
    }
  }
  return lowered;
}

Arrays RaiseValues(const Types& types, ArraySpan lowered) {
  Arrays values;
  for (const Type& type : types) {
    const CompositeType* composite = type.composite();
    const size_t count = composite ? composite->Lower().size() : 1;
    values.push_back(composite ? composite->RaiseValue(lowered.first(count))
                               : lowered[0]);
    lowered = lowered.subspan(count);
  }
  return values;
}

bool AnyComposite(const Types& types) {
  return std::ranges::any_of(types, &Type::composite);
}

// The parts are constants, since a concrete value must hold no tracer.
Array Placeholder(const Type& type) {
  if (!type.composite()) return ShardedZeros(type);
  const TraceScope at_once(EvalTrace());
  Arrays parts;
  for (const Type& part : type->Lower()) parts.push_back(part->MakeZero());
  return type.composite()->RaiseValue(parts);
}

}  // namespace tracespec

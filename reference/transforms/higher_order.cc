#include "reference/transforms/higher_order.h"

#include <algorithm>

#include "reference/compiler/passes.h"
#include "reference/core/error.h"
#include "reference/core/format.h"
#include "reference/transforms/staging_trace.h"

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

  Arrays ProcessCustomCall(const CustomCall& call,
                           ArraySpan operands) override {
    return Run([&] { return call.Call(operands); });
  }
};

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
  if (std::ranges::all_of(program.equations, is_plain)) return Rc(&program);
  const Closure lowered = TraceToProgram(
      {"lowering"}, program.input_types(), [&](ArraySpan inputs) {
        return LoweringTrace().Run(
            [&] { return EvalProgram(*EliminateDeadCode(program), inputs); });
      });
  RequireSelfContained(lowered, "the expand rule of a HiPrim");
  return lowered.program;
}

HigherOrderPrimitive::HigherOrderPrimitive(
    std::vector<Rc<const Program>> programs)
    : programs_(std::move(programs)),
      has_effects_(std::ranges::any_of(
          programs_, [](const auto& each) { return each->HasEffects(); })),
      compiled_(programs_.size()) {}

std::vector<const Program*> HigherOrderPrimitive::programs() const {
  std::vector<const Program*> borrowed;
  borrowed.reserve(programs_.size());
  for (const auto& each : programs_) borrowed.push_back(each.get());
  return borrowed;
}

std::optional<Arrays> HigherOrderPrimitive::Lower(ArraySpan) const {
  for (size_t i = 0; i < programs_.size(); ++i) Compiled(i);
  return std::nullopt;
}

bool HigherOrderPrimitive::DependsOnAxis(const AxisName& axis) const {
  return std::ranges::any_of(
      programs_, [&](const auto& each) { return each->DependsOnAxis(axis); });
}

const Executable& HigherOrderPrimitive::Compiled(size_t index) const {
  std::unique_lock lock(mutex_);
  if (!compiled_[index]) {
    // Lowering runs user code, which must not find the lock taken.
    lock.unlock();
    Rc<const Executable> executable =
        CurrentBackend().Compile(LowerProgram(program(index)));
    lock.lock();
    if (!compiled_[index]) compiled_[index] = std::move(executable);
  }
  return *compiled_[index];
}

void HigherOrderPrimitive::RequireOperands(const OperandTypes& operands,
                                           const Types& expected) const {
  bool fits = operands.size() == expected.size();
  for (size_t i = 0; fits && i < expected.size(); ++i)
    fits = expected[i].Matches(operands[i]);
  if (!fits) {
    throw TypeError(Format("`{}` was traced for other operands{}", name(),
                           ExpectedAndGot(OperandTypes(expected).ToString(),
                                          operands.ToString())));
  }
}

void HigherOrderPrimitive::VisitChildren(ChildVisitor& visit) const {
  for (const auto& each : programs_) visit(each);
  for (const auto& each : compiled_) visit(each);
}

}  // namespace tracespec

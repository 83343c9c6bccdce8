#include "reference/transforms/jit_primitive.h"

#include "reference/core/config.h"
#include "reference/core/format.h"
#include "reference/core/trace.h"
#include "reference/transforms/derived_programs.h"
#include "reference/transforms/masks.h"
#include "reference/transforms/transpose.h"

namespace tracespec {
namespace {

std::string Digits(const Mask& mask) {
  return Join(mask, [](bool flag) { return flag ? "1" : "0"; }, "");
}

}  // namespace

Arrays JitPrimitive::Derived::Call(ArraySpan operands) const {
  return Bind(*primitive, Joined(captured, operands));
}

JitPrimitive::Derived JitPrimitive::Wrap(const Closure& closure) const {
  return {MakeRc<JitPrimitive>(function_name_, closure.program),
          closure.captured};
}

JitPrimitive::Derived JitPrimitive::Remembered(
    std::string key, const std::function<Derived()>& derive) const {
  // Custom rules run while deriving, and what they do depends on the flags.
  key += Digits({CurrentConfig().enable_x64, CurrentConfig().custom_jvp3});
  std::unique_lock lock(mutex_);
  if (const auto found = derived_.find(key); found != derived_.end())
    return found->second;
  lock.unlock();
  Derived derived = derive();
  lock.lock();
  // A tracer that a rule captured will not be there next time.
  if (std::ranges::none_of(derived.captured, &Array::tracer))
    derived_.emplace(std::move(key), derived);
  return derived;
}

Types JitPrimitive::InferTypes(const OperandTypes& operands) const {
  RequireOperands(operands, program().input_types());
  return program().output_types();
}

Duals JitPrimitive::Jvp(ArraySpan primals, ArraySpan tangents) const {
  const Mask nonzero = NonNull(tangents);
  const Derived jvp = Remembered("jvp " + Digits(nonzero), [&] {
    const DerivedProgram made = JvpProgram(program(), nonzero);
    Derived derived = Wrap(made.closure);
    derived.nonzero = made.nonzero;
    return derived;
  });
  const Arrays both = jvp.Call(Joined(primals, DropNulls(tangents)));
  return {Part(both, 0, jvp.nonzero.size()),
          Merge(jvp.nonzero, Part(both, jvp.nonzero.size()))};
}

Duals JitPrimitive::Linearize(ArraySpan primals, ArraySpan tangents,
                              LinearUse use) const {
  const Mask nonzero = NonNull(tangents);
  const Derived forward = Remembered(
      (use == LinearUse::kApply ? "lin " : "vjp ") + Digits(nonzero), [&] {
        const TwoStages stages = LinearizeProgram(program(), nonzero, use);
        Derived derived = Wrap(stages.first);
        derived.nonzero = stages.in_second;
        derived.linear_part = MakeRc<JitPrimitive>(
            function_name_, stages.second, /*is_linear_part=*/true);
        return derived;
      });
  const size_t num_results = forward.nonzero.size();
  const Arrays outputs = forward.Call(primals);
  const Arrays linear =
      Bind(*forward.linear_part,
           Joined(Part(outputs, num_results), DropNulls(tangents)));
  return {Part(outputs, 0, num_results), Merge(forward.nonzero, linear)};
}

void JitPrimitive::Transpose(ArraySpan cotangents,
                             Span<TransposeOperand> operands) const {
  const Mask linear = LinearMask(operands);
  Mask weak;
  for (const Array& cotangent : DropNulls(cotangents))
    weak.push_back(cotangent.type()->is_array() && cotangent.weak_type());
  const Derived transposed =
      Remembered("transpose " + Digits(linear) + Digits(NonNull(cotangents)) +
                     Digits(weak),
                 [&] {
                   const DerivedProgram made =
                       TransposedProgram(program(), linear, cotangents);
                   Derived derived = Wrap(made.closure);
                   derived.nonzero = made.nonzero;
                   return derived;
                 });
  AccumulateInto(operands,
                 Merge(transposed.nonzero,
                       transposed.Call(Joined(KnownValues(operands),
                                              DropNulls(cotangents)))));
}

Batch JitPrimitive::Vmap(const NamedAxis& axis, const Batch& operands) const {
  const Derived batched =
      Remembered(Format("vmap {} {} {} ", axis.name, axis.size,
                        FormatTuple(operands.dims)),
                 [&] {
                   const BatchedProgram made =
                       BatchProgram(program(), axis, operands.dims);
                   Derived derived = Wrap(made.closure);
                   derived.dims = made.dims;
                   return derived;
                 });
  return {batched.Call(operands.values), batched.dims};
}

std::optional<Arrays> JitPrimitive::Split(ArraySpan operands,
                                          const Mask&) const {
  if (is_linear_part_) return std::nullopt;
  return EvalProgram(program(), operands);
}

void JitPrimitive::VisitChildren(ChildVisitor& visit) const {
  HigherOrderPrimitive::VisitChildren(visit);
  for (const auto& [key, derived] : derived_) {
    visit(derived.primitive);
    visit(derived.linear_part);
  }
}

}  // namespace tracespec

#include "reference/jit/jit_primitive.h"

#include "reference/base/context.h"
#include "reference/base/format.h"
#include "reference/compiler/passes.h"
#include "reference/core/trace.h"
#include "reference/devices/device.h"
#include "reference/higher_order/backward_logs.h"
#include "reference/higher_order/derived_programs.h"
#include "reference/interpreters/lowering.h"
#include "reference/interpreters/masks.h"
#include "reference/interpreters/transpose_helpers.h"
#include "reference/ir/inputs.h"
#include "reference/jit/result_shardings.h"
#include "reference/jit/trace_cache.h"

namespace tracespec {
namespace {

std::string Digits(const Mask& mask) {
  return Join(mask, [](bool flag) { return flag ? "1" : "0"; }, "");
}

// A spreading's call of a program, which keeps its traces in `cache`.
class CallOnTrees final : public Callable {
 public:
  CallOnTrees(std::string name, const Program& program, const TreeEncoding& how,
              Rc<const Counted>& cache)
      : name_(std::move(name)), program_(program), how_(how), cache_(cache) {}

  Tree Call(const Arguments& arguments) const override {
    return Tree::Tuple(how_.Call(program_, arguments.positional));
  }
  std::string Repr() const override { return name_; }
  Rc<const Counted>& trace_cache() const override { return cache_; }

 private:
  std::string name_;
  const Program& program_;
  const TreeEncoding& how_;
  Rc<const Counted>& cache_;
};

}  // namespace

Arrays JitPrimitive::Derived::Call(ArraySpan operands) const {
  return Bind(*primitive, Joined(captured, operands));
}

JitPrimitive::Derived JitPrimitive::Wrap(const Closure& closure) const {
  return {MakeRc<JitPrimitive>(function_name_, closure.program),
          closure.captured};
}

JitPrimitive::Derived JitPrimitive::Remembered(
    std::string key, const std::function<Derived()>& derive,
    const Tree& objects) const {
  // Custom rules run while deriving, and what they do depends on the flags.
  const Config& flags = CurrentConfig();
  key += Digits({flags.enable_x64, flags.custom_jvp3, flags.custom_vjp3,
                 flags.disable_jit, flags.strict_promotion,
                 flags.compile_time_eval});
  SmallVector<std::pair<Tree, Derived>, 1> candidates;
  std::unique_lock lock(mutex_);
  for (auto [entry, end] = derived_.equal_range(key); entry != end; ++entry)
    candidates.push_back(entry->second);
  // Comparing and deriving may run user code.
  lock.unlock();
  for (auto& [their_objects, known] : candidates) {
    if (their_objects == objects) return std::move(known);
  }
  Derived derived = derive();
  lock.lock();
  // A tracer that a rule captured will not be there next time.
  if (std::ranges::none_of(derived.captured, &Array::tracer))
    derived_.emplace(std::move(key), std::pair(objects, derived));
  return derived;
}

Arrays JitPrimitive::Evaluate(ArraySpan operands) const {
  const Executable& compiled = Compiled();
  if (is_brief_) return WithoutLiterals(compiled.Run(operands));
  if (!passes_composites())
    return WithoutLiterals(Launched([&] { return compiled.Run(operands); }));
  const Arrays lowered = LowerValues(operands);
  for (const Array& part : lowered) {
    if (part.tracer()) RejectEscaped(*part.tracer());
  }
  return RaiseValues(
      program().output_types(),
      WithoutLiterals(Launched([&] { return compiled.Run(lowered); })));
}

bool JitPrimitive::NeedsOperandInPlace(size_t operand) const {
  std::call_once(found_used_inputs_,
                 [&] { is_used_ = InputsRead(*EliminateDeadCode(program())); });
  return is_used_[operand];
}

MaybeShardings JitPrimitive::PlaceResults(
    const MaybeShardings& operands) const {
  const std::scoped_lock lock(mutex_);
  if (!placed_ || placed_->first != operands)
    placed_.emplace(operands, ShardingsOfOutputs(program(), operands));
  return placed_->second;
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
                             Span<TransposeOperand> given) const {
  const TransposeOperands operands = WithGradientRefsKnown(given);
  std::string key = "transpose " + Digits(LinearMask(operands)) +
                    Digits(RefMask(operands)) + Digits(NonNull(cotangents));
  for (const Array& cotangent : DropNulls(cotangents))
    key += cotangent.type()->is_array() && cotangent.weak_type() ? 'w' : 's';
  for (const Destination destination : DestinationsOf(operands))
    key += std::to_string(static_cast<int>(destination));
  const Derived transposed = Remembered(std::move(key), [&] {
    const DerivedProgram made =
        TransposedProgram(program(), operands, cotangents);
    Derived derived = Wrap(made.closure);
    derived.nonzero = made.nonzero;
    derived.logs = made.logs;
    return derived;
  });
  const Arrays outputs =
      transposed.Call(Joined(KnownValues(operands), DropNulls(cotangents)));
  AccumulateInto(operands, Merge(transposed.nonzero, outputs));
  LogScope::Add(
      transposed.logs.Unflatten(Part(outputs, Count(transposed.nonzero))));
}

Batch JitPrimitive::Vmap(const NamedAxis& axis, const Batch& operands) const {
  std::string key = Format("vmap {} {} ({}) ", axis.name, axis.size,
                           Join(axis.spmd_axes, std::identity()));
  Trees specs;
  for (const BatchDim& dim : operands.dims) {
    key += dim.spec() ? "spec "
                      : dim.ToString() + (dim.is_repeated() ? "r " : " ");
    if (dim.spec()) specs.emplace_back(dim.spec());
  }
  const Derived batched = Remembered(
      std::move(key),
      [&] {
        const BatchedProgram made =
            BatchProgram(program(), axis, operands.dims);
        Derived derived = Wrap(made.closure);
        derived.dims = made.dims;
        return derived;
      },
      specs.empty() ? Tree() : Tree::Tuple(specs));
  return {batched.Call(operands.values), batched.dims};
}

std::optional<Trees> JitPrimitive::RebindOnTrees(
    const Trees& operands, const TreeEncoding& how) const {
  const Function function(
      MakeRc<CallOnTrees>(function_name_, program(), how, respread_traces_));
  const Arguments arguments = {operands};
  const FlatCall call(function, arguments, Rule::kJitArgNotArray);
  const Rc<const StagedFunction> staged = Stage(
      "jit", call, how.variant(),
      [&](ArraySpan leaves) { return FlatResult(function, call(leaves)); });
  return ChildrenOf(staged->Call(call.leaves()));
}

std::optional<Arrays> JitPrimitive::PartialEval(ArraySpan operands,
                                                const Mask&) const {
  if (is_linear_part_) return std::nullopt;
  return EvalProgram(program(), operands);
}

// A custom rule that calls the jitted function binds this very primitive,
// inside a program that is derived from it.
void JitPrimitive::DropCache() const {
  decltype(derived_) dropped;  // It is destroyed outside the lock.
  const std::scoped_lock lock(mutex_);
  dropped.swap(derived_);
}

void JitPrimitive::VisitChildren(ChildVisitor& visit) const {
  HigherOrderPrimitive::VisitChildren(visit);
  for (const auto& [key, entry] : derived_) {
    visit(entry.second.primitive);
    visit(entry.second.linear_part);
  }
  visit(respread_traces_);
}

}  // namespace tracespec

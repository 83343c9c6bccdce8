#include "reference/control/cond_primitive.h"

#include "reference/control/stages.h"
#include "reference/core/error.h"
#include "reference/numpy/math.h"
#include "reference/primitives/helpers.h"
#include "reference/primitives/lax.h"
#include "reference/transforms/batch_trace.h"
#include "reference/transforms/higher_order.h"
#include "reference/transforms/masks.h"
#include "reference/transforms/transpose.h"

namespace tracespec {
namespace {

// The operands are the index, then the inputs of every branch.
class CondPrimitive final : public HigherOrderPrimitive {
 public:
  CondPrimitive(std::vector<Rc<const Program>> branches, bool is_second_stage)
      : HigherOrderPrimitive(std::move(branches)),
        is_second_stage_(is_second_stage) {}

  static Arrays Call(const Array& index, const std::vector<Closure>& branches,
                     ArraySpan operands, bool is_second_stage = false) {
    Arrays captured;
    const auto cond = MakeRc<CondPrimitive>(
        WithSharedCaptures(branches, captured), is_second_stage);
    return Bind(*cond, Joined(Joined({index}, captured), operands));
  }

  std::string_view name() const override { return "cond"; }

  Types InferTypes(const OperandTypes& operands) const override {
    RequireOperands(operands, Joined(Types{Type(DType::kInt32, {})},
                                     program().input_types()));
    return program().output_types();
  }

  Arrays Evaluate(ArraySpan operands) const override {
    Lower(operands);
    return AsDeclared(
        program().output_types(),
        Compiled(operands[0].item().ToInt()).Run(operands.subspan(1)));
  }

  Duals Jvp(ArraySpan primals, ArraySpan tangents) const override {
    const Mask nonzero = NonNull(tangents.subspan(1));
    const auto jvps = Agreeing(
        [&](const Program& branch, const Mask& force) {
          return JvpProgram(branch, nonzero, force);
        },
        &DerivedProgram::nonzero);
    const Mask& has_tangent = jvps[0].nonzero;
    const Arrays both = Call(primals[0], ClosuresOf(jvps),
                             Joined(primals.subspan(1), DropNulls(tangents)));
    return {Part(both, 0, has_tangent.size()),
            Merge(has_tangent, Part(both, has_tangent.size()))};
  }

  Duals Linearize(ArraySpan primals, ArraySpan tangents,
                  LinearUse use) const override {
    const Mask nonzero = NonNull(tangents.subspan(1));
    const auto stages = Agreeing(
        [&](const Program& branch, const Mask& force) {
          return LinearizeProgram(branch, nonzero, use, force);
        },
        &TwoStages::in_second);
    const auto [results, linear] =
        CallStages(primals[0], stages, primals.subspan(1), DropNulls(tangents));
    return {results, Merge(stages[0].in_second, linear)};
  }

  std::optional<Arrays> Split(ArraySpan operands,
                              const Mask& all_unknown) const override {
    if (is_second_stage_ || all_unknown[0]) return std::nullopt;
    const Mask unknown = Part(all_unknown, 1);
    const auto stages = Agreeing(
        [&](const Program& branch, const Mask& force) {
          return SplitProgram(branch, unknown, force);
        },
        &TwoStages::in_second);
    const auto [first, second] =
        CallStages(operands[0], stages, Keep(Not(unknown), operands.subspan(1)),
                   Keep(unknown, operands.subspan(1)));
    return Merge(stages[0].in_second, second, first);
  }

  void Transpose(ArraySpan cotangents,
                 Span<TransposeOperand> all) const override {
    if (all[0].is_linear()) RejectNonlinear(name());
    const Span<TransposeOperand> operands = all.subspan(1);
    const auto transposed = Agreeing(
        [&](const Program& branch, const Mask& force) {
          return TransposedProgram(branch, LinearMask(operands), cotangents,
                                   force);
        },
        &DerivedProgram::nonzero);
    AccumulateInto(
        operands,
        Merge(transposed[0].nonzero,
              Call(all[0].value, ClosuresOf(transposed),
                   Joined(KnownValues(operands), DropNulls(cotangents)))));
  }

  Batch Vmap(const NamedAxis& axis, const Batch& operands) const override {
    if (operands.dims[0] != kUnbatched)
      return BatchFunction(axis, operands, [&](ArraySpan inputs) {
        return RunAllAndSelect(inputs);
      });
    const BatchDims dims = Part(operands.dims, 1);
    Mask batched(program().outputs.size());
    for (const Program* branch : programs())
      batched = Union(batched,
                      WhichAreBatched(BatchProgram(*branch, axis, dims).dims));
    std::vector<Closure> branches;
    for (const Program* branch : programs())
      branches.push_back(BatchProgram(*branch, axis, dims, batched).closure);
    return {Call(operands.values[0], branches, Part(operands.values, 1)),
            InFrontWhere(batched)};
  }

 private:
  // Derives each branch, again with `force` if need be, so that all agree on
  // `flags`.
  template <typename Derive, typename Derived>
  std::vector<Derived> Agreeing(const Derive& derive,
                                Mask Derived::* flags) const {
    std::vector<Derived> derived;
    for (const Program* branch : programs())
      derived.push_back(derive(*branch, {}));
    Mask any = derived[0].*flags;
    for (const Derived& each : derived) any = Union(any, each.*flags);
    for (size_t i = 0; i < derived.size(); ++i) {
      if (derived[i].*flags != any) derived[i] = derive(program(i), any);
    }
    return derived;
  }

  static std::vector<Closure> ClosuresOf(
      const std::vector<DerivedProgram>& derived) {
    std::vector<Closure> closures;
    closures.reserve(derived.size());
    for (const DerivedProgram& each : derived) closures.push_back(each.closure);
    return closures;
  }

  // The first cond returns the residuals of every branch, with zeros for those
  // of the branches not taken. The second picks out its own.
  static std::pair<Arrays, Arrays> CallStages(
      const Array& index, const std::vector<TwoStages>& stages, ArraySpan known,
      ArraySpan unknown) {
    const size_t num_results = stages[0].num_first_results;
    std::vector<Mask> is_saved;
    std::vector<Arrays> forwarded(stages.size());
    std::vector<size_t> starts;
    Types saved_types;
    for (size_t i = 0; i < stages.size(); ++i) {
      const Arrays inputs = stages[i].first.Operands(known);
      Mask& saved = is_saved.emplace_back();
      for (const std::optional<size_t> position :
           ForwardedResiduals(stages[i])) {
        saved.push_back(!position);
        if (position) forwarded[i].push_back(inputs[*position]);
      }
      starts.push_back(saved_types.size());
      saved_types.append(Keep(
          saved, Part(stages[i].first.program->output_types(), num_results)));
    }

    std::vector<Closure> branches;
    branches.reserve(stages.size());
    for (size_t i = 0; i < stages.size(); ++i) {
      branches.push_back(
          TraceToProgram({"cond"}, TypesOf(known), [&](ArraySpan inputs) {
            const Arrays outputs = tracespec::Call(stages[i].first, inputs);
            Arrays saved(saved_types.size());
            std::ranges::copy(Keep(is_saved[i], Part(outputs, num_results)),
                              saved.begin() + starts[i]);
            for (size_t j = 0; j < saved.size(); ++j)
              saved[j] = Instantiate(saved[j], saved_types[j]);
            return Joined(Part(outputs, 0, num_results), saved);
          }));
    }
    const Arrays outputs = Call(index, branches, known);

    for (size_t i = 0; i < stages.size(); ++i) {
      branches[i] =
          TraceToProgram({"cond"}, TypesOf(unknown), [&](ArraySpan inputs) {
            return EvalProgram(
                *stages[i].second,
                Joined(
                    Merge(is_saved[i], Part(outputs, num_results + starts[i]),
                          forwarded[i]),
                    inputs));
          });
    }
    return {Part(outputs, 0, num_results),
            Call(index, branches, unknown, /*is_second_stage=*/true)};
  }

  // Where the index differs along a batch, every branch runs. One that is not
  // taken gets no derivative, so that its NaNs stay out of the gradient.
  Arrays RunAllAndSelect(ArraySpan operands) const {
    if (HasEffects() && AnyIsRef(operands))
      throw NotImplementedError(
          "a cond whose predicate is batched cannot write to a ref");
    std::vector<Arrays> cases(program().outputs.size());
    for (size_t i = 0; i < num_programs(); ++i) {
      Arrays inputs(operands.subspan(1));
      for (Array& input : inputs) {
        if (input.type()->is_array() && IsInexact(input.dtype()))
          input =
              lax::select(operands[0] == i, input, lax::stop_gradient(input));
      }
      const Arrays results = EvalProgram(program(i), inputs);
      for (size_t j = 0; j < results.size(); ++j)
        cases[j].push_back(results[j]);
    }
    Arrays selected;
    for (const Arrays& each : cases)
      selected.push_back(lax::select_n(operands[0], each));
    return selected;
  }

  bool is_second_stage_;  // Then it has nothing more to split off.
};

}  // namespace

Arrays BindCond(const Array& index, const std::vector<Closure>& branches,
                ArraySpan operands) {
  return CondPrimitive::Call(index, branches, operands);
}

}  // namespace tracespec

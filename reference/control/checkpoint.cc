// A call whose derivative saves its inputs and nothing else.

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/compiler/passes.h"
#include "reference/control/control_flow.h"
#include "reference/control/effects.h"
#include "reference/control/stages.h"
#include "reference/interpreters/masks.h"
#include "reference/interpreters/tracing.h"
#include "reference/interpreters/transpose_helpers.h"
#include "reference/jit/jit.h"
#include "reference/jit/trace_cache.h"

namespace tracespec {
namespace {

class CheckpointPrimitive final : public HigherOrderPrimitive {
 public:
  CheckpointPrimitive(Rc<const Program> body, bool is_second_stage)
      : HigherOrderPrimitive({std::move(body)}),
        is_second_stage_(is_second_stage) {}

  static Arrays Call(const Closure& body, ArraySpan operands,
                     bool is_second_stage = false) {
    return Bind(*MakeRc<CheckpointPrimitive>(EliminateDeadCode(*body.program),
                                             is_second_stage),
                body.Operands(operands));
  }

  std::string_view name() const override { return "checkpoint"; }

  Types InferTypes(const OperandTypes& operands) const override {
    RequireOperands(operands, program().input_types());
    return program().output_types();
  }

  Arrays Evaluate(ArraySpan operands) const override {
    return passes_composites() ? *Lower(operands) : Compiled().Run(operands);
  }

  Duals Jvp(ArraySpan primals, ArraySpan tangents) const override {
    const DerivedProgram jvp = JvpProgram(program(), NonNull(tangents));
    const Arrays both = Call(jvp.closure, Joined(primals, DropNulls(tangents)));
    return {Part(both, 0, jvp.nonzero.size()),
            Merge(jvp.nonzero, Part(both, jvp.nonzero.size()))};
  }

  // The linear part takes the primals, and runs the first stage again for its
  // residuals. A ref may have changed by then, so with one they are kept after
  // all.
  Duals Linearize(ArraySpan primals, ArraySpan tangents,
                  LinearUse use) const override {
    RequireNoEffect(*this, Effect::kIo, Rule::kIoCallbackInCheckpoint);
    const TwoStages stages =
        LinearizeProgram(program(), NonNull(tangents), use);
    const size_t num_results = stages.num_first_results;
    const Arrays given = DropNulls(tangents);
    const auto second_stage = [&](const Arrays& first, ArraySpan nonzero) {
      return EvalProgram(*stages.second,
                         Joined(Part(first, num_results), nonzero));
    };
    if (AnyIsRef(stages.first.Operands(primals))) {
      const Arrays first = tracespec::Call(stages.first, primals);
      return {Part(first, 0, num_results),
              Merge(stages.in_second, second_stage(first, given))};
    }
    const Closure forward =
        TraceToProgram({"checkpoint"}, TypesOf(primals), [&](ArraySpan inputs) {
          return Part(tracespec::Call(stages.first, inputs), 0, num_results);
        });
    const Arrays both = Joined(primals, given);
    const Closure linear =
        TraceToProgram({"checkpoint"}, TypesOf(both), [&](ArraySpan inputs) {
          return second_stage(
              tracespec::Call(stages.first, inputs.first(primals.size())),
              inputs.subspan(primals.size()));
        });
    const Arrays results = Call(forward, primals);
    return {results, Merge(stages.in_second,
                           Call(linear, both, /*is_second_stage=*/true))};
  }

  std::optional<Arrays> PartialEval(ArraySpan operands,
                                    const Mask&) const override {
    if (is_second_stage_) return std::nullopt;
    return EvalProgram(program(), operands);
  }

  void Transpose(ArraySpan cotangents,
                 Span<TransposeOperand> operands) const override {
    TransposeProgram(program(), operands, cotangents);
  }

  Batch Vmap(const NamedAxis& axis, const Batch& operands) const override {
    const BatchedProgram batched = BatchProgram(program(), axis, operands.dims);
    return {Call(batched.closure, operands.values, is_second_stage_),
            batched.dims};
  }

  std::optional<Trees> RebindOnTrees(const Trees& operands,
                                     const TreeEncoding& how) const override {
    const Function body("the body", [&](const Arguments& in) {
      return Tree::Tuple(how.Call(program(), in.positional));
    });
    return ChildrenOf(Checkpoint(body)({operands}));
  }

 private:
  // Then its known work must wait for the backward pass.
  bool is_second_stage_;
};

class Checkpointed final : public TransformedFunction {
 public:
  Checkpointed(Function f, std::vector<int64_t> static_argnums)
      : TransformedFunction("checkpoint", std::move(f)),
        static_(std::move(static_argnums)) {}

  Tree Call(const Arguments& arguments) const override {
    const int64_t count = arguments.positional.size();
    for (const int64_t position : static_.positions()) {
      if (position >= -count && position < count) continue;
      Reject(Rule::kCheckpointStaticArgnumsOutOfRange,
             Format("static_argnums has {}, but `{}` was called with {}",
                    position, Repr(), CountOf(count, "positional argument")));
    }
    const FlatCall call(function(), arguments, static_.Others(arguments),
                        Rule::kJitArgNotArray);
    const Rc<const StagedFunction> staged = Stage("checkpoint", call);
    return staged->result.Unflatten(
        CheckpointPrimitive::Call(staged->closure(), call.leaves()));
  }

  bool IsStatic(size_t position, size_t num_positional) const override {
    return static_.HasPosition(position, num_positional);
  }

 private:
  ArgumentChoice static_;
};

}  // namespace

Function Checkpoint(Function f, std::vector<int64_t> static_argnums) {
  return Function(
      MakeRc<Checkpointed>(std::move(f), std::move(static_argnums)));
}

}  // namespace tracespec

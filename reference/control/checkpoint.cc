// A call whose derivative saves its inputs, and only what a policy adds.

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/compiler/passes.h"
#include "reference/control/control_flow.h"
#include "reference/control/effects.h"
#include "reference/control/stages.h"
#include "reference/interpreters/masks.h"
#include "reference/interpreters/tracing.h"
#include "reference/interpreters/transpose_helpers.h"
#include "reference/ir/inputs.h"
#include "reference/jit/jit.h"
#include "reference/jit/trace_cache.h"

namespace tracespec {
namespace {

using Policy = Rc<const CheckpointPolicy>;
using BindFunction = std::function<Arrays(const Primitive&, ArraySpan)>;

// Runs a program with each jit in it inlined.
Arrays EvalInlined(const Program& program, ArraySpan arguments,
                   const BindFunction& bind) {
  return EvalProgram(
      program, arguments, [&](const Primitive& primitive, ArraySpan operands) {
        return dynamic_cast<const JitPrimitive*>(&primitive)
                   ? EvalInlined(*primitive.programs()[0], operands, bind)
                   : bind(primitive, operands);
      });
}

// The first stage of a derivative, run twice: once for its results and for what
// a policy saves, and later, given that, for its residuals.
class Recomputation {
 public:
  Recomputation(const TwoStages& stages, Policy policy)
      : stages_(stages), policy_(std::move(policy)) {}

  // The results, and then the saved values.
  Arrays Forward(ArraySpan primals) {
    Arrays saved;
    const Arrays outputs = EvalInlined(
        *stages_.first.program, stages_.first.Operands(primals),
        [&](const Primitive& primitive, ArraySpan operands) {
          Arrays results = Bind(primitive, operands);
          const bool is_saved =
              policy_ && policy_->IsSaveable(primitive, TypesOf(operands));
          counts_.push_back(is_saved ? std::optional(results.size())
                                     : std::nullopt);
          if (is_saved) saved.append(results);
          return results;
        });
    return Joined(Part(outputs, 0, stages_.num_first_results), saved);
  }

  Arrays Residuals(ArraySpan primals, ArraySpan saved) const {
    auto count = counts_.begin();
    const Arrays outputs = EvalInlined(
        *stages_.first.program, stages_.first.Operands(primals),
        [&](const Primitive& primitive, ArraySpan operands) {
          const std::optional<size_t> own = *count++;
          return own ? Arrays(std::exchange(saved, saved.subspan(*own))
                                  .first(*own))
                     : Bind(primitive, operands);
        });
    return Part(outputs, stages_.num_first_results);
  }

 private:
  const TwoStages& stages_;
  Policy policy_;
  // For each equation whose results are saved, how many it has.
  std::vector<std::optional<size_t>> counts_;
};

class CheckpointPrimitive final : public HigherOrderPrimitive {
 public:
  CheckpointPrimitive(Rc<const Program> body, Policy policy,
                      bool is_second_stage)
      : HigherOrderPrimitive({std::move(body)}),
        policy_(std::move(policy)),
        is_second_stage_(is_second_stage) {}

  // An operand that it does not read is left out, or it would be saved.
  static Arrays Call(const Closure& body, ArraySpan operands,
                     const Policy& policy, bool is_second_stage = false) {
    const Rc<const Program> live = EliminateDeadCode(*body.program);
    const Mask is_read = InputsRead(*live);
    return Bind(*MakeRc<CheckpointPrimitive>(KeepInputs(*live, is_read), policy,
                                             is_second_stage),
                Keep(is_read, body.Operands(operands)));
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
    const Arrays both =
        Call(jvp.closure, Joined(primals, DropNulls(tangents)), policy_);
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
    if (AnyIsRef(stages.first.Operands(primals))) {
      const Arrays first = tracespec::Call(stages.first, primals);
      return {Part(first, 0, num_results),
              Merge(stages.in_second,
                    EvalProgram(*stages.second,
                                Joined(Part(first, num_results), given)))};
    }
    Recomputation twice(stages, policy_);
    const Closure forward =
        TraceToProgram({"checkpoint"}, TypesOf(primals),
                       [&](ArraySpan inputs) { return twice.Forward(inputs); });
    const Types saved_types =
        Part(forward.program->output_types(), num_results);
    const Closure linear = TraceToProgram(
        {"checkpoint"},
        Joined(Joined(saved_types, TypesOf(primals)), TypesOf(given)),
        [&](ArraySpan inputs) {
          const ArraySpan rest = inputs.subspan(saved_types.size());
          return EvalProgram(
              *stages.second,
              Joined(twice.Residuals(rest.first(primals.size()),
                                     inputs.first(saved_types.size())),
                     rest.subspan(primals.size())));
        });
    const Arrays first = Call(
        {DceWithRules(*forward.program), forward.captured}, primals, policy_);
    return {Part(first, 0, num_results),
            Merge(stages.in_second,
                  Call(linear,
                       Joined(Part(first, num_results), Joined(primals, given)),
                       policy_, /*is_second_stage=*/true))};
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
    return {Call(batched.closure, operands.values, policy_, is_second_stage_),
            batched.dims};
  }

  std::optional<Trees> RebindOnTrees(const Trees& operands,
                                     const TreeEncoding& how) const override {
    const Function body("the body", [&](const Arguments& in) {
      return Tree::Tuple(how.Call(program(), in.positional));
    });
    return ChildrenOf(Checkpoint(body, {}, policy_)({operands}));
  }

  std::vector<std::pair<std::string, Tree>> Params() const override {
    return {{"differentiated", Tree(Scalar(is_second_stage_))}};
  }

  void VisitChildren(ChildVisitor& visit) const override {
    HigherOrderPrimitive::VisitChildren(visit);
    visit(policy_);
  }

 private:
  Policy policy_;
  // Then its known work must wait for the backward pass.
  bool is_second_stage_;
};

class Checkpointed final : public TransformedFunction {
 public:
  Checkpointed(Function f, std::vector<int64_t> static_argnums, Policy policy)
      : TransformedFunction("checkpoint", std::move(f)),
        static_(std::move(static_argnums)),
        policy_(std::move(policy)) {}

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
        CheckpointPrimitive::Call(staged->closure(), call.leaves(), policy_));
  }

  void VisitChildren(ChildVisitor& visit) const override {
    TransformedFunction::VisitChildren(visit);
    visit(policy_);
  }

  bool IsStatic(size_t position, size_t num_positional) const override {
    return static_.HasPosition(position, num_positional);
  }

 private:
  ArgumentChoice static_;
  Policy policy_;
};

}  // namespace

Function Checkpoint(Function f, std::vector<int64_t> static_argnums,
                    Rc<const CheckpointPolicy> policy) {
  return Function(MakeRc<Checkpointed>(std::move(f), std::move(static_argnums),
                                       std::move(policy)));
}

}  // namespace tracespec

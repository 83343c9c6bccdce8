#include "reference/control/cond_primitive.h"

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/control/control_flow.h"
#include "reference/control/effects.h"
#include "reference/control/result_slots.h"
#include "reference/control/scan_primitive.h"
#include "reference/control/stages.h"
#include "reference/higher_order/backward_logs.h"
#include "reference/higher_order/structured_residuals.h"
#include "reference/interpreters/higher_order.h"
#include "reference/interpreters/lowering.h"
#include "reference/interpreters/masks.h"
#include "reference/interpreters/transpose_helpers.h"
#include "reference/interpreters/vmap.h"
#include "reference/ir/inputs.h"
#include "reference/jit/jit_primitive.h"
#include "reference/numpy/math.h"
#include "reference/primitives/helpers.h"
#include "reference/primitives/lax.h"
#include "reference/primitives/sharding.h"

namespace tracespec {
namespace {

// Each key that a branch logged, with a CondSum in which the branches that did
// not log it have None.
Tree MergedLogs(const Array& index, const Trees& logs) {
  std::vector<Opaque> keys;
  std::vector<Trees> values;
  for (size_t branch = 0; branch < logs.size(); ++branch) {
    for (size_t i = 0; i < logs[branch].size(); ++i) {
      const Opaque& key = logs[branch].node()->keys[i];
      const size_t at = std::ranges::find(keys, key) - keys.begin();
      if (at == keys.size()) {
        keys.push_back(key);
        values.emplace_back(logs.size());
      }
      values[at][branch] = logs[branch][i];
    }
  }
  std::vector<std::pair<Opaque, Tree>> entries;
  entries.reserve(keys.size());
  for (size_t i = 0; i < keys.size(); ++i)
    entries.emplace_back(keys[i], CondSum(index, values[i]));
  return Tree::Dict(std::move(entries));
}

// The operands are the index, then the inputs of every branch.
class CondPrimitive final : public HigherOrderPrimitive, public HoldsResiduals {
 public:
  CondPrimitive(std::vector<Rc<const Program>> branches, bool is_second_stage)
      : HigherOrderPrimitive(std::move(branches)),
        is_second_stage_(is_second_stage) {
    RequireNoEffect(*this, Effect::kDeclared,
                    Rule::kControlFlowEffectNotAllowed);
  }

  static Arrays Call(const Array& index, const std::vector<Closure>& branches,
                     ArraySpan operands, bool is_second_stage = false) {
    Arrays captured;
    const auto cond = MakeRc<CondPrimitive>(
        WithSharedCaptures(branches, captured), is_second_stage);
    return Bind(*cond, Joined(Joined({index}, captured), operands));
  }

  std::string_view name() const override { return "cond"; }

  Types InferTypes(const OperandTypes& operands) const override {
    const Type index = DivergingWith(operands[0], Type(DType::kInt32, {}));
    RequireOperands(operands, Joined(Types{index}, program().input_types()));
    return ResultTypes();
  }

  Arrays Evaluate(ArraySpan operands) const override {
    return EvaluateAndReuse(Arrays(operands));
  }

  Arrays EvaluateAndReuse(Arrays&& operands) const override {
    if (passes_composites()) return *Lower(operands);
    for (size_t i = 0; i < num_programs(); ++i) Compiled(i);
    const Executable& branch = Compiled(operands[0].item().ToInt());
    operands.erase(0);
    return AsDeclared(ResultTypes(), branch.RunAndReuse(std::move(operands)));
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
    if (SharesAcrossBranches(primals))
      return AsSelect(TypesOf(primals))->Linearize(primals, tangents, use);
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

  std::optional<Arrays> PartialEval(ArraySpan operands,
                                    const Mask& all_unknown) const override {
    if (is_second_stage_) return std::nullopt;
    RequireNoRefUsed(Rule::kRefInTransposedCond);
    if (all_unknown[0]) return std::nullopt;
    if (SharesAcrossBranches(operands)) return RunAllAndSelect(operands);
    const Mask unknown = Part(all_unknown, 1);
    const auto stages = Agreeing(
        [&](const Program& branch, const Mask& force) {
          return PartialEvalProgram(branch, unknown, force);
        },
        &TwoStages::in_second);
    const auto [first, second] =
        CallStages(operands[0], stages, Keep(Not(unknown), operands.subspan(1)),
                   Keep(unknown, operands.subspan(1)));
    return Merge(stages[0].in_second, second, first);
  }

  void Transpose(ArraySpan cotangents,
                 Span<TransposeOperand> all) const override {
    if (all[0].is_linear()) RejectLinearIndex(name());
    Types types;
    for (const TransposeOperand& operand : all) types.push_back(operand.type());
    if (SharesAcrossBranches(types))
      return AsSelect(types)->Transpose(cotangents, all);
    const TransposeOperands operands = WithGradientRefsKnown(all.subspan(1));
    const auto transposed = Agreeing(
        [&](const Program& branch, const Mask& force) {
          return TransposedProgram(branch, operands, cotangents, force);
        },
        &DerivedProgram::nonzero);
    const Mask& nonzero = transposed[0].nonzero;
    const auto [totals, logged] =
        CallWithOwnResults(all[0].value, ClosuresOf(transposed), Count(nonzero),
                           Joined(KnownValues(operands), DropNulls(cotangents)),
                           /*reuses_slots=*/false);
    AccumulateInto(operands, Merge(nonzero, totals));
    Trees logs;
    for (size_t i = 0; i < transposed.size(); ++i)
      logs.push_back(transposed[i].logs.Unflatten(logged[i]));
    LogScope::Add(MergedLogs(all[0].value, logs));
  }

  Batch Vmap(const NamedAxis& axis, const Batch& operands) const override {
    RequireNoEffect(*this, Effect::kIo, Rule::kIoCallbackInMappedCond);
    RequireNoRefUsed(Rule::kRefInMappedCond);
    if (operands.dims[0] != kUnbatched) {
      // There is no select for composite values.
      if (AnyComposite(program().output_types()))
        return MapSequentially(*this, axis, operands);
      return BatchFunction(axis, operands, [&](ArraySpan inputs) {
        return RunAllAndSelect(inputs);
      });
    }
    const BatchDims dims = Part(operands.dims, 1);
    BatchDims result_dims(program().outputs.size(), kUnbatched);
    for (const Program* branch : programs())
      result_dims = Widened(program().output_types(), result_dims,
                            BatchProgram(*branch, axis, dims).dims);
    std::vector<Closure> branches;
    for (const Program* branch : programs())
      branches.push_back(
          BatchProgram(*branch, axis, dims, result_dims).closure);
    return {Call(operands.values[0], branches, Part(operands.values, 1)),
            result_dims};
  }

  std::optional<Trees> RebindOnTrees(const Trees& operands,
                                     const TreeEncoding& how) const override {
    std::optional<Tree> first;
    std::vector<Function> branches;
    for (const Program* branch : programs()) {
      branches.emplace_back("a branch", [&, branch](const Arguments& in) {
        Tree results = Tree::Tuple(how.Call(*branch, in.positional));
        if (first) how.CheckBranches(*first, results);
        first = MapLeaves(results, [](const Tree& leaf) {
          return leaf.As<Array>() ? Tree(leaf.As<Array>()->type()) : leaf;
        });
        return results;
      });
    }
    return ChildrenOf(
        Switch(how.AsArray(operands[0]), branches, Part(operands, 1)));
  }

  Tree StructuredResiduals(ArraySpan known) const override {
    if (known[0].is_null()) return {};
    Trees branches;
    size_t count = 0;
    for (size_t i = 0; i < num_programs(); ++i) {
      const auto zero_unless_taken = [&](const Tree& leaf) -> Tree {
        const auto* x = leaf.As<Array>();
        if (!x || !x->type()->is_array()) return leaf;
        return lax::select(known[0] == i, *x, Zeros(x->type()));
      };
      branches.push_back(
          MapLeaves(StructuredResidualsOf(program(i), known.subspan(1)),
                    zero_unless_taken));
      count += branches.back().num_leaves();
    }
    return count == 0 ? Tree() : CondSum(known[0], std::move(branches));
  }

 private:
  void RequireNoRefUsed(Rule rule) const {
    for (size_t i = 0; i < num_programs(); ++i) {
      for (const Type& type :
           Keep(InputsRead(program(i)), program(i).input_types())) {
        if (type->is_mutable())
          Reject(rule, Format("branch {} uses a {}", i, type.ToString()));
      }
    }
  }

  // A result is split if that of any branch is.
  Types ResultTypes() const {
    Types types = program().output_types();
    for (size_t branch = 1; branch < num_programs(); ++branch) {
      for (size_t i = 0; i < types.size(); ++i) {
        const Type& own = program(branch).types[program(branch).outputs[i]];
        if (!own.split().empty()) types[i] = own;
      }
    }
    return types;
  }

  // Whether devices that may take different branches have an operand in common.
  // Its cotangent is a sum over those devices, which no one branch can compute.
  static bool SharesAcrossBranches(const OperandTypes& operands) {
    for (size_t i = 1; i < operands.size(); ++i) {
      if (operands[i]->is_array() && IsInexact(operands[i].dtype()) &&
          !VariesOver(operands[i], operands[0].varying()))
        return true;
    }
    return false;
  }

  Rc<const Primitive> AsSelect(const Types& operands) const {
    const Closure selected = TraceToProgram(
        {"cond"}, operands, [&](ArraySpan x) { return RunAllAndSelect(x); });
    return MakeRc<JitPrimitive>("cond", selected.program);
  }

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

  // For branches that agree on only their first `num_shared` results. The cond
  // has a slot for each of the others, and fills with zeros those of the
  // branches not taken. If `reuses_slots`, branches share those of one type.
  static std::pair<Arrays, std::vector<Arrays>> CallWithOwnResults(
      const Array& index, std::vector<Closure> branches, size_t num_shared,
      ArraySpan operands, bool reuses_slots) {
    ResultSlots slots;
    for (const Closure& branch : branches)
      slots.AddBranch(Part(branch.program->output_types(), num_shared),
                      reuses_slots);
    for (size_t i = 0; !slots.types().empty() && i < branches.size(); ++i) {
      branches[i] =
          TraceToProgram({"cond"}, TypesOf(operands), [&](ArraySpan inputs) {
            const Arrays outputs = tracespec::Call(branches[i], inputs);
            Arrays all = Part(outputs, 0, num_shared);
            for (const Array& own : slots.Fill(i, Part(outputs, num_shared)))
              all.push_back(DivergingWith(index.type(), own));
            return all;
          });
    }
    const Arrays outputs = Call(index, branches, operands);
    std::vector<Arrays> own;
    own.reserve(branches.size());
    for (size_t i = 0; i < branches.size(); ++i)
      own.push_back(slots.Pick(i, ArraySpan(outputs).subspan(num_shared)));
    return {Part(outputs, 0, num_shared), own};
  }

  // The first cond saves the residuals that are not simply its operands, and
  // each branch of the second picks out its own.
  static std::pair<Arrays, Arrays> CallStages(
      const Array& index, const std::vector<TwoStages>& stages, ArraySpan known,
      ArraySpan unknown) {
    const size_t num_results = stages[0].num_first_results;
    std::vector<Mask> is_saved(stages.size());
    std::vector<Arrays> forwarded(stages.size());
    std::vector<Closure> branches;
    for (size_t i = 0; i < stages.size(); ++i) {
      const Arrays inputs = stages[i].first.Operands(known);
      for (const std::optional<size_t> position :
           ForwardedResiduals(stages[i])) {
        is_saved[i].push_back(!position);
        if (position) forwarded[i].push_back(inputs[*position]);
      }
      branches.push_back(
          TraceToProgram({"cond"}, TypesOf(known), [&](ArraySpan x) {
            return Keep(Joined(Mask(num_results, true), is_saved[i]),
                        tracespec::Call(stages[i].first, x));
          }));
    }
    const auto first = CallWithOwnResults(index, branches, num_results, known,
                                          /*reuses_slots=*/true);

    for (size_t i = 0; i < stages.size(); ++i) {
      branches[i] =
          TraceToProgram({"cond"}, TypesOf(unknown), [&](ArraySpan inputs) {
            Arrays residuals =
                Merge(is_saved[i], first.second[i], forwarded[i]);
            // Within its own branch, a residual varies no more than it did.
            const Types declared = stages[i].second->input_types();
            for (size_t j = 0; j < residuals.size(); ++j)
              residuals[j] = VaryingAsDeclared(declared[j], residuals[j]);
            return EvalProgram(*stages[i].second, Joined(residuals, inputs));
          });
    }
    return {first.first,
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
        if (input.type()->is_array() && IsInexact(input.dtype()) &&
            VariesOver(input.type(), operands[0].type().varying()))
          input =
              lax::select(operands[0] == i, input, lax::hold_constant(input));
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
  // Devices that take different branches get different results.
  Types results(branches[0].program->outputs.size(), index.type());
  for (const Closure& branch : branches) {
    for (size_t i = 0; const Type& type : branch.program->output_types()) {
      results[i] = DivergingWith(type, results[i]);
      ++i;
    }
  }
  std::vector<Closure> widened;
  widened.reserve(branches.size());
  for (const Closure& branch : branches)
    widened.push_back(WithDivergingResults(branch, results));
  return CondPrimitive::Call(index, widened, operands);
}

}  // namespace tracespec

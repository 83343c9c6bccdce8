#include "reference/control/while_primitive.h"

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/control/control_flow.h"
#include "reference/control/effects.h"
#include "reference/control/ref_primitives.h"
#include "reference/control/scan_primitive.h"
#include "reference/control/stages.h"
#include "reference/devices/device.h"
#include "reference/interpreters/higher_order.h"
#include "reference/interpreters/lowering.h"
#include "reference/interpreters/masks.h"
#include "reference/interpreters/vmap.h"
#include "reference/numpy/math.h"
#include "reference/numpy/reductions.h"
#include "reference/primitives/helpers.h"
#include "reference/primitives/lax.h"
#include "reference/primitives/sharding.h"

namespace tracespec {
namespace {

// Gives `refs` their old `contents` back, for the elements that are not
// `going`.
void UndoWrites(const NamedAxis& axis, const Array& going, const Batch& refs,
                ArraySpan contents) {
  for (size_t i = 0; i < contents.size(); ++i) {
    BatchFunction(
        axis,
        {{going, refs.values[i], contents[i]}, {0, refs.dims[i], refs.dims[i]}},
        [](ArraySpan x) {
          WriteRef(x[1], where(x[0], ReadRef(x[1]), x[2]));
          return Arrays();
        });
  }
}

// Both programs take the constants, then the carry.
class WhilePrimitive final : public HigherOrderPrimitive {
 public:
  WhilePrimitive(std::vector<Rc<const Program>> programs, size_t num_constants,
                 bool is_second_stage)
      : HigherOrderPrimitive(std::move(programs)),
        num_constants_(num_constants),
        is_second_stage_(is_second_stage) {
    RequireNoEffect(*this, Effect::kDeclared,
                    Rule::kControlFlowEffectNotAllowed);
  }

  static Arrays Build(ArraySpan init, const FlatFunction& condition,
                      const FlatFunction& body) {
    return BindWhile(TraceToProgram({"while_loop"}, TypesOf(init), condition),
                     TraceToProgram({"while_loop"}, TypesOf(init), body), init);
  }

  std::string_view name() const override { return "while"; }
  // Both programs take all the constants.
  std::vector<std::pair<std::string, Tree>> Params() const override {
    return {{"num_consts", Tree(Scalar(num_constants_))}};
  }

  Types InferTypes(const OperandTypes& operands) const override {
    RequireOperands(operands, body().input_types());
    return ResultTypes();
  }

  Arrays Evaluate(ArraySpan operands) const override {
    return Launched([&] { return EvaluateAndReuse(Arrays(operands)); });
  }

  Arrays EvaluateAndReuse(Arrays&& operands) const override {
    if (passes_composites()) return *Lower(operands);
    const Executable &test = Compiled(0), &step = Compiled(1);
    if (std::optional<Arrays> last = step.While(test, num_constants_, operands))
      return AsDeclared(ResultTypes(), *std::move(last));
    const Arrays constants = Part(operands, 0, num_constants_);
    Arrays inputs = std::move(operands);
    while (test.Run(inputs)[0].item().ToBool()) {
      const Arrays carry = step.RunAndReuse(std::move(inputs));
      inputs = Joined(constants, carry);
    }
    return AsDeclared(ResultTypes(), Part(inputs, num_constants_));
  }

  // The carry is the values, then their tangents.
  Duals Jvp(ArraySpan primals, ArraySpan tangents) const override {
    const ArraySpan constants = primals.first(num_constants_),
                    init = primals.subspan(num_constants_);
    const Mask nonzero = NonNull(tangents);
    DerivedProgram jvp;
    const Mask carried =
        FixedPoint(Part(nonzero, num_constants_), [&](const Mask& carry) {
          return (jvp = JvpProgram(
                      body(), Joined(Part(nonzero, 0, num_constants_), carry),
                      carry))
              .nonzero;
        });
    Arrays start(init);
    for (size_t i = 0; i < init.size(); ++i) {
      if (carried[i])
        start.push_back(Instantiate(tangents[num_constants_ + i],
                                    init[i].type()->Tangent()));
    }
    const Arrays both = Build(
        start,
        [&](ArraySpan carry) {
          return EvalProgram(condition(),
                             Joined(constants, carry.first(init.size())));
        },
        [&](ArraySpan carry) {
          return Call(jvp.closure,
                      Joined(Joined(constants, carry.first(init.size())),
                             Joined(DropNulls(tangents.first(num_constants_)),
                                    carry.subspan(init.size()))));
        });
    return {Part(both, 0, init.size()),
            Merge(carried, Part(both, init.size()))};
  }

  // There is no room to save residuals for an unknown number of steps. So one
  // loop computes the known carries, and the whole loop runs again for the
  // others.
  std::optional<Arrays> PartialEval(ArraySpan operands,
                                    const Mask& unknown) const override {
    if (is_second_stage_) return std::nullopt;
    const Mask unknown_constants = Part(unknown, 0, num_constants_);
    TwoStages step;
    const Mask carried =
        FixedPoint(Part(unknown, num_constants_), [&](const Mask& carry) {
          return (step = PartialEvalProgram(
                      body(), Joined(unknown_constants, carry), carry))
              .in_second;
        });
    const TwoStages test =
        PartialEvalProgram(condition(), Joined(unknown_constants, carried));
    if (test.in_second[0]) return std::nullopt;
    if (HasEffects() && AnyIsRef(Keep(Not(unknown), operands)))
      throw Unsupported("linearizing a while_loop that writes to a ref");

    const Arrays constants = Keep(Not(unknown_constants), operands);
    const auto first_of = [&](const TwoStages& stages) {
      return [&](ArraySpan carry) {
        return Part(Call(stages.first, Joined(constants, carry)), 0,
                    stages.num_first_results);
      };
    };
    const Arrays known =
        Build(Keep(Not(carried), operands.subspan(num_constants_)),
              first_of(test), first_of(step));
    const auto whole =
        MakeRc<WhilePrimitive>(std::vector{Rc(&condition()), Rc(&body())},
                               num_constants_, /*is_second_stage=*/true);
    return Merge(carried, Keep(carried, Bind(*whole, operands)), known);
  }

  void Transpose(ArraySpan, Span<TransposeOperand>) const override {
    Reject(Rule::kWhileLoopReverseMode,
           "the backward pass has reached this while_loop, or fori_loop with "
           "traced bounds");
  }

  Batch Vmap(const NamedAxis& axis, const Batch& operands) const override {
    RequireNoEffect(*this, Effect::kOrderedIo, Rule::kIoCallbackInMappedWhile);
    const Arrays constants = Part(operands.values, 0, num_constants_);
    const Batch init = {Part(operands.values, num_constants_),
                        Part(operands.dims, num_constants_)};
    const Types types = body().output_types();
    BatchedProgram step, test;
    BatchDims carried = InFront(init.dims), before;
    do {
      before = carried;
      const BatchDims dims =
          Joined(Part(operands.dims, 0, num_constants_), before);
      step = BatchProgram(body(), axis, dims, before);
      test = BatchProgram(condition(), axis, dims);
      // There is no select for composite values.
      if (AnyBatched(test.dims) && AnyComposite(types))
        return MapSequentially(*this, axis, operands);
      carried = Widened(
          types, before,
          AnyBatched(test.dims) ? BatchDims(types.size(), 0) : step.dims);
    } while (!SameBatches(carried, before));
    const auto run = [&](const BatchedProgram& program, ArraySpan carry) {
      return Call(program.closure, Joined(constants, carry));
    };
    const Arrays start = MoveBatches(axis, init, carried);
    if (!AnyBatched(test.dims)) {
      return {Build(
                  start, [&](ArraySpan carry) { return run(test, carry); },
                  [&](ArraySpan carry) { return run(step, carry); }),
              carried};
    }

    // The loop goes on until the last element is done. The others stand still.
    RequireNoEffect(*this, Effect::kIo, Rule::kIoCallbackInMappedWhile);
    if (Any(WrittenInputs(condition())))
      throw NotImplementedError(
          "a while_loop whose condition is batched cannot write to a ref in "
          "that condition");
    const Mask is_written = Part(WrittenInputs(body()), 0, num_constants_);
    const Batch refs = {
        Keep(is_written, constants),
        Keep(is_written, Part(operands.dims, 0, num_constants_))};
    return {
        Build(
            start,
            [&](ArraySpan carry) { return Arrays{any(run(test, carry)[0])}; },
            [&](ArraySpan carry) {
              const Array going = run(test, carry)[0];
              Arrays contents;
              for (const Array& ref : refs.values)
                contents.push_back(ReadRef(ref));
              Arrays next = run(step, carry);
              UndoWrites(axis, going, refs, contents);
              for (size_t i = 0; i < next.size(); ++i)
                next[i] = lax::select(
                    lax::broadcast_in_dim(going, next[i].shape(), {0}), next[i],
                    carry[i]);
              return next;
            }),
        carried};
  }

  std::optional<Trees> RebindOnTrees(const Trees& operands,
                                     const TreeEncoding& how) const override {
    const auto call = [&](const Program& program, const Arguments& in) {
      return how.Call(program, Joined(Part(operands, 0, num_constants_),
                                      ChildrenOf(in[0])));
    };
    return ChildrenOf(WhileLoop(
        Function("the condition",
                 [&](const Arguments& in) {
                   return how.AsArray(call(condition(), in)[0]);
                 }),
        Function("the body",
                 [&](const Arguments& in) {
                   return NextCarries(how, num_constants_, ChildrenOf(in[0]),
                                      call(body(), in));
                 }),
        Tree::Tuple(Part(operands, num_constants_))));
  }

 private:
  // Devices that stop at different times end with different values.
  Types ResultTypes() const {
    const Type verdict = condition().output_types()[0];
    Types types = body().output_types();
    for (Type& type : types) type = DivergingWith(verdict, type);
    return types;
  }

  const Program& condition() const { return program(0); }
  const Program& body() const { return program(1); }

  size_t num_constants_;
  bool is_second_stage_;  // Then it has nothing more to split off.
};

}  // namespace

Arrays BindWhile(const Closure& condition, const Closure& body,
                 ArraySpan init) {
  Arrays constants;
  std::vector<Rc<const Program>> programs =
      WithSharedCaptures({condition, body}, constants);
  return Bind(*MakeRc<WhilePrimitive>(std::move(programs), constants.size(),
                                      /*is_second_stage=*/false),
              Joined(constants, init));
}

}  // namespace tracespec

#include "reference/control/scan_primitive.h"

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/compiler/passes.h"
#include "reference/control/control_flow.h"
#include "reference/control/invariant_residuals.h"
#include "reference/control/scan_over_refs.h"
#include "reference/control/stages.h"
#include "reference/devices/device.h"
#include "reference/higher_order/backward_logs.h"
#include "reference/higher_order/structured_residuals.h"
#include "reference/interpreters/higher_order.h"
#include "reference/interpreters/masks.h"
#include "reference/interpreters/tracing.h"
#include "reference/interpreters/transpose_helpers.h"
#include "reference/interpreters/vmap.h"
#include "reference/primitives/helpers.h"
#include "reference/primitives/lax.h"
#include "reference/primitives/sharding.h"

namespace tracespec {
namespace {

// A scan's operands, or anything that has an item for each of them.
template <typename List>
struct Sections {
  List Joined() const {
    return tracespec::Joined(tracespec::Joined(constants, carry), xs);
  }

  List constants;  // The same in every iteration.
  List carry;
  List xs;
};

using Body = std::function<Arrays(ArraySpan carry, ArraySpan slices)>;

// Each rule builds another scan, whose body captures the constants that it
// needs.
class ScanPrimitive final : public HigherOrderPrimitive, public HoldsResiduals {
 public:
  ScanPrimitive(Loop loop, const Closure& body, size_t num_carry,
                bool is_second_stage)
      : HigherOrderPrimitive({body.program}),
        loop_(loop),
        num_constants_(body.captured.size()),
        num_carry_(num_carry),
        is_second_stage_(is_second_stage) {}

  static Arrays Call(Loop loop, const Closure& body, ArraySpan init,
                     ArraySpan xs, bool is_second_stage = false) {
    return Bind(
        *MakeRc<ScanPrimitive>(loop, body, init.size(), is_second_stage),
        body.Operands(Joined(init, xs)));
  }

  static Arrays Build(Loop loop, ArraySpan init, ArraySpan xs, const Body& body,
                      bool is_second_stage = false) {
    Types types = TypesOf(init);
    for (const Array& x : xs) types.push_back(SliceType(x.type(), loop.length));
    Closure traced = TraceToProgram({"scan"}, types, [&](ArraySpan inputs) {
      return body(inputs.first(init.size()), inputs.subspan(init.size()));
    });
    traced.program = EliminateDeadCode(*traced.program);
    if (AnyIsRef(xs)) return BindScanOverRefs(loop, traced, init, xs);
    return Call(loop, traced, init, xs, is_second_stage);
  }

  std::string_view name() const override { return "scan"; }
  std::vector<std::pair<std::string, Tree>> Params() const override {
    return {{"length", Tree(Scalar(loop_.length))},
            {"reverse", Tree(Scalar(loop_.reverse))},
            {"num_consts", Tree(Scalar(num_constants_))},
            {"num_carry", Tree(Scalar(num_carry_))}};
  }
  std::string ParamsToString() const override {
    return Format("length={} carries={}{}", loop_.length, num_carry_,
                  loop_.reverse ? " reverse" : "");
  }

  Types InferTypes(const OperandTypes& operands) const override {
    Types expected = program().input_types();
    if (operands.size() != expected.size())
      Reject(Rule::kScanBoundWithWrongCount,
             "the operands must be those of the body" +
                 ExpectedAndGot(CountOf(expected.size(), "operand"),
                                operands.ToString()));
    for (size_t i = num_constants_; i < num_constants_ + num_carry_; ++i) {
      if (operands[i]->is_array() &&
          !VariesOver(expected[i], operands[i].varying()))
        Reject(
            Rule::kScanReboundVarying,
            "the carry must be as it was traced" +
                ExpectedAndGot(expected[i].ToString(), operands[i].ToString()));
    }
    for (size_t i = num_constants_ + num_carry_; i < expected.size(); ++i) {
      // A type that is only ever sliced need not know how to be stacked.
      const bool fits =
          i < operands.size() && operands[i].composite() &&
          expected[i].Matches(SliceType(operands[i], loop_.length));
      expected[i] = fits ? operands[i] : Stacked(expected[i]);
    }
    RequireOperands(operands, expected);
    return ResultTypes();
  }

  Arrays Evaluate(ArraySpan operands) const override {
    return Launched([&] { return EvaluateAndReuse(Arrays(operands)); });
  }

  Arrays EvaluateAndReuse(Arrays&& operands) const override {
    if (passes_composites()) return *Lower(operands);
    const Executable& body = Compiled();
    const Types types = ResultTypes();
    if (std::optional<Arrays> results = body.ScanAndReuse(
            {loop_.length, loop_.reverse, num_constants_, num_carry_}, operands,
            types))
      return WithoutLiterals(*std::move(results));
    // The debugging flags look at the loop's results, not at how it moves rows.
    Config unchecked = CurrentConfig();
    unchecked.debug_nans = unchecked.debug_infs = false;
    const ConfigScope scope(unchecked);
    const size_t first_x = num_constants_ + num_carry_;
    Arrays inputs(operands);
    std::vector<Arrays> rows(types.size() - num_carry_, Arrays(loop_.length));
    for (int64_t step = 0; step < loop_.length; ++step) {
      const int64_t row = loop_.reverse ? loop_.length - 1 - step : step;
      for (size_t i = first_x; i < inputs.size(); ++i) {
        inputs[i] =
            lax::reshape(lax::slice_in_dim(operands[i], row, row + 1, 0),
                         Part(operands[i].shape(), 1));
      }
      Arrays outputs = body.Run(inputs);
      std::move(outputs.begin(), outputs.begin() + num_carry_,
                inputs.begin() + num_constants_);
      for (size_t i = 0; i < rows.size(); ++i)
        rows[i][row] =
            lax::reshape(outputs[num_carry_ + i],
                         Concat({1}, outputs[num_carry_ + i].shape()));
    }
    Arrays results = Part(inputs, num_constants_, first_x);
    for (const Arrays& each : rows)
      results.push_back(each.empty() ? Zeros(types[results.size()])
                                     : lax::concatenate(each, 0));
    return AsDeclared(types, results);
  }

  Duals Jvp(ArraySpan primals, ArraySpan tangents) const override {
    const auto values = Cut(Arrays(primals));
    Sections<Mask> nonzero = Cut(NonNull(tangents));
    DerivedProgram jvp;
    Settle(nonzero, [&] {
      return (jvp = JvpProgram(program(), nonzero.Joined(), nonzero.carry))
          .nonzero;
    });
    const auto given = NonzeroTangents(primals, tangents, nonzero.carry);
    const size_t num_results = jvp.nonzero.size(),
                 num_tangent_carry = given.carry.size();

    // The carry is (values, tangents), and so are the xs and the ys.
    const Arrays both = Build(
        loop_, Joined(values.carry, given.carry), Joined(values.xs, given.xs),
        [&](ArraySpan carry, ArraySpan slices) {
          const Sections<Arrays> x = {values.constants,
                                      Arrays(carry.first(num_carry_)),
                                      Arrays(slices.first(values.xs.size()))};
          const Sections<Arrays> dx = {
              given.constants, Arrays(carry.subspan(num_carry_)),
              Arrays(slices.subspan(values.xs.size()))};
          Arrays outputs =
              tracespec::Call(jvp.closure, Joined(x.Joined(), dx.Joined()));
          std::rotate(outputs.begin() + num_carry_,
                      outputs.begin() + num_results,
                      outputs.begin() + num_results + num_tangent_carry);
          return outputs;
        });
    const size_t first_y = num_carry_ + num_tangent_carry,
                 first_dy = num_results + num_tangent_carry;
    return {Joined(Part(both, 0, num_carry_), Part(both, first_y, first_dy)),
            Merge(jvp.nonzero, Joined(Part(both, num_carry_, first_y),
                                      Part(both, first_dy)))};
  }

  Duals Linearize(ArraySpan primals, ArraySpan tangents,
                  LinearUse use) const override {
    Sections<Mask> nonzero = Cut(NonNull(tangents));
    TwoStages stages;
    Settle(nonzero, [&] {
      return (stages = LinearizeProgram(program(), nonzero.Joined(), use,
                                        nonzero.carry))
          .in_second;
    });
    const auto [results, linear] =
        CallStages(stages, Cut(Arrays(primals)),
                   NonzeroTangents(primals, tangents, nonzero.carry));
    return {results, Merge(stages.in_second, linear)};
  }

  std::optional<Arrays> PartialEval(
      ArraySpan operands, const Mask& unknown_operands) const override {
    if (is_second_stage_) return std::nullopt;
    Sections<Mask> unknown = Cut(unknown_operands);
    TwoStages stages;
    Settle(unknown, [&] {
      return (stages = PartialEvalProgram(program(), unknown.Joined(),
                                          unknown.carry))
          .in_second;
    });
    const auto all = Cut(Arrays(operands));
    const auto [first, second] = CallStages(
        stages,
        {Keep(Not(unknown.constants), all.constants),
         Keep(Not(unknown.carry), all.carry), Keep(Not(unknown.xs), all.xs)},
        {Keep(unknown.constants, all.constants), Keep(unknown.carry, all.carry),
         Keep(unknown.xs, all.xs)});
    return Merge(stages.in_second, second, first);
  }

  // A scan the other way. Its carry holds the carry's cotangent, and the
  // running sums of the constants'.
  void Transpose(ArraySpan cotangents,
                 Span<TransposeOperand> operands) const override {
    // Only in a second stage is the whole carry linear.
    if (!is_second_stage_)
      return TransposeByPartialEval(*this, cotangents, operands);
    auto all = Cut(WithGradientRefsKnown(operands));
    all.carry = Cut(TransposeOperands(operands)).carry;
    const Mask linear =
        Sections<Mask>{LinearMask(all.constants), Mask(num_carry_, true),
                       LinearMask(all.xs)}
            .Joined();
    const Types linear_types =
        CotangentTypes(Keep(linear, program().input_types()));
    const Destinations destinations =
        Sections<Destinations>{DestinationsOf(all.constants),
                               Destinations(num_carry_, Destination::kValue),
                               DestinationsOf(all.xs)}
            .Joined();
    const size_t num_sums = Count(LinearMask(all.constants));
    const Arrays known_constants = KnownValues(all.constants),
                 known_xs = KnownValues(all.xs);
    const Mask has_y = NonNull(cotangents.subspan(num_carry_));

    Arrays init =
        Joined(Arrays(num_sums), Arrays(cotangents.first(num_carry_)));
    for (size_t i = 0; i < init.size(); ++i)
      init[i] = Instantiate(init[i], linear_types[i]);
    TreeDef logs;
    const Arrays results = Build(
        {loop_.length, !loop_.reverse}, init,
        Joined(known_xs, DropNulls(cotangents.subspan(num_carry_))),
        [&](ArraySpan carry, ArraySpan slices) {
          const LogScope scope;
          Arrays totals = TransposeProgram(
              program(), linear,
              Joined(known_constants, slices.first(known_xs.size())),
              Joined(carry.subspan(num_sums),
                     Merge(has_y, slices.subspan(known_xs.size()))),
              destinations);
          for (size_t i = 0; i < totals.size(); ++i) {
            totals[i] = i < num_sums ? AddTangents(carry[i], totals[i])
                                     : Instantiate(totals[i], linear_types[i]);
            if (i < carry.size())
              totals[i] = WithWeaknessOf(carry[i].type(), totals[i]);
          }
          logs = scope.Flatten(totals);
          return totals;
        });
    AccumulateInto(all.constants, results);
    AccumulateInto(all.carry,
                   Keep(LinearMask(all.carry), Part(results, num_sums)));
    AccumulateInto(all.xs, Part(results, init.size()));
    LogScope::Add(logs.Unflatten(Part(results, linear_types.size())));
  }

  Batch Vmap(const NamedAxis& axis, const Batch& operands) const override {
    const auto values = Cut(operands.values);
    const auto dims = Cut(operands.dims);
    Sections<BatchDims> inside = {dims.constants, InFront(dims.carry),
                                  InFront(dims.xs)};
    // No spec says where a batch lies once the steps are stacked in front of
    // it.
    if (AnyBatchedComposite(dims.xs))
      return MapSequentially(*this, axis, operands);
    BatchedProgram body;
    BatchDims carry;
    do {
      carry = inside.carry;
      body = BatchProgram(program(), axis, inside.Joined(), carry);
      inside.carry = Widened(program().output_types(), carry, body.dims);
    } while (!SameBatches(inside.carry, carry));
    if (AnyBatchedComposite(Part(body.dims, num_carry_)))
      return MapSequentially(*this, axis, operands);

    Arrays xs = values.xs;
    for (size_t i = 0; i < xs.size(); ++i) {
      if (dims.xs[i] != kUnbatched) xs[i] = MoveAxis(xs[i], dims.xs[i], 1);
    }
    const Arrays results = Build(
        loop_, MoveBatches(axis, {values.carry, dims.carry}, carry), xs,
        [&](ArraySpan carried, ArraySpan slices) {
          return tracespec::Call(
              body.closure, Joined(values.constants, Joined(carried, slices)));
        });
    for (size_t i = 0; i < results.size(); ++i) {
      BatchDim& dim = body.dims[i];
      if (i < num_carry_) dim = dim.WithRepeated(carry[i].is_repeated());
      if (i >= num_carry_ && dim != kUnbatched)
        dim = BatchDim(dim + 1).WithRepeated(dim.is_repeated());
    }
    return {results, body.dims};
  }

  std::optional<Trees> RebindOnTrees(const Trees& operands,
                                     const TreeEncoding& how) const override {
    const auto all = Cut(operands);
    const Function step("the body", [&](const Arguments& in) {
      const Trees carry = ChildrenOf(in[0]);
      const Trees outputs = how.Call(
          program(),
          Sections<Trees>{all.constants, carry, ChildrenOf(in[1])}.Joined());
      return Tree::Tuple({NextCarries(how, num_constants_, carry, outputs),
                          Tree::Tuple(Part(outputs, num_carry_))});
    });
    const Tree pair = Scan(step, Tree::Tuple(all.carry), Tree::Tuple(all.xs),
                           {Tree(Scalar(loop_.length)), loop_.reverse});
    return Joined(ChildrenOf(pair[0]), ChildrenOf(pair[1]));
  }

  // Those of the steps, stacked.
  Tree StructuredResiduals(ArraySpan known) const override {
    const NamedAxis steps = {"", loop_.length};
    Batch operands = {Arrays(known), BatchDims(known.size(), kUnbatched)};
    for (size_t i = num_constants_; i < known.size(); ++i) {
      if (i < num_constants_ + num_carry_) operands.values[i] = {};
      if (!operands.values[i].is_null())
        operands.dims[i] = known[i].type().LeadingDim();
    }
    ArrayHoles holes;
    const Batch found = BatchFunction(steps, operands, [&](ArraySpan step) {
      Arrays arrays;
      holes = ArrayHoles(StructuredResidualsOf(program(), step), arrays);
      return arrays;
    });
    return holes.Fill(BatchInFront(steps, found));
  }

 private:
  template <typename List>
  Sections<List> Cut(const List& items) const {
    return {Part(items, 0, num_constants_),
            Part(items, num_constants_, num_constants_ + num_carry_),
            Part(items, num_constants_ + num_carry_)};
  }

  Type Stacked(const Type& slice) const {
    return slice.WithBatch(slice.LeadingDim(), loop_.length);
  }

  Types ResultTypes() const {
    Types types = program().output_types();
    for (size_t i = num_carry_; i < types.size(); ++i)
      types[i] = Stacked(types[i]);
    return types;
  }

  // Grows `flags.carry` until `derive`, which flags the results, adds to it no
  // more.
  static void Settle(Sections<Mask>& flags,
                     const std::function<Mask()>& derive) {
    FixedPoint(flags.carry, [&](const Mask& carry) {
      flags.carry = carry;
      return derive();
    });
  }

  // A carry that gets a tangent only later starts with a real zero.
  Sections<Arrays> NonzeroTangents(ArraySpan primals, ArraySpan tangents,
                                   const Mask& carry) const {
    Sections<Arrays> all = Cut(Arrays(tangents));
    for (size_t i = 0; i < num_carry_; ++i) {
      if (carry[i])
        all.carry[i] = Instantiate(
            all.carry[i], primals[num_constants_ + i].type()->Tangent());
    }
    return {DropNulls(all.constants), DropNulls(all.carry), DropNulls(all.xs)};
  }

  // The first scan stacks its residuals, and the second scans over them. One
  // that is the same at every step, or is a slice of the xs, is passed on as it
  // is.
  std::pair<Arrays, Arrays> CallStages(const TwoStages& stages,
                                       const Sections<Arrays>& first,
                                       const Sections<Arrays>& second) const {
    const Arrays invariant = InvariantResiduals(stages, first.constants);
    const size_t first_x = stages.first.captured.size() +
                           first.constants.size() + first.carry.size(),
                 num_results = stages.num_first_results;
    Mask is_saved, is_stacked;
    Arrays constants, forwarded_xs;
    for (const std::optional<size_t> position : ForwardedResiduals(stages)) {
      const Array& constant = invariant[is_saved.size()];
      const bool is_constant = !constant.is_null(),
                 is_slice = position && *position >= first_x;
      if (is_constant) constants.push_back(constant);
      if (is_slice) forwarded_xs.push_back(first.xs[*position - first_x]);
      is_saved.push_back(!is_constant && !is_slice);
      is_stacked.push_back(!is_constant);
    }

    const Arrays outputs = Build(
        loop_, first.carry, first.xs, [&](ArraySpan carry, ArraySpan slices) {
          const Arrays all = tracespec::Call(
              stages.first, Joined(first.constants, Joined(carry, slices)));
          return Joined(Part(all, 0, num_results),
                        Keep(is_saved, Part(all, num_results)));
        });
    const Arrays stacked = Merge(Keep(is_stacked, is_saved),
                                 Part(outputs, num_results), forwarded_xs);
    return {Part(outputs, 0, num_results),
            Build(
                loop_, second.carry, Joined(stacked, second.xs),
                [&](ArraySpan carry, ArraySpan slices) {
                  const Sections<Arrays> own = {
                      second.constants, Arrays(carry),
                      Arrays(slices.subspan(stacked.size()))};
                  return EvalProgram(
                      *stages.second,
                      Joined(Merge(is_stacked, slices.first(stacked.size()),
                                   constants),
                             own.Joined()));
                },
                /*is_second_stage=*/true)};
  }

  Loop loop_;
  size_t num_constants_;
  size_t num_carry_;
  bool is_second_stage_;  // Then it has nothing more to split off.
};

}  // namespace

Arrays BindScan(Loop loop, const Closure& body, ArraySpan init, ArraySpan xs) {
  return ScanPrimitive::Call(loop, body, init, xs);
}

Batch MapSequentially(const Primitive& primitive, const NamedAxis& axis,
                      const Batch& operands) {
  const Mask batched = WhichAreBatched(operands.dims);
  Arrays rows;
  for (size_t i = 0; i < batched.size(); ++i) {
    const Array& value = operands.values[i];
    if (batched[i])
      rows.push_back(
          MoveBatch(axis, value, operands.dims[i], value.type().LeadingDim()));
  }
  Batch results = {ScanPrimitive::Build(
      {axis.size, false}, {}, rows, [&](ArraySpan, ArraySpan row) {
        return Bind(primitive,
                    Merge(batched, row, Keep(Not(batched), operands.values)));
      })};
  for (const Array& stack : results.values)
    results.dims.push_back(stack.type().LeadingDim());
  return results;
}

}  // namespace tracespec

// The smallest higher-order primitive: `region` runs the program that it holds.
// docs/extending.md goes through it.

#include <cstdio>
#include <utility>

#include "reference/higher_order/backward_logs.h"
#include "reference/higher_order/derived_programs.h"
#include "reference/interpreters/higher_order.h"
#include "reference/interpreters/masks.h"
#include "reference/interpreters/tracing.h"
#include "reference/interpreters/transpose_helpers.h"
#include "reference/tracespec.h"

namespace tracespec {
namespace {

class Region final : public HigherOrderPrimitive {
 public:
  explicit Region(Rc<const Program> body)
      : HigherOrderPrimitive({std::move(body)}) {}

  // What the body captured goes in front of the operands.
  static Arrays Run(const Closure& body, ArraySpan operands) {
    return Bind(*MakeRc<Region>(body.program), body.Operands(operands));
  }

  std::string_view name() const override { return "region"; }

  Types InferTypes(const OperandTypes& operands) const override {
    RequireOperands(operands, program().input_types());
    return program().output_types();
  }

  Arrays Evaluate(ArraySpan operands) const override {
    return Compiled().Run(operands);
  }

  Duals Jvp(ArraySpan primals, ArraySpan tangents) const override {
    const DerivedProgram jvp = JvpProgram(program(), NonNull(tangents));
    const Arrays both = Run(jvp.closure, Joined(primals, DropNulls(tangents)));
    const size_t count = program().outputs.size();
    return {Part(both, 0, count), Merge(jvp.nonzero, Part(both, count))};
  }

  // Two regions: one for the results and the residuals, and a linear one.
  Duals Linearize(ArraySpan primals, ArraySpan tangents,
                  LinearUse use) const override {
    const TwoStages stages =
        LinearizeProgram(program(), NonNull(tangents), use);
    const Arrays first = Run(stages.first, primals);
    const size_t count = stages.num_first_results;
    const Arrays second =
        Run({stages.second}, Joined(Part(first, count), DropNulls(tangents)));
    return {Part(first, 0, count), Merge(stages.in_second, second)};
  }

  void Transpose(ArraySpan cotangents,
                 Span<TransposeOperand> operands) const override {
    const DerivedProgram backward =
        TransposedProgram(program(), operands, cotangents);
    const Arrays results = Run(
        backward.closure, Joined(KnownValues(operands), DropNulls(cotangents)));
    AccumulateInto(operands, Merge(backward.nonzero, results));
    LogScope::Add(
        backward.logs.Unflatten(Part(results, Count(backward.nonzero))));
  }

  Batch Vmap(const NamedAxis& axis, const Batch& operands) const override {
    const BatchedProgram batched = BatchProgram(program(), axis, operands.dims);
    return {Run(batched.closure, operands.values), batched.dims};
  }
};

Array InRegion(Array (*f)(const Array&), const Array& x) {
  const Closure body =
      TraceToProgram({"region"}, {x.type()},
                     [&](ArraySpan inputs) { return Arrays{f(inputs[0])}; });
  return Region::Run(body, {x})[0];
}

}  // namespace
}  // namespace tracespec

int main() {
  namespace ts = tracespec;
  const auto cube = [](ts::Array x) {
    return ts::InRegion([](const ts::Array& v) { return v * v * v; }, x);
  };
  const auto print = [](const char* title, const ts::Array& values) {
    std::printf("%s:", title);
    for (const double value : values.tolist()) std::printf(" %g", value);
    std::printf("\n");
  };
  const ts::Array x = ts::array({1.0, 2.0, 3.0});
  print("value", ts::jit(cube)(x));
  print("forward", ts::vmap(ts::jacfwd(cube))(x));
  print("reverse", ts::jit(ts::vmap(ts::grad(cube)))(x));
  print("second", ts::vmap(ts::grad(ts::grad(cube)))(x));
}

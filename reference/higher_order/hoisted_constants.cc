#include "reference/higher_order/hoisted_constants.h"

#include <algorithm>
#include <optional>

#include "reference/interpreters/higher_order.h"
#include "reference/interpreters/masks.h"
#include "reference/interpreters/tracing.h"
#include "reference/ir/inputs.h"

namespace tracespec {

namespace {

const HigherOrderPrimitive* AsOpenHolder(const Primitive& primitive) {
  const std::string_view name = primitive.name();
  return name == "scan" || name == "while" || name == "cond" ||
                 name == "checkpoint"
             ? dynamic_cast<const HigherOrderPrimitive*>(&primitive)
             : nullptr;
}

size_t PositionAmong(ArraySpan arrays, const Array& array) {
  return std::ranges::find(arrays, array.node(), &Array::node) - arrays.begin();
}

void AppendConstants(const Program& program, Arrays& all) {
  for (const Array& constant : WithConstantsAsInputs({Rc(&program)}).captured) {
    if (PositionAmong(all, constant) == all.size()) all.push_back(constant);
  }
  for (const Equation& equation : program.equations) {
    if (!AsOpenHolder(*equation.primitive)) continue;
    for (const Program* inner : equation.primitive->programs())
      AppendConstants(*inner, all);
  }
}

// Runs a program with a tracer in the place of each constant, so that a loop
// which is traced again captures it.
class WithTracers final : public TreeEncoding {
 public:
  WithTracers(ArraySpan constants, ArraySpan tracers)
      : constants_(constants), tracers_(tracers) {}

  Arrays Run(const Program& program, ArraySpan inputs) const {
    Closure opened = WithConstantsAsInputs({Rc(&program)});
    for (Array& each : opened.captured)
      each = tracers_[PositionAmong(constants_, each)];
    return EvalProgram(
        *opened.program, opened.Operands(inputs),
        [&](const Primitive& primitive, ArraySpan operands) {
          const HigherOrderPrimitive* holder = AsOpenHolder(primitive);
          const std::optional<Trees> results =
              holder ? holder->RebindOnTrees({operands.begin(), operands.end()},
                                             *this)
                     : std::nullopt;
          return results ? ArraysOf(Tree::Tuple(*results))
                         : Bind(primitive, operands);
        });
  }

  Trees Call(const Program& program, const Trees& inputs) const override {
    const Arrays results = Run(program, ArraysOf(Tree::Tuple(inputs)));
    return {results.begin(), results.end()};
  }

 private:
  ArraySpan constants_;
  ArraySpan tracers_;
};

}  // namespace

Closure WithAllConstantsAsInputs(const Closure& closure) {
  Closure outer = WithConstantsAsInputs(closure);
  Arrays inner;
  AppendConstants(*outer.program, inner);
  if (inner.empty()) return outer;

  const size_t num_outer = outer.captured.size();
  Arrays all = outer.captured;
  AppendConstants(*outer.program, all);
  const Closure traced = TraceToProgram(
      {"make_jaxpr"},
      Joined(TypesOf(all), Part(outer.program->input_types(), num_outer)),
      [&](ArraySpan inputs) {
        return WithTracers(all, inputs)
            .Run(*outer.program, Joined(Arrays(inputs.first(num_outer)),
                                        inputs.subspan(all.size())));
      });
  return {traced.program, Joined(traced.captured, all)};
}

}  // namespace tracespec

#include "reference/interpreters/higher_order.h"

#include <algorithm>

#include "reference/base/depth.h"
#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/interpreters/lowering.h"
#include "reference/tree/flatten.h"

namespace tracespec {
namespace {

// Each value is a tuple of the arrays that it lowers to.
class IntoArrays final : public TreeEncoding {
 public:
  static Trees Spread(const Types& types, ArraySpan lowered) {
    Trees trees;
    for (const Type& type : types) {
      const ArraySpan own = lowered.first(type->Lower().size());
      trees.push_back(type.composite() ? Tree::Tuple({own.begin(), own.end()})
                                       : own[0]);
      lowered = lowered.subspan(own.size());
    }
    return trees;
  }

  Trees Call(const Program& program, const Trees& inputs) const override {
    return Spread(program.output_types(),
                  EvalLowered(program, ArraysOf(Tree::Tuple(inputs))));
  }
};

bool PassesComposites(const Rc<const Program>& program) {
  return AnyComposite(program->input_types()) ||
         AnyComposite(program->output_types());
}

// An expand rule may close over one that is made of the lowering's tracers.
bool HasCompositeConstant(const Program* program) {
  const auto is_composite = [](const Constant& constant) {
    return constant.value.type().composite() != nullptr;
  };
  const auto has_one_inside = [](const Equation& equation) {
    return std::ranges::any_of(equation.primitive->programs(),
                               HasCompositeConstant);
  };
  return std::ranges::any_of(program->constants, is_composite) ||
         std::ranges::any_of(program->equations, has_one_inside);
}

}  // namespace

HigherOrderPrimitive::HigherOrderPrimitive(
    std::vector<Rc<const Program>> programs)
    : programs_(std::move(programs)),
      has_effects_(std::ranges::any_of(
          programs_, [](const auto& each) { return each->HasEffects(); })),
      passes_composites_(std::ranges::any_of(programs_, PassesComposites)),
      compiled_(programs_.size()) {
  for (const auto& each : programs_) {
    for (const Equation& equation : each->equations) {
      if (equation.primitive->operation()) continue;
      if (const auto* inner = dynamic_cast<const HigherOrderPrimitive*>(
              equation.primitive.get()))
        nesting_ = std::max(nesting_, inner->nesting_ + 1);
      for (const Mesh& mesh : equation.primitive->meshes()) {
        if (std::ranges::count(meshes_, mesh) == 0) meshes_.push_back(mesh);
      }
    }
  }
  // Cached traces can be stacked with no deep call, but every pass recurses.
  if (nesting_ > DepthGuard::kLimit) {
    throw RecursionError(Format(
        "maximum recursion depth exceeded: programs nest more than {} deep",
        DepthGuard::kLimit));
  }
}

std::vector<const Program*> HigherOrderPrimitive::programs() const {
  std::vector<const Program*> borrowed;
  borrowed.reserve(programs_.size());
  for (const auto& each : programs_) borrowed.push_back(each.get());
  return borrowed;
}

bool HigherOrderPrimitive::HoldsComposites() const {
  return passes_composites_ ||
         std::ranges::any_of(programs(), HasCompositeConstant);
}

std::optional<Arrays> HigherOrderPrimitive::Lower(ArraySpan operands) const {
  if (HoldsComposites()) {
    if (const std::optional<Trees> results = RebindOnTrees(
            IntoArrays::Spread(TypesOf(operands), LowerValues(operands)),
            IntoArrays()))
      return RaiseValues(InferTypes(operands), ArraysOf(Tree::Tuple(*results)));
  }
  for (size_t i = 0; i < programs_.size(); ++i) Compiled(i);
  return std::nullopt;
}

bool HigherOrderPrimitive::DependsOnAxis(const AxisName& axis) const {
  return std::ranges::any_of(
      programs_, [&](const auto& each) { return each->DependsOnAxis(axis); });
}

const Executable& HigherOrderPrimitive::Compiled(size_t index) const {
  if (const std::scoped_lock lock(mutex_); compiled_[index])
    return *compiled_[index];
  // Lowering runs user code, which must not find the lock taken.
  Rc<const Executable> executable =
      CurrentBackend().Compile(LowerProgram(program(index)));
  const std::scoped_lock lock(mutex_);
  if (!compiled_[index]) compiled_[index] = std::move(executable);
  return *compiled_[index];
}

void HigherOrderPrimitive::RequireOperands(const OperandTypes& operands,
                                           const Types& expected) const {
  bool fits = operands.size() == expected.size();
  for (size_t i = 0; fits && i < expected.size(); ++i)
    fits = expected[i].Matches(operands[i]);
  if (!fits) {
    throw TypeError(Format("`{}` was traced for other operands{}", name(),
                           ExpectedAndGot(OperandTypes(expected).ToString(),
                                          operands.ToString())));
  }
}

void HigherOrderPrimitive::VisitChildren(ChildVisitor& visit) const {
  for (const auto& each : programs_) visit(each);
  for (const auto& each : compiled_) visit(each);
}

}  // namespace tracespec

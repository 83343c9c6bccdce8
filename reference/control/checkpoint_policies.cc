#include "reference/control/checkpoint_policies.h"

#include <algorithm>
#include <utility>

#include "reference/core/trace.h"

namespace tracespec {

namespace {

class NamePrimitive final : public Primitive {
 public:
  explicit NamePrimitive(std::string label) : label(std::move(label)) {}

  std::string_view name() const override { return "name"; }
  std::string ParamsToString() const override { return label; }
  Types InferTypes(const OperandTypes& operands) const override {
    return {operands[0]};
  }
  Arrays Evaluate(ArraySpan operands) const override {
    return Arrays(operands);
  }
  std::optional<Arrays> Lower(ArraySpan operands) const override {
    return Arrays(operands);
  }

  // The tangent has no name, since only primal values are ever saved.
  Duals Jvp(ArraySpan primals, ArraySpan tangents) const override {
    return {Bind(*this, primals), Arrays(tangents)};
  }
  Batch Vmap(const NamedAxis&, const Batch& operands) const override {
    return {Bind(*this, operands.values), operands.dims};
  }

  std::string label;
};

class PredicatePolicy final : public CheckpointPolicy {
 public:
  explicit PredicatePolicy(std::function<bool(const Primitive&)> is_saveable)
      : is_saveable_(std::move(is_saveable)) {}
  bool IsSaveable(const Primitive& primitive, const Types&) const override {
    return is_saveable_(primitive);
  }

 private:
  std::function<bool(const Primitive&)> is_saveable_;
};

const DotDimensions* AsProduct(const Primitive& primitive) {
  return primitive.operation()
             ? std::get_if<DotDimensions>(&primitive.operation()->params)
             : nullptr;
}

Rc<const CheckpointPolicy> ByName(std::vector<std::string> names,
                                  bool saves_listed) {
  return checkpoint_policies::Where(
      [names = std::move(names), saves_listed](const Primitive& primitive) {
        const std::string* name = CheckpointNameOf(primitive);
        return name && (std::ranges::count(names, *name) > 0) == saves_listed;
      });
}

}  // namespace

Array checkpoint_name(const Array& x, std::string name) {
  return Bind(*MakeRc<NamePrimitive>(std::move(name)), {x})[0];
}

const std::string* CheckpointNameOf(const Primitive& primitive) {
  const auto* named = dynamic_cast<const NamePrimitive*>(&primitive);
  return named ? &named->label : nullptr;
}

namespace checkpoint_policies {

Rc<const CheckpointPolicy> Where(
    std::function<bool(const Primitive&)> is_saveable) {
  return MakeRc<PredicatePolicy>(std::move(is_saveable));
}

Rc<const CheckpointPolicy> everything_saveable() {
  return Where([](const Primitive&) { return true; });
}

Rc<const CheckpointPolicy> dots_saveable() { return Where(AsProduct); }

Rc<const CheckpointPolicy> dots_with_no_batch_dims_saveable() {
  return Where([](const Primitive& primitive) {
    return AsProduct(primitive) && AsProduct(primitive)->lhs_batch.empty();
  });
}

Rc<const CheckpointPolicy> save_only_these_names(
    std::vector<std::string> names) {
  return ByName(std::move(names), true);
}

Rc<const CheckpointPolicy> save_any_names_but_these(
    std::vector<std::string> names) {
  return ByName(std::move(names), false);
}

}  // namespace checkpoint_policies

}  // namespace tracespec

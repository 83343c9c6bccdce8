#include "reference/primitives/sharding.h"

#include <numeric>

#include "reference/base/format.h"
#include "reference/core/trace.h"
#include "reference/devices/device.h"
#include "reference/primitives/lax.h"

namespace tracespec {
namespace {

AxisNames Together(AxisNames axes, const AxisNames& more) {
  axes.insert(axes.end(), more.begin(), more.end());
  return axes;
}

class Relabel final : public Primitive {
 public:
  Relabel(Rc<const Sharding> sharding, bool changes_split)
      : sharding_(std::move(sharding)), changes_split_(changes_split) {}

  std::string_view name() const override {
    return changes_split_ ? "reshard" : "pcast";
  }
  Types InferTypes(const OperandTypes& operands) const override {
    return {operands[0].WithSharding(sharding_)};
  }
  Arrays Evaluate(ArraySpan operands) const override {
    return {Retyped(operands[0], InferTypes(operands)[0])};
  }
  bool only_relabels() const override { return true; }
  bool NeedsOperandInPlace(size_t) const override { return true; }

  Duals Jvp(ArraySpan primals, ArraySpan tangents) const override {
    return {Bind(*this, primals), Bind(*this, tangents)};
  }
  void Transpose(ArraySpan cotangents,
                 Span<TransposeOperand> operands) const override {
    operands[0].accumulator->Add(cotangents[0]);
  }
  Batch Vmap(const NamedAxis& axis, const Batch& operands) const override {
    const auto& [values, dims] = operands;
    const Type element = values[0].type()->WithoutAxis(dims[0]);
    const Type batch =
        element.WithSharding(sharding_)->WithAxis(dims[0], axis.size);
    return {{lax::WithSharding(values[0], batch.sharding())}, dims};
  }

 private:
  Rc<const Sharding> sharding_;
  bool changes_split_;
};

// It and pvary are each other's transpose.
class InvariantSum final : public Collective {
 public:
  explicit InvariantSum(AxisNames axes) : Collective(std::move(axes)) {}

  std::string_view name() const override { return "psum_invariant"; }
  Types InferTypes(const OperandTypes& operands) const override {
    return {
        operands[0].WithVarying({}, Besides(operands[0].varying(), axes()))};
  }
  Duals Jvp(ArraySpan primals, ArraySpan tangents) const override {
    return {Bind(*this, primals), Bind(*this, tangents)};
  }
  void Transpose(ArraySpan cotangents,
                 Span<TransposeOperand> operands) const override {
    operands[0].accumulator->Add(cotangents[0]);
  }
  Batch Vmap(const NamedAxis&, const Batch& operands) const override {
    return {Bind(*this, operands.values), operands.dims};
  }

 private:
  Array Combine(ArraySpan operands) const override {
    return std::accumulate(operands.begin() + 1, operands.end(), operands[0],
                           lax::add);
  }
};

}  // namespace

Array lax::WithSharding(const Array& x, Rc<const Sharding> sharding) {
  const Type type = x.type().WithSharding(sharding);
  if (type == x.type()) return x;
  return Bind(
      *MakeRc<Relabel>(std::move(sharding), type.split() != x.type().split()),
      {x})[0];
}

Array lax::Unsplit(const Array& x) {
  if (x.is_null() || x.type().split().empty()) return x;
  return WithSharding(x, x.type().WithSplit({}, {}).sharding());
}

Array lax::pvary(const Array& x, Mesh mesh, const AxisNames& axes) {
  if (axes.empty() || !x.type()->is_array()) return x;
  return WithSharding(x,
                      x.type()
                          .WithVarying(mesh, Together(x.type().varying(), axes))
                          .sharding());
}

Array lax::psum_invariant(const Array& x, const AxisNames& axes) {
  return axes.empty() ? x : Bind(*MakeRc<InvariantSum>(axes), {x})[0];
}

Array WithShardingOf(const Type& type, const Array& x) {
  if (x.is_null() || !type->is_array() || !x.type()->is_array() ||
      type.sharding() == x.type().sharding())
    return x;
  return lax::WithSharding(
      x,
      Sharding::Make(type.mesh() ? type.mesh() : x.type().mesh(), type.split(),
                     Together(type.varying(), x.type().varying()),
                     type.diverges() || x.type().diverges()));
}

Array VaryingAsDeclared(const Type& declared, const Array& x) {
  if (!x.type()->is_array() || declared.varying() == x.type().varying())
    return x;
  return lax::WithSharding(
      x, x.type().WithVarying(declared.mesh(), declared.varying()).sharding());
}

Array AsCotangentOf(const Type& type, const Array& cotangent) {
  if (!type->is_array()) return cotangent;
  return WithShardingOf(
      type, lax::psum_invariant(cotangent, Besides(cotangent.type().varying(),
                                                   type.varying())));
}

Type DivergingWith(const Type& cause, const Type& type) {
  if (!type->is_array() || VariesOver(type, cause.varying())) return type;
  return type.WithSharding(Sharding::Make(
      cause.mesh(), type.split(), Together(type.varying(), cause.varying()),
      /*diverges=*/true));
}

Array DivergingWith(const Type& cause, const Array& x) {
  return WithShardingOf(DivergingWith(cause, x.type()), x);
}

bool CanBeWidenedToMatch(const Type& a, const Type& b) {
  return a.Matches(b) || ((a.diverges() || b.diverges()) &&
                          DivergingWith(b, a).Matches(DivergingWith(a, b)));
}

bool VariesOver(const Type& type, const AxisNames& axes) {
  return Besides(axes, type.varying()).empty();
}

}  // namespace tracespec

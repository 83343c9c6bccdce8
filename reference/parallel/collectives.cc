#include "reference/parallel/collectives.h"

#include <algorithm>
#include <numeric>

#include "reference/base/axis_scope.h"
#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/core/trace.h"
#include "reference/devices/device.h"
#include "reference/numpy/creation.h"
#include "reference/numpy/math.h"
#include "reference/parallel/groups.h"
#include "reference/primitives/helpers.h"
#include "reference/primitives/lax.h"
#include "reference/primitives/sharding.h"
#include "reference/tree/flatten.h"

namespace tracespec::lax {
namespace {

struct Reducer {
  std::string_view name;
  Array (*pair)(const Array&, const Array&);
  Array (*along)(const Array&, const Axes&);
};
constexpr Reducer kSum = {"psum", add, reduce_sum};
constexpr Reducer kMax = {"pmax", max, reduce_max};
constexpr Reducer kMin = {"pmin", min, reduce_min};

Array WithResultsWeakness(const Array& x) {
  return IsOn(Switch::kCollectivesKeepWeakType) ? x : astype(x, x.dtype());
}

class AllReduce final : public Collective {
 public:
  AllReduce(const Reducer& reducer, AxisNames axes)
      : Collective(std::move(axes)), reducer_(reducer) {}

  std::string_view name() const override { return reducer_.name; }
  Types InferTypes(const OperandTypes& operands) const override {
    return {
        operands[0].WithWeakType(operands[0].weak_type() && keeps_weak_type_)};
  }

  Duals Jvp(ArraySpan primals, ArraySpan tangents) const override {
    if (!is_sum())
      Reject(Rule::kCollectivePmaxNotDifferentiable,
             Format("`{}` is applied to a differentiated {}", name(),
                    primals[0].type().ToString()));
    return {Bind(*this, primals), Bind(*this, tangents)};
  }

  // Each device's result has a cotangent of its own, and each operand fed them
  // all.
  void Transpose(ArraySpan cotangents,
                 Span<TransposeOperand> operands) const override {
    if (!is_sum()) RejectNonlinear(name());
    operands[0].accumulator->Add(Bind(*this, cotangents)[0]);
  }

  Batch Vmap(const NamedAxis& axis, const Batch& operands) const override {
    if (!DependsOnAxis(axis.name))
      return {Bind(*this, operands.values), operands.dims};
    AxisNames others = axes();
    std::erase(others, axis.name);
    Array x = operands.values[0];
    if (operands.dims[0] != kUnbatched) {
      x = reducer_.along(x, {operands.dims[0]});
    } else if (is_sum()) {
      x = mul(x, ScalarLike(x, axis.size));
    }
    // As in JAX, pmax has no derivative even once its last axis is gone.
    return {others.empty() && is_sum()
                ? Arrays{x}
                : Bind(*MakeRc<AllReduce>(reducer_, others), {x}),
            {kUnbatched}};
  }

  bool DependsOnAxis(const AxisName& axis) const override {
    return std::ranges::count(axes(), axis) > 0;
  }

 private:
  bool is_sum() const { return &reducer_ == &kSum; }

  // Always in the same order, so that results repeat bit for bit.
  Array Combine(ArraySpan operands) const override {
    return std::accumulate(operands.begin() + 1, operands.end(),
                           keeps_weak_type_
                               ? operands[0]
                               : astype(operands[0], operands[0].dtype()),
                           reducer_.pair);
  }

  const Reducer& reducer_;
  bool keeps_weak_type_ = IsOn(Switch::kCollectivesKeepWeakType);
};

class AxisIndex final : public Primitive {
 public:
  explicit AxisIndex(AxisName axis) : axis_(std::move(axis)) {}

  std::string_view name() const override { return "axis_index"; }
  std::string ParamsToString() const override { return axis_; }
  Types InferTypes(const OperandTypes&) const override {
    return {Type(DType::kInt32, {})};
  }
  Arrays Evaluate(ArraySpan) const override {
    return {Array::Filled(Type(DType::kInt32, {}),
                          Device::Current(axis_).Coordinate(axis_))};
  }
  Batch Vmap(const NamedAxis& axis, const Batch&) const override {
    return {{broadcasted_iota(DType::kInt32, {axis.size}, 0)}, {0}};
  }
  bool DependsOnAxis(const AxisName& axis) const override {
    return axis == axis_;
  }

 private:
  AxisName axis_;
};

Array Reduce(const Reducer& reducer, const Array& x,
             const CollectiveAxes& axes) {
  const bool is_sum = &reducer == &kSum;
  const AxisNames checked = CheckedAxes(axes);
  if (!axes.groups.empty()) {
    if (is_sum && !checked.empty())
      Reject(Rule::kShardMapPsumWithGroups,
             Format("it sums along {}", axes.ToString()));
    const Array outside = is_sum ? ScalarLike(x, 0) : x;
    // Over no axes it does nothing, but pmax still refuses to be
    // differentiated.
    return Reduce(reducer, reducer.along(GatherMasked(x, axes, outside), {0}),
                  AxisNames());
  }
  if (checked.empty())
    return Bind(*MakeRc<AllReduce>(reducer, axes.names), {x})[0];

  // The result no longer varies along the checked axes.
  const Array varying = Varying(x, axes);
  if (!is_sum) {
    const Array best =
        Bind(*MakeRc<AllReduce>(reducer, axes.names), {varying})[0];
    const Mesh mesh = AxisScope::BoundMesh();
    return VaryingAsDeclared(
        x.type().WithVarying(mesh, Besides(x.type().varying(), checked)), best);
  }
  const Array total = psum_invariant(varying, checked);
  const AxisNames others = Besides(axes.names, checked);
  return others.empty() ? total : Reduce(kSum, total, others);
}

}  // namespace

std::string CollectiveAxes::ToString() const {
  return Join(names, [](const AxisName& name) { return Format("'{}'", name); });
}

Array psum(const Array& x, const CollectiveAxes& axes) {
  return Reduce(kSum, x.dtype() == DType::kBool ? astype(x, DType::kInt32) : x,
                axes);
}
Array pmean(const Array& x, const CollectiveAxes& axes) {
  return psum(x, axes) / axis_size(axes);
}
Array pmax(const Array& x, const CollectiveAxes& axes) {
  return Reduce(kMax, WithResultsWeakness(x), axes);
}
Array pmin(const Array& x, const CollectiveAxes& axes) {
  return Reduce(kMin, WithResultsWeakness(x), axes);
}

Tree psum(const Tree& x, const CollectiveAxes& axes) {
  return MapLeaves(x, [&](const Tree& leaf) -> Tree {
    const auto* number = leaf.As<Scalar>();
    if (!number || number->kind() == Scalar::Kind::kComplex)
      return psum(leaf.array(), axes);
    const int64_t size = axis_size(axes);
    if (number->kind() == Scalar::Kind::kFloat)
      return Tree(Scalar(number->real() * size));
    return Tree(Scalar(Array(number->ToInt()).item().ToInt() * size));
  });
}

Tree pmean(const Tree& x, const CollectiveAxes& axes) {
  return MapLeaves(psum(x, axes), [&](const Tree& leaf) -> Tree {
    const auto* number = leaf.As<Scalar>();
    return number ? Tree(Scalar(number->real() / axis_size(axes)))
                  : leaf.array() / axis_size(axes);
  });
}

Tree pmax(const Tree& x, const CollectiveAxes& axes) {
  return MapLeaves(x,
                   [&](const Tree& leaf) { return pmax(leaf.array(), axes); });
}

Tree pmin(const Tree& x, const CollectiveAxes& axes) {
  return MapLeaves(x,
                   [&](const Tree& leaf) { return pmin(leaf.array(), axes); });
}

Array axis_index(const CollectiveAxes& axes) {
  Array index;
  for (const AxisName& name : axes.names) {
    const int64_t size = AxisScope::Find(name).axis.size;
    const Array own = Bind(*MakeRc<AxisIndex>(name), {})[0];
    index = index.is_null() ? own : index * size + own;
  }
  return index.is_null() ? zeros({}, DType::kInt32) : Varying(index, axes);
}

Array pcast(const Array& x, const CollectiveAxes& axes) {
  if (axes.names.empty()) return x;
  if (!AxisScope::BoundMesh())
    Reject(Rule::kPcastOutsideShardMap,
           Format("it is asked for {}", axes.ToString()));
  for (const AxisName& name : CheckedAxes(axes)) {
    if (!VariesOver(x.type(), {name}) || x.type().diverges()) continue;
    Reject(Rule::kPcastAlreadyVarying,
           Format("it is asked for '{}', but the value is {}", name,
                  x.type().ToString()));
  }
  return Varying(x, axes);
}

int64_t axis_size(const CollectiveAxes& axes) {
  int64_t size = 1;
  for (const AxisName& name : axes.names)
    size *= AxisScope::Find(name).axis.size;
  CheckGroups(axes);
  return axes.groups.empty() ? size : std::ssize(axes.groups[0]);
}

}  // namespace tracespec::lax

#include "reference/parallel/groups.h"

#include <algorithm>
#include <ranges>

#include "reference/base/axis_scope.h"
#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/core/trace.h"
#include "reference/devices/device.h"
#include "reference/numpy/creation.h"
#include "reference/numpy/indexing.h"
#include "reference/numpy/math.h"
#include "reference/primitives/helpers.h"
#include "reference/primitives/lax.h"
#include "reference/primitives/sharding.h"

namespace tracespec::lax {
namespace {

// Stacks the values along one named axis, as a new first axis.
class AllGather final : public Collective {
 public:
  AllGather(NamedAxis axis, bool is_invariant)
      : Collective({axis.name}),
        axis_(std::move(axis)),
        is_invariant_(is_invariant) {}

  std::string_view name() const override { return "all_gather"; }
  Types InferTypes(const OperandTypes& operands) const override {
    const Type stack = operands[0]->WithAxis(0, axis_.size);
    return {is_invariant_
                ? stack.WithVarying({}, Besides(stack.varying(), axes()))
                : stack};
  }

  Duals Jvp(ArraySpan primals, ArraySpan tangents) const override {
    return {Bind(*this, primals), Bind(*this, tangents)};
  }

  // Each index fed one row of every result.
  void Transpose(ArraySpan cotangents,
                 Span<TransposeOperand> operands) const override {
    operands[0].accumulator->Add(OwnRow(
        is_invariant_ ? cotangents[0] : psum(cotangents[0], axes()), axes()));
  }

  Batch Vmap(const NamedAxis& axis, const Batch& operands) const override {
    if (DependsOnAxis(axis.name))
      return {BatchInFront(axis, operands), {kUnbatched}};
    return {Bind(*this, operands.values), {operands.dims[0] + 1}};
  }

  bool DependsOnAxis(const AxisName& axis) const override {
    return axis == axis_.name;
  }

 private:
  Array Combine(ArraySpan operands) const override {
    Arrays rows;
    for (const Array& x : operands)
      rows.push_back(reshape(x, Concat({1}, x.shape())));
    return concatenate(rows, 0);
  }

  NamedAxis axis_;
  // Whether its type says that all devices have one result.
  bool is_invariant_;
};

// For each index, `entry(its group, its position there)`.
Array Table(
    const CollectiveAxes& axes,
    const std::function<Shape(const Axes& group, int64_t position)>& entry) {
  std::vector<Shape> rows(axis_size(axes.names));
  for (const Axes& group : axes.groups) {
    for (size_t position = 0; position < group.size(); ++position)
      rows[group[position]] = entry(group, position);
  }
  std::vector<Scalar> numbers;
  for (const Shape& row : rows)
    numbers.insert(numbers.end(), row.begin(), row.end());
  return array(numbers, {std::ssize(rows), std::ssize(rows[0])}, DType::kInt32);
}

}  // namespace

bool RunsOverDevices(const CollectiveAxes& axes) {
  return std::ranges::all_of(axes.names, [](const AxisName& name) {
    return static_cast<bool>(AxisScope::Find(name).mesh);
  });
}

AxisNames CheckedAxes(const CollectiveAxes& axes) {
  AxisNames checked;
  for (const AxisName& name : axes.names) {
    const BoundAxis bound = AxisScope::Find(name);
    if (bound.mesh && std::ranges::count(axes.names, name) > 1)
      throw ValueError(Format("a collective names the axis '{}' twice", name));
    if (bound.is_checked) checked.push_back(name);
  }
  return checked;
}

Array Varying(const Array& x, const CollectiveAxes& axes) {
  return pvary(x, AxisScope::BoundMesh(), CheckedAxes(axes));
}

void CheckGroups(const CollectiveAxes& axes) {
  if (axes.groups.empty()) return;
  const int64_t size = axis_size(axes.names);
  Axes listed;
  for (const Axes& group : axes.groups) listed.append(group);
  std::ranges::sort(listed);
  if (listed != AxisRange(0, size)) {
    Reject(Rule::kCollectiveGroupsNotPartition,
           Format("the axis {} has the size {}, and the groups are {}",
                  axes.ToString(), size,
                  Join(axes.groups,
                       [](const Axes& group) { return FormatTuple(group); })));
  }
  if (!RunsOverDevices(axes))
    Reject(Rule::kCollectiveGroupsUnderVmap,
           Format("the axis {} belongs to a vmap", axes.ToString()));
}

Array OwnRow(const Array& table, const CollectiveAxes& axes) {
  return at(table, {axis_index(axes.names)}).get();
}

Array PositionInGroup(const CollectiveAxes& axes) {
  if (axes.groups.empty()) return axis_index(axes);
  return reshape(
      OwnRow(Table(axes, [](const Axes&,
                            int64_t position) { return Shape{position}; }),
             axes),
      {});
}

Array GatherAll(const Array& x, const AxisNames& names, bool is_invariant) {
  Array gathered = Varying(x, names);
  for (const AxisName& name : std::views::reverse(names)) {
    const BoundAxis bound = AxisScope::Find(name);
    gathered =
        Bind(*MakeRc<AllGather>(bound.axis, is_invariant && bound.is_checked),
             {gathered})[0];
  }
  return reshape(gathered, Concat({axis_size(names)}, x.shape()));
}

Array GatherGroup(const Array& x, const CollectiveAxes& axes) {
  CheckGroups(axes);
  if (axes.groups.empty()) return GatherAll(x, axes.names);
  if (std::ranges::count(axes.groups, axes.groups[0].size(), &Axes::size) !=
      std::ssize(axes.groups)) {
    throw ValueError("this collective needs axis_index_groups of one size");
  }
  return at(GatherAll(x, axes.names),
            {OwnRow(
                Table(axes, [](const Axes& group, int64_t) { return group; }),
                axes)})
      .get();
}

Array GatherMasked(const Array& x, const CollectiveAxes& axes,
                   const Array& outside) {
  CheckGroups(axes);
  const Array leaders =
      Table(axes, [](const Axes& group, int64_t) { return Shape{group[0]}; });
  const Array all = GatherAll(x, axes.names);
  const Array is_member =
      reshape(leaders == OwnRow(leaders, axes), {leaders.size()});
  return where(broadcast_in_dim(is_member, all.shape(), {0}), all, outside);
}

}  // namespace tracespec::lax

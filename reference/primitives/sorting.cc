// Primitives that put the elements along an axis in order.

#include "reference/base/context.h"
#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/primitives/helpers.h"
#include "reference/primitives/lax.h"
#include "reference/primitives/multiple_results.h"

namespace tracespec::lax {
namespace {

// The elements of `x` at `places` along `axis`. Both primitives only move
// elements, so this moves their tangents. A null `x` stays null.
Array MovedTo(const Array& x, const Array& places, int64_t axis) {
  if (x.is_null()) return x;
  const Shape shape = Concat(places.shape(), {1});
  Arrays coordinates;
  for (int64_t each = 0; each < x.ndim(); ++each)
    coordinates.push_back(each == axis
                              ? reshape(places, shape)
                              : broadcasted_iota(places.dtype(), shape, each));
  return gather(x, concatenate(coordinates, x.ndim()), /*clamp=*/false);
}

class Sort final : public MultipleResultsPrimitive {
 public:
  explicit Sort(SortParams params)
      : MultipleResultsPrimitive({Opcode::kSort, params}) {}

 private:
  int64_t axis() const { return params<SortParams>().axis; }

  Types TypeRule(const OperandTypes& operands) const override {
    RequireAxes({axis()}, operands[0]);
    const int64_t num_keys = params<SortParams>().num_keys;
    if (num_keys < 1 || num_keys > std::ssize(operands))
      throw ValueError(Format("`sort` has num_keys={}, but was given {}",
                              num_keys, CountOf(operands.size(), "operand")));
    Types results;
    for (size_t i = 0; i < operands.size(); ++i) {
      RequireDType(operands[i]);
      if (operands[i].shape() != operands[0].shape())
        FailOperands(operands, "operands of one shape");
      results.push_back(operands[i].WithSharding(nullptr));
    }
    return results;
  }

  // Sorting the positions along with the operands tells where each element came
  // from.
  Duals JvpRule(ArraySpan primals, ArraySpan tangents) const override {
    Arrays operands(primals);
    operands.push_back(
        broadcasted_iota(DType::kInt32, primals[0].shape(), axis()));
    Duals duals = {(*this)(operands)};
    const Array places = duals.primals.back();
    duals.primals.pop_back();
    for (const Array& tangent : tangents)
      duals.tangents.push_back(MovedTo(tangent, places, axis()));
    return duals;
  }

  Batch VmapRule(const NamedAxis& batch, const Batch& operands) const override {
    SortParams shifted = params<SortParams>();
    ++shifted.axis;
    return {Apply<Sort>(BatchInFront(batch, operands), shifted),
            BatchDims(operands.values.size(), 0)};
  }

  PartitionSpec ShardingRule(const Splits& splits) const override {
    for (size_t i = 0; i < splits.operands().size(); ++i)
      splits.RequireWhole(i, {axis()}, Rule::kShardingAlongSplitAxis);
    return splits.Common();
  }
};

class TopK final : public MultipleResultsPrimitive {
 public:
  explicit TopK(TopKParams params)
      : MultipleResultsPrimitive({Opcode::kTopK, params}) {}

 private:
  int64_t axis() const { return params<TopKParams>().axis; }

  Types TypeRule(const OperandTypes& operands) const override {
    const Type& x = operands[0];
    if (IsComplex(x.dtype()))
      throw ValueError(
          Format("complex numbers have no largest, but `top_k` was given {}",
                 x.ToString()));
    RequireDType(x);
    RequireAxes({axis()}, x);
    Shape shape = x.shape();
    const int64_t k = params<TopKParams>().k,
                  size = std::exchange(shape[axis()], k);
    if (k < 0 || k > size)
      throw ValueError(Format(
          "`top_k` needs a k from 0 to {} for axis {} of {}, but k is {}", size,
          axis(), x.ToString(), k));
    return {x.WithShape(shape),
            Type(DType::kInt32, shape,
                 x.weak_type() && !IsOn(Switch::kStrongTopKIndices))};
  }

  Duals JvpRule(ArraySpan primals, ArraySpan tangents) const override {
    const Arrays results = (*this)(primals);
    return {results, {MovedTo(tangents[0], results[1], axis()), Array()}};
  }

  Batch VmapRule(const NamedAxis&, const Batch& operands) const override {
    const int64_t dim = operands.dims[0];
    TopKParams shifted = params<TopKParams>();
    shifted.axis += shifted.axis >= dim;
    return {Apply<TopK>(operands.values, shifted), {dim, dim}};
  }

  PartitionSpec ShardingRule(const Splits& splits) const override {
    splits.RequireWhole(0, {axis()}, Rule::kShardingAlongSplitAxis);
    return splits.Of(0);
  }
};

}  // namespace

Arrays sort(ArraySpan operands, int64_t axis, bool is_stable,
            int64_t num_keys) {
  if (operands.empty()) throw TypeError("`sort` needs at least one operand");
  return Apply<Sort>(
      operands,
      SortParams{NormalizeAxis(axis, operands[0].ndim()), is_stable, num_keys});
}

Arrays top_k(const Array& x, int64_t k, int64_t axis, bool is_stable) {
  return Apply<TopK>({x},
                     TopKParams{k, NormalizeAxis(axis, x.ndim()), is_stable});
}

}  // namespace tracespec::lax

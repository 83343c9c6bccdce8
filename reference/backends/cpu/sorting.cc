// The kernels of sort and top_k.

#include <algorithm>
#include <cmath>
#include <compare>
#include <cstring>
#include <functional>
#include <numeric>

#include "reference/backends/cpu/columns.h"
#include "reference/backends/cpu/kernels.h"
#include "reference/backends/cpu/scalar_functions.h"

namespace tracespec::cpu {
namespace {

// Compares two elements of an array, given their positions.
using Comparison = std::function<std::weak_ordering(int64_t, int64_t)>;

template <typename T>
std::weak_ordering WithNanLast(T x, T y) {
  if constexpr (ComplexElement<T>) {
    const std::weak_ordering by_real = WithNanLast(x.real(), y.real());
    return by_real != 0 ? by_real : WithNanLast(x.imag(), y.imag());
  } else {
    if (IsNan(x) || IsNan(y)) return IsNan(x) <=> IsNan(y);
    return (x > y) <=> (y > x);
  }
}

// With `by_bits`, it is the total order of IEEE 754.
Comparison ComparisonOf(const Array& key, bool by_bits) {
  const Array wide =
      SizeOf(key.dtype()) < 4 ? Convert(key, DType::kFloat32) : key;
  Comparison order;
  WithArithmeticType(wide.dtype(), [&]<typename T>() {
    order = [wide, by_bits](int64_t i, int64_t j) -> std::weak_ordering {
      const T* keys = wide.buffer()->data<T>();
      if constexpr (std::is_floating_point_v<T>) {
        if (by_bits) return std::strong_order(keys[i], keys[j]);
      }
      return WithNanLast(keys[i], keys[j]);
    };
    return Array();
  });
  return order;
}

// For each element of a result whose axis has `count` elements, its place in
// its column of the operands.
std::vector<int32_t> Places(
    const Columns& columns, int64_t count,
    const std::function<bool(int64_t, int64_t)>& precedes) {
  std::vector<int32_t> places(columns.outer * count * columns.inner),
      own(columns.length);
  for (int64_t i = 0; i < columns.outer * columns.inner; ++i) {
    std::iota(own.begin(), own.end(), 0);
    std::ranges::stable_sort(own, precedes,
                             [&](int64_t k) { return columns.At(i, k); });
    for (int64_t k = 0; k < count; ++k)
      places[(i / columns.inner * count + k) * columns.inner +
             i % columns.inner] = own[k];
  }
  return places;
}

Array Moved(const Array& x, int64_t axis, const std::vector<int32_t>& places,
            const Type& result) {
  const Columns columns(x, {axis});
  const int64_t size = SizeOf(x.dtype()),
                block = result.shape()[axis] * columns.inner;
  Rc<Buffer> moved = MakeRc<Buffer>(result);
  for (int64_t i = 0; i < std::ssize(places); ++i) {
    const int64_t from =
        columns.At(i / block * columns.inner + i % columns.inner, places[i]);
    std::memcpy(moved->data() + i * size, x.buffer()->data() + from * size,
                size);
  }
  return Array(std::move(moved));
}

Arrays Sorted(const SortParams& params, ArraySpan in, Span<Type> results) {
  std::vector<Comparison> keys;
  keys.reserve(params.num_keys);
  for (const Array& key : in.first(params.num_keys))
    keys.push_back(ComparisonOf(key, /*by_bits=*/false));
  const Columns columns(in[0], {params.axis});
  const auto places =
      Places(columns, columns.length, [&](int64_t i, int64_t j) {
        for (const Comparison& key : keys) {
          if (const std::weak_ordering order = key(i, j); order != 0)
            return order < 0;
        }
        return false;
      });
  Arrays sorted;
  for (const Array& x : in)
    sorted.push_back(Moved(x, params.axis, places, results[sorted.size()]));
  return sorted;
}

Arrays Largest(const TopKParams& params, const Array& x, Span<Type> results) {
  const Comparison order = ComparisonOf(x, /*by_bits=*/true);
  const auto places =
      Places(Columns(x, {params.axis}), params.k,
             [&](int64_t i, int64_t j) { return order(i, j) > 0; });
  return {Moved(x, params.axis, places, results[0]),
          Generate(results[1], [&](int64_t i) { return places[i]; })};
}

}  // namespace

Arrays InOrder(const Operation& operation, ArraySpan in, Span<Type> results) {
  switch (static_cast<SortingOpcode>(operation.opcode)) {
    case SortingOpcode::kSort:
      return Sorted(operation.get<SortParams>(), in, results);
    case SortingOpcode::kTopK:
      return Largest(operation.get<TopKParams>(), in[0], results);
  }
  FailNoKernel(operation.opcode);
}

}  // namespace tracespec::cpu

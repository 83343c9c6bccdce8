#include "reference/numpy/sorting.h"

#include "reference/numpy/shaping.h"
#include "reference/primitives/lax.h"

namespace tracespec {

Array sort(const Array& x, std::optional<int64_t> axis, bool descending) {
  if (!axis) return sort(ravel(x), 0, descending);
  const Array sorted = lax::sort({x}, *axis)[0];
  return descending ? flip(sorted, *axis) : sorted;
}

Array argsort(const Array& x, std::optional<int64_t> axis, bool descending,
              std::optional<DType> dtype) {
  if (!axis) return argsort(ravel(x), 0, descending, dtype);
  const int64_t along = NormalizeAxis(*axis, x.ndim());
  // Reversing before as well as after keeps ties in their order.
  const auto turned = [&](const Array& each) {
    return descending ? flip(each, along) : each;
  };
  const Array places =
      lax::broadcasted_iota(dtype.value_or(DefaultInt()), x.shape(), along);
  return turned(lax::sort({turned(x), turned(places)}, along)[1]);
}

}  // namespace tracespec

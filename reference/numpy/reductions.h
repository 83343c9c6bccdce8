// Functions that combine the elements along some axes.

#ifndef REFERENCE_NUMPY_REDUCTIONS_H_
#define REFERENCE_NUMPY_REDUCTIONS_H_

#include <concepts>
#include <initializer_list>
#include <optional>

#include "reference/core/array.h"

namespace tracespec {

// One axis, several, or by default all. Negative axes count from the end.
class AxisChoice {
 public:
  AxisChoice() = default;
  AxisChoice(std::integral auto axis)
      : axes_(Axes{static_cast<int64_t>(axis)}) {}
  AxisChoice(std::initializer_list<int64_t> axes) : axes_(Axes(axes)) {}
  AxisChoice(Axes axes) : axes_(std::move(axes)) {}

  bool is_all() const { return !axes_; }
  Axes given() const { return axes_.value_or(Axes()); }
  Axes Of(const Array& x) const {
    return axes_ ? NormalizeAxes(*axes_, x.ndim()) : AxisRange(0, x.ndim());
  }

 private:
  std::optional<Axes> axes_;
};

// Either may be null.
struct ReduceOver {
  Array where;    // Only the elements at which it is true count.
  Array initial;  // It counts as one more. max and min need it with `where`.
};

Array sum(const Array& x, const AxisChoice& axis = {}, bool keepdims = false,
          std::optional<DType> dtype = {}, const ReduceOver& over = {});
Array prod(const Array& x, const AxisChoice& axis = {}, bool keepdims = false,
           std::optional<DType> dtype = {}, const ReduceOver& over = {});
Array max(const Array& x, const AxisChoice& axis = {}, bool keepdims = false,
          const ReduceOver& over = {});
Array min(const Array& x, const AxisChoice& axis = {}, bool keepdims = false,
          const ReduceOver& over = {});
Array any(const Array& x, const AxisChoice& axis = {}, bool keepdims = false,
          const Array& where = {});
Array all(const Array& x, const AxisChoice& axis = {}, bool keepdims = false,
          const Array& where = {});
Array mean(const Array& x, const AxisChoice& axis = {}, bool keepdims = false,
           std::optional<DType> dtype = {}, const Array& where = {});
Array var(const Array& x, const AxisChoice& axis = {}, bool keepdims = false,
          double ddof = 0, const Array& where = {});
// NumPy's `std`, which in C++ names a namespace.
Array stddev(const Array& x, const AxisChoice& axis = {}, bool keepdims = false,
             double ddof = 0, const Array& where = {});

// With no axis, these work on the flattened array.
Array argmax(const Array& x, std::optional<int64_t> axis = {},
             bool keepdims = false);
Array argmin(const Array& x, std::optional<int64_t> axis = {},
             bool keepdims = false);
Array cumprod(const Array& x, std::optional<int64_t> axis = {},
              std::optional<DType> dtype = {});
Array cumsum(const Array& x, std::optional<int64_t> axis = {},
             std::optional<DType> dtype = {});

Array allclose(const Array& x, const Array& y, double rtol = 1e-5,
               double atol = 1e-8, bool equal_nan = false);
Array array_equal(const Array& x, const Array& y, bool equal_nan = false);

}  // namespace tracespec

#endif  // REFERENCE_NUMPY_REDUCTIONS_H_

// The CPU's kernels, one family a file. Operands are concrete and well typed,
// and results are never empty.

#ifndef REFERENCE_BACKENDS_CPU_KERNELS_H_
#define REFERENCE_BACKENDS_CPU_KERNELS_H_

#include <complex>
#include <cstdint>
#include <stdexcept>
#include <type_traits>

#include "reference/backends/cpu/scalar_functions.h"
#include "reference/core/array.h"
#include "reference/dtypes/element.h"
#include "reference/operations/operation.h"

namespace tracespec::cpu {

// Chooses among those below. Its results may be empty.
Arrays RunPlainKernel(const Operation& operation, ArraySpan in,
                      Span<Type> results);

// Moving data. These work on any dtype.
Array Convert(const Array& x, const Type& result);
Array Convert(const Array& x, DType dtype);
Array Transpose(const Array& x, const Axes& permutation);
Array Broadcast(const Array& x, const Axes& axes, const Type& result);
// An elementwise operand with the shape of the result. A scalar stays as it is.
Array Stretched(const Array& x, const Type& result);
Array Reverse(const Array& x, const Axes& axes);
Array Slice(const Array& x, const WindowParams& window, const Type& result);
Array Pad(const Array& x, const WindowParams& window, const Type& result);
Array Concatenate(ArraySpan parts, int64_t axis, const Type& result);
Array Iota(int64_t axis, const Type& result);
Array Select(ArraySpan operands, const Type& result);
Array Gather(const Operation& gather, const Array& x, const Array& indices,
             const Type& result);
Array Scatter(const Operation& scatter, ArraySpan operands, const Type& result);
// The same in place, into `target` as seen with its axes in `order`.
void ScatterInto(Buffer& target, const Axes& order, const Operation& scatter,
                 const Array& indices, const Array& updates);

// Gather and Scatter on memory, given which blocks of the array the indices
// choose.
struct Blocks {
  const Shape& array_shape;
  const Shape& array_strides;
  const Shape& indices_shape;
  DType indices_dtype;
  const std::byte* indices;
};
void GatherBlocks(const Operation& gather, const Blocks& blocks, DType dtype,
                  const std::byte* array, std::byte* result);
void ScatterBlocks(const Operation& scatter, const Blocks& blocks, DType dtype,
                   const std::byte* updates, std::byte* array);

// sort and top_k, on any dtype.
Arrays InOrder(const Operation& operation, ArraySpan in, Span<Type> results);

// Shifts, counts of bits and the cipher behind random keys, at any width.
Array OnBits(const Operation& operation, ArraySpan in, const Type& result);

// Arithmetic. These work on the dtypes of WithArithmeticType.
Array Unary(const Operation& operation, ArraySpan in, const Type& result);
Array Binary(const Operation& operation, ArraySpan in, const Type& result);
Array Reduce(const Operation& operation, ArraySpan in, const Type& result);
Array RunningTotals(const Operation& operation, ArraySpan in,
                    const Type& result);
Array Dot(const Array& x, const Array& y, const DotDimensions& dimensions,
          const Type& result);
Array Solve(const Array& a, const Array& b, const Type& result);
Array TriangularSolve(const Array& a, const Array& b, TriangleParams triangle,
                      const Type& result);
Array Cholesky(const Array& a, const Type& result);
// eigh, lu, qr and svd. Some of their results may be empty.
Arrays Factorize(const Operation& operation, const Array& a,
                 Span<Type> results);

// Calls `f.operator()<T>()` with the C++ type of a 32-bit or wider dtype.
template <typename F>
Array WithArithmeticType(DType dtype, const F& f) {
  return WithElementType(dtype, [&]<typename T>() -> Array {
    if constexpr (sizeof(T) >= 4) {
      return f.template operator()<T>();
    } else {
      throw std::logic_error("a narrow dtype reached an arithmetic kernel");
    }
  });
}

// A result whose element i is `element(i)`.
template <typename F>
Array Generate(const Type& result, const F& element) {
  Rc<Buffer> buffer = MakeRc<Buffer>(result);
  auto* out = buffer->data<decltype(element(0))>();
  for (int64_t i = 0, size = result.size(); i < size; ++i) out[i] = element(i);
  return Array(std::move(buffer));
}

}  // namespace tracespec::cpu

#endif  // REFERENCE_BACKENDS_CPU_KERNELS_H_

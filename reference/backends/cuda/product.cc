#include "reference/backends/cuda/product.h"

#include <algorithm>

namespace tracespec::cuda {
namespace {

// The transposes of a stack of matrices. A matrix with dense rows already is
// its transpose to cuBLAS, which reads by columns.
GemmCall::Matrix Transposes(const View& view, Address start, int64_t width) {
  const int64_t rows = view.shape[1], columns = view.shape[2];
  const bool has_dense_rows = (columns == 1 || view.strides[2] == 1) &&
                              (rows == 1 || view.strides[1] >= columns);
  const int64_t leading = has_dense_rows
                              ? (rows == 1 ? columns : view.strides[1])
                              : (columns == 1 ? rows : view.strides[2]);
  return {start + view.offset * width, !has_dense_rows,
          static_cast<int>(leading), view.shape[0] == 1 ? 0 : view.strides[0]};
}

}  // namespace

// The transpose of left @ right is the product of the transposes the other way
// round.
void Multiply(Stream& stream, const Product& product, DType dtype,
              bool allows_tf32, Span<Address> addresses) {
  const auto& [left, right, result] = product;
  const auto width = static_cast<int64_t>(SizeOf(dtype));
  const int count = left.shape[0], rows = left.shape[1],
            columns = right.shape[2];
  GemmCall call = {dtype,
                   columns,
                   rows,
                   static_cast<int>(left.shape[2]),
                   count,
                   Transposes(right, addresses[right.storage], width),
                   Transposes(left, addresses[left.storage], width),
                   {addresses[result], false, columns, int64_t{rows} * columns},
                   allows_tf32};
  // cuBLAS does not promise to take a stack that runs backwards.
  const GemmCall all = call;
  const bool ascends = call.a.stride >= 0 && call.b.stride >= 0;
  if (!ascends) call.a.stride = call.b.stride = 0;
  for (int done = 0; done < count; done += call.count) {
    call.count = ascends ? std::min(count - done, GemmCall::kLargestCount) : 1;
    stream.Gemm(call);
    call.a.address += call.count * all.a.stride * width;
    call.b.address += call.count * all.b.stride * width;
    call.c.address += call.count * all.c.stride * width;
  }
}

}  // namespace tracespec::cuda

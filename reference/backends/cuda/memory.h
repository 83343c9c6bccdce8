// Arrays whose numbers are on the GPU.

#ifndef REFERENCE_BACKENDS_CUDA_MEMORY_H_
#define REFERENCE_BACKENDS_CUDA_MEMORY_H_

#include "reference/backends/cuda/gpu.h"
#include "reference/core/array.h"

namespace tracespec::cuda {

// Its contents are undefined until a kernel fills them in. It must not be
// empty.
Array NewArray(Stream& stream, const Type& type);
// `x` or a copy of it, which the later work of `stream` may read.
Array OnStream(Stream& stream, const Array& x);
// Whether `x` is that stream's, and writing to it would change no other array.
// If so, the stream's later work may do that.
bool ClaimForWriting(Stream& stream, const Array& x);
// `x` is a result of one of those, or a part of one.
Address AddressOf(const Array& x);

}  // namespace tracespec::cuda

#endif  // REFERENCE_BACKENDS_CUDA_MEMORY_H_

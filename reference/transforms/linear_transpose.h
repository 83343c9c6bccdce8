// linear_transpose on pytrees, with its checks. The algorithm is in
// interpreters/transpose.h.

#ifndef REFERENCE_TRANSFORMS_LINEAR_TRANSPOSE_H_
#define REFERENCE_TRANSFORMS_LINEAR_TRANSPOSE_H_

#include <vector>

#include "reference/tree/function.h"

namespace tracespec {

// `f` must be linear. Only the types of `primals` matter, so a leaf may be a
// Type.
Function LinearTranspose(const Function& f, std::vector<Tree> primals);

}  // namespace tracespec

#endif  // REFERENCE_TRANSFORMS_LINEAR_TRANSPOSE_H_

// jax.nn, and logaddexp, which also has a derivative rule of its own.

#ifndef REFERENCE_LIBRARY_NN_H_
#define REFERENCE_LIBRARY_NN_H_

#include <optional>

#include "reference/numpy/reductions.h"

namespace tracespec {

Array logaddexp(const Array& x, const Array& y);
namespace lax {
Array cumlogsumexp(const Array& x, int64_t axis = 0, bool reverse = false);
}  // namespace lax

Array relu(const Array& x);
Array sigmoid(const Array& x);
Array softplus(const Array& x);
Array gelu(const Array& x, bool approximate = true);

// Only the elements at which `where` is true count, if it is given.
Array softmax(const Array& x, const AxisChoice& axis = -1,
              const Array& where = {});
Array log_softmax(const Array& x, const AxisChoice& axis = -1,
                  const Array& where = {});
Array logsumexp(const Array& x, const AxisChoice& axis = {},
                bool keepdims = false, const Array& where = {});

// A class that is out of range gives a row of zeros.
Array one_hot(const Array& x, int64_t num_classes,
              std::optional<DType> dtype = {}, int64_t axis = -1);

}  // namespace tracespec

#endif  // REFERENCE_LIBRARY_NN_H_

// A repair of a fault of JAX's: results that vmap repeats for the sake of a
// custom rule.
//
// The cotangent of an unbatched value is a sum over the batch. A user's rule
// can't be seen into, so it must get each element's own cotangent, as it would
// in a loop. JAX gives it the sum. Here its unbatched results are repeated
// along the batch, and marked, so that they still pass where an unbatched value
// is needed.

#ifndef REFERENCE_INTERPRETERS_REPEATED_BATCH_H_
#define REFERENCE_INTERPRETERS_REPEATED_BATCH_H_

#include "reference/base/axis_scope.h"
#include "reference/core/array.h"
#include "reference/core/batch_dim.h"
#include "reference/core/primitive.h"

namespace tracespec {

// Whether what is bound now may later be run backwards.
bool MayBeTransposed();

// Where a backward rule's results, of these types, have their batch, given
// where the function alone would have it.
BatchDims WithRepeatedResults(const NamedAxis& axis, const Types& results,
                              BatchDims dims);

// Whether no value differs along the batch.
bool AllRepeatedOrUnbatched(const BatchDims& dims);

// The value without its batch, if that is repeated or absent.
Array WithoutRepeats(const Array& value, const BatchDim& dim);

}  // namespace tracespec

#endif  // REFERENCE_INTERPRETERS_REPEATED_BATCH_H_

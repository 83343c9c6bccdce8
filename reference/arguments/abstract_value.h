// Values that have only a type. A program that uses one can be traced, as by
// eval_shape, but not run.

#ifndef REFERENCE_ARGUMENTS_ABSTRACT_VALUE_H_
#define REFERENCE_ARGUMENTS_ABSTRACT_VALUE_H_

#include "reference/tree/function.h"

namespace tracespec {

bool HasTypeLeaf(const Arguments& arguments);
// Puts such a value in the place of each leaf that is a Type.
Arguments WithAbstractValues(Arguments arguments);

}  // namespace tracespec

#endif  // REFERENCE_ARGUMENTS_ABSTRACT_VALUE_H_

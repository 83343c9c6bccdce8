// A program's subclasses of HiType and HiPspec, as the reference's.

#ifndef PYTHON_NATIVE_HITYPES_H_
#define PYTHON_NATIVE_HITYPES_H_

#include "python/native/objects.h"
#include "reference/core/type.h"

namespace tracespec::python {

// Null unless `value` is an instance of a HiType.
Type ToHiTypeOrNull(nb::handle value);

// A PartitionSpec or a HiPspec as the reference holds it. Anything else stays
// the program's object, for the reference to reject.
Opaque ToSpec(nb::handle value);

}  // namespace tracespec::python

#endif  // PYTHON_NATIVE_HITYPES_H_

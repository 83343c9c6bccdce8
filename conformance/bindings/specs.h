// PartitionSpec, and a program's subclasses of HiPspec.

#ifndef CONFORMANCE_BINDINGS_SPECS_H_
#define CONFORMANCE_BINDINGS_SPECS_H_

#include "conformance/bindings/convert.h"
#include "conformance/language/class.h"
#include "reference/core/partition_spec.h"

namespace tracespec::bindings {

const py::Class& PartitionSpecClass();
const py::Class& HiPspecClass();

Value FromPartitionSpec(PartitionSpec spec);
// Null unless `value` is one.
const PartitionSpec* FindPartitionSpec(const Value& value);
const PartitionSpec& ToPartitionSpec(const Value& value);

// Either kind of spec as the reference holds it. Anything else stays the
// program's object, for the reference to reject.
Opaque ToSpec(const Value& value);
Value FromSpec(const Opaque& spec);

// None, a name, or a sequence of names.
AxisNames ToAxisNames(const Value& value);
Value FromAxisNames(const AxisNames& names);  // A tuple.

}  // namespace tracespec::bindings

#endif  // CONFORMANCE_BINDINGS_SPECS_H_

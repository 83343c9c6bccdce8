// Traced programs and their primitives, as Python sees them.

#ifndef PYTHON_NATIVE_PROGRAMS_H_
#define PYTHON_NATIVE_PROGRAMS_H_

#include "python/native/objects.h"
#include "reference/ir/program.h"

namespace tracespec::python {

// (lax.NAME_p or a program's own Primitive, the keywords of its `bind`)
nb::object PrimitiveAndParams(const Primitive& primitive);
// The same as a jaxpr's equation has them: with the programs inside it.
nb::object EquationPrimitiveAndParams(const Primitive& primitive);

// A Jaxpr, whose constants are the program's and what it captured.
nb::object FromClosure(const Closure& closure);

}  // namespace tracespec::python

#endif  // PYTHON_NATIVE_PROGRAMS_H_

// Reading the arguments of JAX's functions that are not arrays.

#ifndef PYTHON_NATIVE_OPTIONS_H_
#define PYTHON_NATIVE_OPTIONS_H_

#include <string_view>

#include "python/native/objects.h"
#include "reference/numpy/indexing.h"
#include "reference/numpy/reductions.h"

namespace tracespec::python {

// `parameter` is for messages.
int64_t ToInteger(nb::handle value, std::string_view parameter);
double ToDouble(nb::handle value);
// None, one integer, or a sequence of them.
Axes ToIntegers(nb::handle value, std::string_view parameter);
inline Axes ToAxes(nb::handle value) { return ToIntegers(value, "an axis"); }
nb::object FromIntegers(Span<int64_t> integers);  // A tuple.
Shape ToShape(nb::handle value);

DType ToDType(nb::handle value);
nb::object FromDType(DType dtype);

Index ToArrayIndex(nb::handle index);
// None gives `otherwise`.
IndexMode ToIndexMode(nb::handle mode, IndexMode otherwise);

}  // namespace tracespec::python

#endif  // PYTHON_NATIVE_OPTIONS_H_

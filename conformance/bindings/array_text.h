// Arrays as text, laid out as NumPy does with its default options.

#ifndef CONFORMANCE_BINDINGS_ARRAY_TEXT_H_
#define CONFORMANCE_BINDINGS_ARRAY_TEXT_H_

#include <string>

#include "reference/core/array.h"

namespace tracespec::bindings {

std::string ArrayStr(const Array& x);
std::string ArrayRepr(const Array& x);
std::string HostArrayRepr(const Array& x);

}  // namespace tracespec::bindings

#endif  // CONFORMANCE_BINDINGS_ARRAY_TEXT_H_

// Library functions that have a derivative rule of their own.

#ifndef REFERENCE_LIBRARY_WITH_TANGENT_H_
#define REFERENCE_LIBRARY_WITH_TANGENT_H_

#include <string>

#include "reference/tree/function.h"

namespace tracespec {

using Body = Array (*)(const Arguments& x);
using Tangent = Array (*)(const Tree& x, const Array& result, const Tree& dx);

// A custom_jvp function that lasts for the process.
const Callable* WithTangent(std::string name, Body body, Tangent tangent);

}  // namespace tracespec

#endif  // REFERENCE_LIBRARY_WITH_TANGENT_H_

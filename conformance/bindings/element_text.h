// The numbers of an array as text, written as NumPy writes them.

#ifndef CONFORMANCE_BINDINGS_ELEMENT_TEXT_H_
#define CONFORMANCE_BINDINGS_ELEMENT_TEXT_H_

#include <string>
#include <vector>

#include "reference/core/scalar.h"

namespace tracespec::bindings {

// str() of a scalar.
std::string ScalarText(const Scalar& number, DType dtype);

// The elements of one array, in one notation and padded to one width.
std::vector<std::string> AlignedElements(const std::vector<Scalar>& numbers,
                                         DType dtype, bool is_scalar);

}  // namespace tracespec::bindings

#endif  // CONFORMANCE_BINDINGS_ELEMENT_TEXT_H_

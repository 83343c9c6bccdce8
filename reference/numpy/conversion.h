// From values whose kind is known only at run time to what the functions take.
// `function` is for messages.

#ifndef REFERENCE_NUMPY_CONVERSION_H_
#define REFERENCE_NUMPY_CONVERSION_H_

#include <optional>
#include <string_view>

#include "reference/tree/tree.h"

namespace tracespec {

// An array or a number. A list is refused: converting one silently would hide
// its cost, and trace each of its items.
Array AsOperand(std::string_view function, const Tree& value);

// Also takes nested lists and tuples. Numbers that are known stay known.
Array ArrayOfTree(const Tree& value, std::optional<DType> dtype = {});
// jnp.asarray: the same, but in a traced function a new array is traced.
Array asarray(const Tree& value, std::optional<DType> dtype = {});

// An integer, or a sequence of them.
Shape AsShape(const Tree& value);
// A number that must be known while tracing, as the `parameter` of a function.
Scalar AsStaticNumber(const Tree& value, std::string_view parameter);
int64_t AsStaticInteger(const Tree& value, std::string_view parameter);

// Throws if `x` is a tracer, which host code such as NumPy's can't be given.
void RequireHostArray(const Array& x, std::string_view function);

}  // namespace tracespec

#endif  // REFERENCE_NUMPY_CONVERSION_H_

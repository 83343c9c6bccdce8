// Between Python's values and the reference's pytrees.

#ifndef PYTHON_NATIVE_CONVERT_H_
#define PYTHON_NATIVE_CONVERT_H_

#include <string_view>

#include "python/native/objects.h"
#include "reference/tree/flatten.h"

namespace tracespec::python {

// The value as one leaf, even if it is a container.
Tree ToLeaf(nb::handle value);
// Opens every container that is a pytree node.
Tree ToTree(nb::handle value);
// For the tree utilities, which must hand leaves back as the very same objects.
// `is_leaf` is a function, or None.
Tree ToTreeOfObjects(nb::handle value, nb::handle is_leaf = nb::none());
// For a static argument, which must reach the function as it is.
Tree ToUntouched(nb::handle value);
nb::object FromTree(const Tree& tree);
nb::tuple FromTrees(Span<Tree> trees);

Opaque ToOpaque(nb::handle value);
nb::object FromOpaque(const Opaque& object);

// An operand of `function`: an array or a number.
Array ToArray(nb::handle value, std::string_view function);
// Unlike jax.numpy, lax lets a Quax rule tell a Python or NumPy operand from an
// array.
Array ToOperandOfLax(nb::handle value, std::string_view function);
// The same where nested lists of them are taken too.
Tree ToOperands(nb::handle value, std::string_view function);
nb::object FromArray(Array array);

// std::nullopt unless `value` is one of Python's own numbers that a Scalar
// holds.
std::optional<Scalar> ToScalar(nb::handle value);
nb::object FromScalar(const Scalar& number);

// Takes a ShapedArray, a ShapeDtypeStruct, or an instance of a HiType.
Type ToType(nb::handle value);
nb::object FromType(const Type& type);

}  // namespace tracespec::python

#endif  // PYTHON_NATIVE_CONVERT_H_

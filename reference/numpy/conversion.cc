#include "reference/numpy/conversion.h"

#include <algorithm>

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/core/concrete.h"
#include "reference/core/trace.h"
#include "reference/numpy/creation.h"
#include "reference/numpy/shaping.h"
#include "reference/primitives/lax.h"
#include "reference/tree/flatten.h"

namespace tracespec {
namespace {

// The shape that nested sequences have, if all their leaves are scalars.
Shape NestedShape(const Tree& value) {
  if (value.is_leaf()) return {};
  if (value.is_none()) throw ValueError("an array cannot be made of None");
  if (value.kind() == Tree::Kind::kDict)
    throw TypeError(Format("an array cannot be made of {}", value.Describe()));
  const Shape inner = value.size() == 0 ? Shape() : NestedShape(value[0]);
  for (size_t i = 1; i < value.size(); ++i) {
    if (NestedShape(value[i]) != inner)
      throw ValueError(
          "an array cannot be made of sequences of different lengths");
  }
  return Concat({std::ssize(value)}, inner);
}

}  // namespace

Array AsOperand(std::string_view function, const Tree& value) {
  Array array = value.ToArrayOrNull();
  if (array.is_null())
    Reject(Rule::kArrayListOperand,
           Format("`{}` was given {}", function, value.Describe()));
  return array;
}

Array ArrayOfTree(const Tree& value, std::optional<DType> dtype) {
  const std::vector<Tree> leaves = Leaves(value);
  const bool all_numbers = std::ranges::all_of(
      leaves, [](const Tree& leaf) { return leaf.As<Scalar>(); });
  if (all_numbers && (dtype || !value.is_leaf())) {
    std::vector<Scalar> numbers;
    numbers.reserve(leaves.size());
    for (const Tree& leaf : leaves) numbers.push_back(*leaf.As<Scalar>());
    return array(numbers, NestedShape(value), dtype);
  }
  if (value.is_leaf())
    return dtype ? astype(value.array(), *dtype) : value.array();
  if (value.kind() == Tree::Kind::kDict) NestedShape(value);
  Arrays rows;
  for (const Tree& child : value.children())
    rows.push_back(ArrayOfTree(child, dtype));
  const Array stacked = stack(rows);
  return astype(stacked, stacked.dtype());
}

Array asarray(const Tree& value, std::optional<DType> dtype) {
  const Array array = Usable(ArrayOfTree(value, dtype));
  return value.As<Array>() ? array : lax::copy(array);
}

Shape AsShape(const Tree& value) {
  Shape shape;
  for (const Tree& item :
       value.is_sequence() ? value.children() : Span<Tree>(&value, 1)) {
    const auto* number = item.As<Scalar>();
    if (number && number->kind() <= Scalar::Kind::kInt) {
      shape.push_back(number->ToInt());
      continue;
    }
    const Array array = item.ToArrayOrNull();
    if (array.is_null() || !IsInteger(array.dtype()) || array.ndim() > 1) {
      Reject(Rule::kArraySizeNotInteger,
             Format("a shape is made of integers, but this one has {}",
                    item.Describe()));
    }
    for (const Scalar& size :
         Concrete(array, Rule::kTracerAsShape, "a shape").elements())
      shape.push_back(size.ToInt());
  }
  return shape;
}

Scalar AsStaticNumber(const Tree& value, std::string_view parameter) {
  if (const auto* number = value.As<Scalar>()) return *number;
  return Concrete(AsOperand(parameter, value), Rule::kTracerAsStaticOperand,
                  parameter)
      .item();
}

int64_t AsStaticInteger(const Tree& value, std::string_view parameter) {
  if (!value.ToArrayOrNull().is_null()) {
    const Scalar number = AsStaticNumber(value, parameter);
    if (number.kind() <= Scalar::Kind::kInt) return number.ToInt();
  }
  throw TypeError(
      Format("{} must be an integer, but is {}", parameter, value.Describe()));
}

void RequireHostArray(const Array& x, std::string_view function) {
  RequireUntraced(x, Rule::kTracerToNumpy, function);
}

}  // namespace tracespec

#include "conformance/runner/support/value_tree.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include "reference/base/format.h"

namespace tracespec::runner {
namespace {

// Relative: room for a short chain of operations whose library functions, fused
// multiply-adds and orders of summation differ. Absolute: what cancellation
// leaves of terms near 1. It also makes every subnormal equal zero.
constexpr Tolerance kFloat16{.relative = 4e-3, .absolute = 1e-3};
constexpr Tolerance kBfloat16{.relative = 2e-2, .absolute = 8e-3};
constexpr Tolerance kFloat32{.relative = 1e-5, .absolute = 2e-6};
constexpr Tolerance kFloat64{.relative = 1e-12, .absolute = 1e-14};

constexpr auto kElementTypes = std::to_array<ElementType>({
    {"bool", ElementKind::kBool, 1},
    {"int8", ElementKind::kSigned, 8},
    {"int16", ElementKind::kSigned, 16},
    {"int32", ElementKind::kSigned, 32},
    {"int64", ElementKind::kSigned, 64},
    {"uint8", ElementKind::kUnsigned, 8},
    {"uint16", ElementKind::kUnsigned, 16},
    {"uint32", ElementKind::kUnsigned, 32},
    {"uint64", ElementKind::kUnsigned, 64},
    {"float16", ElementKind::kReal, 16, kFloat16},
    {"bfloat16", ElementKind::kReal, 16, kBfloat16},
    {"float32", ElementKind::kReal, 32, kFloat32},
    {"float64", ElementKind::kReal, 64, kFloat64},
    {"complex64", ElementKind::kComplex, 32, kFloat32},
    {"complex128", ElementKind::kComplex, 64, kFloat64},
    {"float0", ElementKind::kFloat0, 0},
});

std::string DescribeArray(const ArrayLeaf& array, size_t most_elements) {
  const size_t size = StoredElements(array);
  std::string text = DescribeType(array) + "{";
  for (size_t i = 0; i < std::min(size, most_elements); ++i) {
    if (i > 0) text += ", ";
    text += DescribeElement(array, i);
  }
  return text + (size > most_elements ? ", ...}" : "}");
}

std::string DescribeContainer(const Container& container,
                              size_t most_elements) {
  std::string items;
  for (size_t i = 0; i < container.items.size(); ++i) {
    if (i > 0) items += ", ";
    if (!container.keys.empty()) items += container.keys[i] + ": ";
    items += Describe(container.items[i], most_elements);
  }
  if (container.name == "list") return Format("[{}]", items);
  if (container.name == "dict") return Format("{{{}}}", items);
  if (container.name != "tuple") return Format("{}({})", container.name, items);
  return Format("({}{})", items, container.items.size() == 1 ? "," : "");
}

}  // namespace

const ElementType* FindElementType(std::string_view name) {
  const auto* found =
      std::ranges::find(kElementTypes, name, &ElementType::name);
  return found == kElementTypes.end() ? nullptr : found;
}

void ForEachArray(ValueTree& value,
                  const std::function<void(ArrayLeaf&)>& visit) {
  if (auto* array = std::get_if<ArrayLeaf>(&value.node)) visit(*array);
  if (auto* container = std::get_if<Container>(&value.node)) {
    for (ValueTree& item : container->items) ForEachArray(item, visit);
  }
}

double Shortest(double number, const ElementType& dtype) {
  if (dtype.bits == 64 || !std::isfinite(number)) return number;
  const std::string digits = Format("{}", static_cast<float>(number));
  std::from_chars(digits.data(), digits.data() + digits.size(), number);
  return number;
}

std::string DescribeType(const ArrayLeaf& array) {
  const auto show = [](int64_t size) { return std::to_string(size); };
  return Format("{}{}[{}]", array.weak ? "~" : "", array.dtype->name,
                Join(array.shape, show, ","));
}

std::string DescribeElement(const ArrayLeaf& array, size_t index) {
  const auto real = [&](size_t i) {
    return Shortest(array.reals[i], *array.dtype);
  };
  switch (array.dtype->kind) {
    case ElementKind::kBool:
      return array.integers[index] ? "True" : "False";
    case ElementKind::kSigned:
      return std::to_string(array.integers[index]);
    case ElementKind::kUnsigned:
      return std::to_string(static_cast<uint64_t>(array.integers[index]));
    case ElementKind::kReal:
      return Format("{}", real(index));
    case ElementKind::kComplex:
      return Format("{}{:+}j", real(2 * index), real(2 * index + 1));
    case ElementKind::kFloat0:
      break;
  }
  return "0";
}

std::string Describe(const ValueTree& value, size_t most_elements) {
  if (const auto* text = std::get_if<std::string>(&value.node)) {
    return Format("{:?}", *text);
  }
  if (const auto* array = std::get_if<ArrayLeaf>(&value.node)) {
    return DescribeArray(*array, most_elements);
  }
  if (const auto* container = std::get_if<Container>(&value.node)) {
    return DescribeContainer(*container, most_elements);
  }
  return "None";
}

size_t StoredElements(const ArrayLeaf& array) {
  const size_t parts = array.dtype->kind == ElementKind::kComplex ? 2 : 1;
  return array.integers.size() + array.reals.size() / parts;
}

}  // namespace tracespec::runner

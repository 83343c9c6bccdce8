#include "conformance/runner/grading/compare.h"

#include <algorithm>
#include <cmath>
#include <complex>
#include <functional>

#include "reference/base/format.h"

namespace tracespec::runner {
namespace {

// `scale` is the size of the element that `expected` is all or part of.
bool IsClose(double expected, double actual, double scale,
             Tolerance tolerance) {
  if (std::isnan(expected)) return std::isnan(actual);
  if (std::isinf(expected)) return expected == actual;
  if (!std::isfinite(scale)) scale = std::abs(expected);
  return std::abs(actual - expected) <=
         tolerance.absolute + tolerance.relative * scale;
}

bool IsInteger(ElementKind kind) {
  return kind == ElementKind::kSigned || kind == ElementKind::kUnsigned;
}

std::complex<double> ElementAt(const ArrayLeaf& array, size_t index) {
  switch (array.dtype->kind) {
    case ElementKind::kFloat0:
      return 0;
    case ElementKind::kReal:
      return array.reals[index];
    case ElementKind::kComplex:
      return {array.reals[2 * index], array.reals[2 * index + 1]};
    case ElementKind::kUnsigned:
      return static_cast<double>(static_cast<uint64_t>(array.integers[index]));
    case ElementKind::kBool:
    case ElementKind::kSigned:
      break;
  }
  return static_cast<double>(array.integers[index]);
}

bool ElementsMatch(const ArrayLeaf& expected, const ArrayLeaf& actual,
                   size_t index, double tolerance_scale) {
  const std::complex<double> wanted = ElementAt(expected, index),
                             got = ElementAt(actual, index);
  // A double can't tell all integers apart.
  if (!expected.integers.empty() && !actual.integers.empty())
    return wanted == got && expected.integers[index] == actual.integers[index];
  const Tolerance &one = expected.dtype->tolerance,
                  &other = actual.dtype->tolerance;
  const Tolerance looser = {
      tolerance_scale * std::max(one.relative, other.relative),
      tolerance_scale * std::max(one.absolute, other.absolute)};
  return IsClose(wanted.real(), got.real(), std::abs(wanted), looser) &&
         IsClose(wanted.imag(), got.imag(), std::abs(wanted), looser);
}

// "[1, 0]" for a row-major index.
std::string DescribePosition(const std::vector<int64_t>& shape, int64_t index) {
  std::vector<int64_t> position(shape.size());
  for (size_t axis = shape.size(); axis-- > 0; index /= shape[axis]) {
    position[axis] = index % shape[axis];
  }
  return Format("[{}]",
                Join(position, [](int64_t i) { return std::to_string(i); }));
}

// Each of these says what is wrong with `actual`, if anything.
using Fault = std::optional<std::string>;
constexpr char kWrongStructure[] = "has the wrong structure";

Fault CompareNumbers(const ArrayLeaf& expected, const ArrayLeaf& actual,
                     double tolerance_scale) {
  if (expected.shape != actual.shape) return "has the wrong shape";
  for (size_t i = 0;
       i < std::max(StoredElements(expected), StoredElements(actual)); ++i) {
    if (ElementsMatch(expected, actual, i, tolerance_scale)) continue;
    if (expected.shape.empty()) return "has the wrong value";
    return Format("has the wrong value at {}: {} instead of {}",
                  DescribePosition(expected.shape, i),
                  DescribeElement(actual, i), DescribeElement(expected, i));
  }
  return std::nullopt;
}

// "float[3]" for "float32[3]".
std::string WithoutWidths(std::string_view text) {
  std::string rest;
  for (const char c : text) {
    const bool is_after_kind = rest.ends_with("float") ||
                               rest.ends_with("int") ||
                               rest.ends_with("complex");
    if (!is_after_kind || c < '0' || c > '9') rest += c;
  }
  return rest;
}

// The contents of two nodes, whatever their types.
Fault CompareContents(const ValueTree& expected, const ValueTree& actual,
                      double tolerance_scale) {
  const auto* array = std::get_if<ArrayLeaf>(&expected.node);
  // None is another way to say that an integer has no derivative.
  if (array && array->dtype->kind == ElementKind::kFloat0 &&
      std::holds_alternative<std::monostate>(actual.node))
    return std::nullopt;
  if (expected.node.index() != actual.node.index()) return kWrongStructure;
  if (array)
    return CompareNumbers(*array, std::get<ArrayLeaf>(actual.node),
                          tolerance_scale);
  if (const auto* text = std::get_if<std::string>(&expected.node)) {
    if (WithoutWidths(*text) !=
        WithoutWidths(std::get<std::string>(actual.node)))
      return "is the wrong text";
  }
  if (const auto* container = std::get_if<Container>(&expected.node)) {
    const auto& other = std::get<Container>(actual.node);
    if (container->keys != other.keys ||
        container->items.size() != other.items.size())
      return kWrongStructure;
  }
  return std::nullopt;
}

// The types of two nodes whose contents agree.
Fault CompareTypes(const ValueTree& expected, const ValueTree& actual,
                   Level level) {
  const auto *wanted = std::get_if<ArrayLeaf>(&expected.node),
             *got = std::get_if<ArrayLeaf>(&actual.node);
  if (wanted && got && wanted->dtype != got->dtype) {
    const ElementKind one = wanted->dtype->kind, other = got->dtype->kind;
    const bool is_same_kind = one == other || one == ElementKind::kFloat0 ||
                              (IsInteger(one) && IsInteger(other));
    if (level == Level::kExact || !is_same_kind)
      return Format("has the wrong dtype: {} instead of {}", got->dtype->name,
                    wanted->dtype->name);
  }
  if (level == Level::kSemantics) return std::nullopt;
  if (expected.node.index() != actual.node.index()) return kWrongStructure;
  if (wanted && wanted->weak != got->weak)
    return wanted->weak ? "should be weakly typed"
                        : "should not be weakly typed";
  const auto* text = std::get_if<std::string>(&expected.node);
  if (text && *text != std::get<std::string>(actual.node))
    return "is the wrong text";
  const auto* container = std::get_if<Container>(&expected.node);
  if (container && container->name != std::get<Container>(actual.node).name)
    return kWrongStructure;
  return std::nullopt;
}

// The first pair of nodes in which `compare` finds a fault.
std::optional<Difference> FirstFault(
    const ValueTree& expected, const ValueTree& actual, const std::string& path,
    const std::function<Fault(const ValueTree&, const ValueTree&)>& compare) {
  if (const Fault fault = compare(expected, actual))
    return Difference{Format("{} {}", path, *fault), Describe(expected),
                      Describe(actual)};
  const auto* container = std::get_if<Container>(&expected.node);
  if (!container) return std::nullopt;
  const auto& items = std::get<Container>(actual.node).items;
  for (size_t i = 0; i < items.size(); ++i) {
    const std::string key =
        container->keys.empty() ? std::to_string(i) : container->keys[i];
    if (auto found = FirstFault(container->items[i], items[i],
                                Format("{}[{}]", path, key), compare))
      return found;
  }
  return std::nullopt;
}

}  // namespace

std::optional<Difference> FirstDifference(const ValueTree& expected,
                                          const ValueTree& actual,
                                          Criteria criteria) {
  if (auto found = FirstFault(
          expected, actual, "result", [&](const auto& one, const auto& other) {
            return CompareContents(one, other, criteria.tolerance_scale);
          }))
    return found;
  return FirstFault(expected, actual, "result",
                    [&](const auto& one, const auto& other) {
                      return CompareTypes(one, other, criteria.level);
                    });
}

std::optional<Difference> FirstTinyLeaf(const ValueTree& value) {
  if (const auto* container = std::get_if<Container>(&value.node)) {
    for (const ValueTree& item : container->items) {
      if (auto found = FirstTinyLeaf(item)) return found;
    }
  }
  const auto* array = std::get_if<ArrayLeaf>(&value.node);
  if (!array) return std::nullopt;
  ArrayLeaf zeros = *array;
  std::ranges::fill(zeros.reals, 0);
  if (zeros.reals == array->reals ||
      CompareNumbers(*array, zeros, /*tolerance_scale=*/1))
    return std::nullopt;
  return Difference{
      "a result is so near zero that zeros would pass: scale it up, or say "
      "tiny=\"why\"",
      "", Describe(value)};
}

}  // namespace tracespec::runner

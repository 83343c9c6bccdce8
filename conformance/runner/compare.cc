#include "conformance/runner/compare.h"

#include <algorithm>
#include <cmath>

#include "reference/core/format.h"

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

bool ElementsMatch(const ArrayLeaf& expected, const ArrayLeaf& actual,
                   size_t index) {
  const auto is_close = [&](size_t i, double scale) {
    return IsClose(expected.reals[i], actual.reals[i], scale,
                   expected.dtype->tolerance);
  };
  if (expected.dtype->kind == ElementKind::kReal) {
    return is_close(index, std::abs(expected.reals[index]));
  }
  if (expected.dtype->kind == ElementKind::kComplex) {
    const double modulus =
        std::hypot(expected.reals[2 * index], expected.reals[2 * index + 1]);
    return is_close(2 * index, modulus) && is_close(2 * index + 1, modulus);
  }
  return expected.integers[index] == actual.integers[index];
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

// What is wrong with `actual`; nothing if it matches.
std::optional<std::string> CompareArrays(const ArrayLeaf& expected,
                                         const ArrayLeaf& actual) {
  if (expected.dtype != actual.dtype) return "has the wrong dtype";
  if (expected.shape != actual.shape) return "has the wrong shape";
  if (expected.weak != actual.weak) {
    return expected.weak ? "should be weakly typed"
                         : "should not be weakly typed";
  }
  for (size_t i = 0; i < StoredElements(expected); ++i) {
    if (ElementsMatch(expected, actual, i)) continue;
    if (expected.shape.empty()) return "has the wrong value";
    return Format("has the wrong value at {}: {} instead of {}",
                  DescribePosition(expected.shape, i),
                  DescribeElement(actual, i), DescribeElement(expected, i));
  }
  return std::nullopt;
}

// Looks at the two nodes themselves, and not at their items.
std::optional<std::string> CompareNodes(const ValueTree& expected,
                                        const ValueTree& actual) {
  constexpr char kWrongStructure[] = "has the wrong structure";
  if (expected.node.index() != actual.node.index()) return kWrongStructure;
  if (const auto* array = std::get_if<ArrayLeaf>(&expected.node)) {
    return CompareArrays(*array, std::get<ArrayLeaf>(actual.node));
  }
  if (const auto* text = std::get_if<std::string>(&expected.node)) {
    if (*text != std::get<std::string>(actual.node)) return "is the wrong text";
  }
  if (const auto* container = std::get_if<Container>(&expected.node)) {
    const auto& other = std::get<Container>(actual.node);
    if (container->name != other.name || container->keys != other.keys ||
        container->items.size() != other.items.size()) {
      return kWrongStructure;
    }
  }
  return std::nullopt;
}

std::optional<Difference> Compare(const ValueTree& expected,
                                  const ValueTree& actual,
                                  const std::string& path) {
  if (const auto fault = CompareNodes(expected, actual)) {
    return Difference{Format("{} {}", path, *fault), Describe(expected),
                      Describe(actual)};
  }
  const auto* container = std::get_if<Container>(&expected.node);
  if (!container) return std::nullopt;
  const auto& items = std::get<Container>(actual.node).items;
  for (size_t i = 0; i < items.size(); ++i) {
    const std::string key =
        container->keys.empty() ? std::to_string(i) : container->keys[i];
    auto difference =
        Compare(container->items[i], items[i], Format("{}[{}]", path, key));
    if (difference) return difference;
  }
  return std::nullopt;
}

}  // namespace

std::optional<Difference> FirstDifference(const ValueTree& expected,
                                          const ValueTree& actual) {
  return Compare(expected, actual, "result");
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
  if (zeros.reals == array->reals || CompareArrays(*array, zeros))
    return std::nullopt;
  return Difference{
      "a result is so near zero that zeros would pass: scale it up, or say "
      "tiny=\"why\"",
      "", Describe(value)};
}

}  // namespace tracespec::runner

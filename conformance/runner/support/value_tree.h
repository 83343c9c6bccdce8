// What a case returns, in a form that belongs to no implementation.

#ifndef CONFORMANCE_RUNNER_SUPPORT_VALUE_TREE_H_
#define CONFORMANCE_RUNNER_SUPPORT_VALUE_TREE_H_

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace tracespec::runner {

enum class ElementKind { kBool, kSigned, kUnsigned, kReal, kComplex, kFloat0 };

// A number is close enough within `absolute + relative * |expected|`.
struct Tolerance {
  double relative = 0;
  double absolute = 0;
};

struct ElementType {
  std::string_view name;
  ElementKind kind;
  int bits;  // Of one number; a complex element has two.
  Tolerance tolerance;
};

// Null if no dtype has that name.
const ElementType* FindElementType(std::string_view name);

struct ArrayLeaf {
  const ElementType* dtype = nullptr;
  std::vector<int64_t> shape;
  bool weak = false;
  // The elements in row-major order, in the vector that suits the dtype.
  std::vector<int64_t> integers;  // Bools too. A uint64 keeps its bits.
  std::vector<double> reals;      // Two for each complex element.
};

struct ValueTree;

struct Container {
  std::string name;               // "tuple", "list", "dict" or a class's name.
  std::vector<std::string> keys;  // A dict's, one for each item.
  std::vector<ValueTree> items;
};

struct ValueTree {
  // std::monostate is None.
  std::variant<std::monostate, std::string, ArrayLeaf, Container> node;
};

void ForEachArray(ValueTree& value,
                  const std::function<void(ArrayLeaf&)>& visit);

// The shortest number that means the same element of `dtype`, so that a
// float32 is written 0.1 and not 0.10000000149011612.
double Shortest(double number, const ElementType& dtype);

// "float32[3,2]", with "~" in front if the type is weak.
std::string DescribeType(const ArrayLeaf& array);
std::string DescribeElement(const ArrayLeaf& array, size_t index);
// One line for a report, with long arrays cut short.
std::string Describe(const ValueTree& value, size_t most_elements = 8);
// How many elements are stored: none for float0.
size_t StoredElements(const ArrayLeaf& array);

}  // namespace tracespec::runner

#endif  // CONFORMANCE_RUNNER_SUPPORT_VALUE_TREE_H_

// A program as a tree of typed expressions. Any part can give way to another of
// its type, which is what makes it easy to shrink.

#ifndef CONFORMANCE_FUZZ_TERM_H_
#define CONFORMANCE_FUZZ_TERM_H_

#include <cstdint>
#include <string>
#include <vector>

namespace tracespec::fuzz {

enum class Kind { kFloat, kComplex, kInt, kBool };
using Dims = std::vector<int>;

struct ValueType {
  int rank() const { return dims.size(); }
  int size() const;
  bool is_inexact() const {
    return kind == Kind::kFloat || kind == Kind::kComplex;
  }
  ValueType As(Kind other) const { return {other, dims}; }
  ValueType With(Dims other) const { return {kind, std::move(other)}; }
  ValueType WithAxis(int axis, int extent) const;
  ValueType WithoutAxis(int axis) const;
  bool operator==(const ValueType&) const = default;

  Kind kind;
  Dims dims;
};

struct Term {
  bool is_function() const { return !parameters.empty(); }
  int size() const;  // How many terms it has.

  ValueType type;  // For a function, of its result.
  // Python, with @0, @1, ... for the parts, and $F and $C for the inexact
  // dtypes.
  std::string pattern;
  std::vector<Term> parts;  // A function has one: its body.
  std::string needs;        // A variable or an axis that must be in scope.
  std::vector<std::string> parameters;
  std::string axis;  // The name of the axis that a function is mapped over.
};

// "(2, 3)", "(2,)" or "()".
std::string TupleText(const Dims& dims);
std::string DTypeText(Kind kind);
// An array of small numbers, which `salt` chooses.
Term Literal(const ValueType& type, uint64_t salt);
// One with zeros and ties, where the rules for kinks decide.
Term HardLiteral(const ValueType& type, uint64_t salt);

}  // namespace tracespec::fuzz

#endif  // CONFORMANCE_FUZZ_TERM_H_

#include "conformance/fuzz/term.h"

#include <array>
#include <functional>
#include <numeric>
#include <random>

#include "reference/base/format.h"

namespace tracespec::fuzz {
namespace {

std::string NumberText(Kind kind, std::mt19937_64& random) {
  if (kind == Kind::kBool) return random() % 2 ? "True" : "False";
  if (kind == Kind::kInt)
    return std::to_string(static_cast<int>(random() % 7) - 3);
  const double real = (static_cast<int>(random() % 301) - 150) / 100.0;
  if (kind == Kind::kFloat) return Format("{:.2f}", real);
  return Format("{:.2f} + {:.1f}j", real, (random() % 12) / 10.0);
}

std::string ListText(const ValueType& type, std::mt19937_64& random) {
  if (type.rank() == 0) return NumberText(type.kind, random);
  std::vector<std::string> rows(type.dims[0]);
  for (std::string& row : rows) row = ListText(type.WithoutAxis(0), random);
  return Format("[{}]", Join(rows, std::identity()));
}

}  // namespace

int ValueType::size() const {
  return std::accumulate(dims.begin(), dims.end(), 1, std::multiplies());
}

ValueType ValueType::WithAxis(int axis, int extent) const {
  ValueType type = *this;
  type.dims.insert(type.dims.begin() + axis, extent);
  return type;
}

ValueType ValueType::WithoutAxis(int axis) const {
  ValueType type = *this;
  type.dims.erase(type.dims.begin() + axis);
  return type;
}

int Term::size() const {
  int count = 1;
  for (const Term& part : parts) count += part.size();
  return count;
}

std::string TupleText(const Dims& dims) {
  return Format("({}{})", Join(dims, [](int n) { return std::to_string(n); }),
                dims.size() == 1 ? "," : "");
}

std::string DTypeText(Kind kind) {
  constexpr std::array kNames = {"$F", "$C", "jnp.int32", "bool"};
  return kNames.at(static_cast<size_t>(kind));
}

Term Literal(const ValueType& type, uint64_t salt) {
  constexpr int kMostWrittenOut = 12;
  std::mt19937_64 random(salt);
  const std::string dtype = DTypeText(type.kind);
  if (type.size() == 0)
    return {type, Format("jnp.zeros({}, {})", TupleText(type.dims), dtype)};
  if (type.size() <= kMostWrittenOut)
    return {type, Format("jnp.array({}, {})", ListText(type, random), dtype)};
  const std::string numbers = ListText(type.With({7}), random);
  return {type,
          Format("repeated({}, {}, {})", numbers, TupleText(type.dims), dtype)};
}

Term HardLiteral(const ValueType& type, uint64_t salt) {
  if (type.kind != Kind::kFloat || type.size() == 0) return Literal(type, salt);
  constexpr std::array kNumbers = {"[0.0]", "[1.0, 0.0, 1.0]",
                                   "[-1.0, -1.0, 0.0, 1.0]", "[0.5]"};
  return {type, Format("repeated({}, {}, $F)", kNumbers[salt % kNumbers.size()],
                       TupleText(type.dims))};
}

}  // namespace tracespec::fuzz

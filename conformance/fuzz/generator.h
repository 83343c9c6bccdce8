// Builds a term of a wanted type from the top down. The productions are in
// operations.cc, transforms.cc and extensions.cc.

#ifndef CONFORMANCE_FUZZ_GENERATOR_H_
#define CONFORMANCE_FUZZ_GENERATOR_H_

#include <initializer_list>
#include <optional>
#include <random>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "conformance/fuzz/term.h"
#include "conformance/fuzz/vocabulary.h"

namespace tracespec::fuzz {

struct Variable {
  std::string name;
  ValueType type;
};

struct NamedAxis {
  std::string name;
  int size;
  bool is_of_devices;
};

// Where a term will stand.
struct Site {
  // For one of `ways` parts, which share what is left of the budget.
  Site Part(int ways = 1) const {
    Site part = *this;
    part.budget = (budget - 1) / ways;
    return part;
  }

  int budget;  // About how many operations it may have.
  std::vector<Variable> variables;
  std::vector<NamedAxis> axes;
  // What encloses it, since not everything is allowed everywhere.
  bool is_in_forward_mode = false;
  bool is_in_reverse_mode = false;
  bool is_linearized = false;
  bool is_in_jacfwd = false;
  // JAX can't linearize a custom_jvp function under vmap, which is a known
  // deviation.
  bool allows_custom_jvp = true;
  // Then no rule may give a derivative that the values do not have.
  bool needs_true_slopes = false;
};

class Generator {
 public:
  // std::nullopt if it can't make that type there.
  using Production = std::optional<Term> (*)(Generator&, const ValueType&,
                                             const Site&);

  Generator(uint64_t seed, uint64_t number, Vocabulary& vocabulary);

  Term Value(const ValueType& type, const Site& site);
  Term Transformed(const ValueType& type, const Site& site);
  // Its body is often another transform, which is how stacks come about.
  Term Function(const std::vector<ValueType>& parameters,
                const ValueType& result, Site site);

  int Below(int count) { return random_() % count; }
  bool OneIn(int count) { return Below(count) == 0; }
  const char* Choose(std::initializer_list<const char*> choices) {
    return choices.begin()[Below(choices.size())];
  }
  int Extent() { return OneIn(8) ? 1 : 2 + Below(2); }
  ValueType AnyType(Kind kind);
  Kind InexactKind();
  bool CanUse(const Term& term);
  // True only once: the results of two pmaps may be on different devices.
  bool TakeDevices() { return !std::exchange(has_devices_, true); }
  std::string NewName(char prefix) { return prefix + std::to_string(++names_); }

 private:
  Term Leaf(const ValueType& type, const Site& site);
  Term Converted(Term value, const ValueType& type);
  bool IsWorthTrying(Production production, const ValueType& type, Site site);
  Term Produce(std::span<const Production> productions, const ValueType& type,
               const Site& site);

  std::mt19937_64 random_;
  Vocabulary& vocabulary_;
  int names_ = 0;
  bool has_devices_ = false;
};

// Whether a production may add an axis to it.
inline bool HasRoom(const ValueType& type) {
  return type.rank() < 3 && type.size() <= 9;
}

std::span<const Generator::Production> Operations();
std::span<const Generator::Production> Transforms();
std::span<const Generator::Production> Extensions();

}  // namespace tracespec::fuzz

#endif  // CONFORMANCE_FUZZ_GENERATOR_H_

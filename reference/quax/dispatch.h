// Choosing a primitive's rule by the classes of its operands.

#ifndef REFERENCE_QUAX_DISPATCH_H_
#define REFERENCE_QUAX_DISPATCH_H_

#include <cstdint>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "reference/quax/value.h"

namespace tracespec::quax {

// Marks a concrete array as the host language's own, such as NumPy's. A Literal
// needs no mark.
Array AsHostNumbers(const Array& x);

// The operands that one parameter of a rule takes: a union of classes.
struct Pattern {
  bool Admits(const Tree& operand) const;
  bool IsWithin(const Pattern& other) const;
  std::string ToString() const;

  bool arrays = false;
  std::vector<Rc<const ValueClass>> classes;
  // Whether its arrays include numbers of the host language, as ArrayLike does
  // and jax.Array does not.
  bool numbers = true;
};

struct DispatchRule {
  // Null if it has no parameter for that operand.
  const Pattern* PatternAt(size_t position) const;
  bool Admits(const Trees& operands) const;
  std::string ToString() const;

  std::vector<Pattern> parameters;
  std::optional<Pattern> rest;  // For any further operands.
  int64_t precedence = 0;       // Decides between rules that are as specific.
  Rc<const RuleBody> body;
};

// The registered rules. It may be shared between threads.
class RuleTable final : public OpaqueObject {
 public:
  // The one that quaxify uses unless it is given another.
  static RuleTable& Global();

  // `primitive` is a name, such as "add". The rule replaces an earlier one with
  // the same patterns.
  void Register(std::string_view primitive, DispatchRule rule);

  // Runs the most specific rule that admits the operands. If there is none, it
  // runs the default rule that one of them brings, or else materialises them
  // and binds the primitive. Each result is an array or a Value.
  Trees Dispatch(const Primitive& primitive, const Trees& operands) const;

  // It changes with each registration.
  int64_t version() const;
  std::string Repr() const override { return TypeName(); }
  std::string TypeName() const override { return "rule table"; }

 private:
  Rc<const RuleBody> Find(std::string_view primitive,
                          const Trees& operands) const;

  mutable std::mutex mutex_;
  std::map<std::string, std::vector<DispatchRule>, std::less<>> rules_;
  int64_t version_ = 0;
};

// What the default rule does unless a class overrides it.
Tree MaterialiseAndBind(const Primitive& primitive, const Trees& operands);

// Otherwise its rules return a sequence, as with `multiple_results` in JAX.
bool HasOneResult(const Primitive& primitive);

}  // namespace tracespec::quax

#endif  // REFERENCE_QUAX_DISPATCH_H_

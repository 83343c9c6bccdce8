// quaxify and its rules, on C++ callables.

#ifndef REFERENCE_TYPED_QUAX_H_
#define REFERENCE_TYPED_QUAX_H_

#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <variant>
#include <vector>

#include "reference/quax/quaxify.h"
#include "reference/quax/value_struct.h"
#include "reference/typed_transforms.h"

namespace tracespec::quax {

namespace internal {

// What a rule's parameter of type T admits, and how it is read.
template <typename T>
struct Operand {
  static Pattern pattern() { return {.classes = {Rc(&StructClass<T>::Get())}}; }
  static T Read(const Tree& operand) { return FromTree<T>(operand); }
};

template <>
struct Operand<Array> {
  static Pattern pattern() { return {.arrays = true}; }
  static Array Read(const Tree& operand) { return operand.array(); }
};

template <>
struct Operand<Tree> {
  static Pattern pattern() { return {true, {Rc(&StructClass<Value>::Get())}}; }
  static Tree Read(const Tree& operand) { return operand; }
};

template <typename... Choices>
struct Operand<std::variant<Choices...>> {
  static Pattern pattern() {
    Pattern all;
    for (const Pattern& each : {Operand<Choices>::pattern()...}) {
      all.arrays |= each.arrays;
      all.classes.insert(all.classes.end(), each.classes.begin(),
                         each.classes.end());
    }
    return all;
  }
  static std::variant<Choices...> Read(const Tree& operand) {
    std::variant<Choices...> chosen;
    ((Operand<Choices>::pattern().Admits(operand) &&
      (chosen = Operand<Choices>::Read(operand), true)) ||
     ...);
    return chosen;
  }
};

template <typename T>
constexpr bool kIsVector = false;
template <typename T>
constexpr bool kIsVector<std::vector<T>> = true;

template <typename F, typename... Parameters>
class TypedRule final : public RuleBody {
 public:
  explicit TypedRule(F f) : f_(std::move(f)) {}

  static DispatchRule Describe(F f, int64_t precedence) {
    DispatchRule rule = {.precedence = precedence,
                         .body = MakeRc<TypedRule>(std::move(f))};
    (AddPattern<Parameters>(rule), ...);
    return rule;
  }

  Tree Apply(const Primitive& primitive, const Trees& operands) const override {
    return [&]<size_t... kIndex>(std::index_sequence<kIndex...>) {
      return ToTree(f_(primitive, Read<Parameters>(operands, kIndex)...));
    }(std::index_sequence_for<Parameters...>());
  }
  std::string Repr() const override { return tracespec::internal::NameOf(f_); }

 private:
  template <typename T>
  static void AddPattern(DispatchRule& rule) {
    if constexpr (kIsVector<T>) {
      rule.rest = Operand<typename T::value_type>::pattern();
    } else {
      rule.parameters.push_back(Operand<T>::pattern());
    }
  }

  template <typename T>
  static T Read(const Trees& operands, size_t index) {
    if constexpr (kIsVector<T>) {
      T rest;
      for (; index < operands.size(); ++index)
        rest.push_back(Operand<typename T::value_type>::Read(operands[index]));
      return rest;
    } else {
      return Operand<T>::Read(operands[index]);
    }
  }

  F f_;
};

template <typename F, typename R, typename... Parameters>
TypedRule<F, std::decay_t<Parameters>...> RuleFor(
    std::function<R(const Primitive&, Parameters...)>);

// A Value reaches the quaxified function as an Array.
template <typename T>
using Inside = std::conditional_t<std::derived_from<T, Value>, Array, T>;

}  // namespace internal

// Adds a rule for the primitive of that name. It takes the primitive, which it
// can Bind again, and then the operands, whose types say when it applies:
// Array, a Value, a std::variant of these, or Tree for anything. A last
// std::vector takes all further operands. It returns an Array, a Value or a
// Tree.
template <typename F>
void Register(std::string_view primitive, F rule, int64_t precedence = 0,
              RuleTable& table = RuleTable::Global()) {
  using Typed = decltype(internal::RuleFor<F>(std::function(rule)));
  table.Register(primitive, Typed::Describe(std::move(rule), precedence));
}

// Which results are Values is known only once the rules have run. Name the
// result's type as R, or get a Tree.
template <typename R = Tree, typename F>
auto quaxify(
    F f, QuaxifyOptions options = {},
    tracespec::internal::Site site = tracespec::internal::Site::current()) {
  return [f = std::move(f), options = std::move(options),
          site]<typename... Args>(const Args&... args) {
    const LocationScope location(site);
    return FromTree<R>(
        Quaxify(tracespec::internal::Erase<internal::Inside<Args>...>(f),
                options)({{ToTree(args)...}}));
  };
}

}  // namespace tracespec::quax

#endif  // REFERENCE_TYPED_QUAX_H_

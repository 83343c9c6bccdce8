// Values written in C++. Derive a struct from ArrayValue, and list its fields
// as tree/convert.h says. It needs a constructor without arguments.
//
// To override the default rule, give it a member
//   static Tree default_rule(const Primitive& primitive, const Trees&
//   operands);

#ifndef REFERENCE_QUAX_VALUE_STRUCT_H_
#define REFERENCE_QUAX_VALUE_STRUCT_H_

#include <concepts>
#include <string>
#include <typeinfo>

#include "reference/quax/value.h"
#include "reference/tree/convert.h"

namespace tracespec::quax {

namespace internal {
template <typename T>
class StructClass;
}  // namespace internal

struct Value {
  virtual ~Value() = default;

  // The type that the transforms see. It must depend on nothing but the fields'
  // types and the metadata.
  virtual Type aval() const = 0;
  // The value that it stands for, for primitives that have no rule. It may
  // throw instead.
  virtual Array materialise() const = 0;

  // For tree/convert.h.
  template <typename T>
  static Opaque node_class() {
    return Opaque(Rc<const OpaqueObject>(&internal::StructClass<T>::Get()));
  }
  static void RequireInstance(const Tree& tree, const Opaque& node_class);
};

// A Value whose aval is an array's type.
struct ArrayValue : Value {
  Shape shape() const { return aval().shape(); }
  DType dtype() const { return aval().dtype(); }
  int64_t ndim() const { return aval().ndim(); }
  int64_t size() const { return aval().size(); }
};

// Whether `tree` is a T, or of a class that derives from T.
template <std::derived_from<Value> T>
bool Is(const Tree& tree) {
  return ClassOf(tree) &&
         internal::StructClass<T>::Get().Includes(*ClassOf(tree));
}

namespace internal {

using DefaultFunction = Tree (*)(const Primitive&, const Trees&);
// Two are equal if their functions are.
Rc<const RuleBody> DefaultRuleOf(DefaultFunction function);
// For an abstract class.
[[noreturn]] void FailAbstract(const std::type_info& type);

// What stands in as the prototype of an abstract class.
template <typename Abstract>
struct Stub final : Abstract {
  Type aval() const override { FailAbstract(typeid(Abstract)); }
  Array materialise() const override { FailAbstract(typeid(Abstract)); }
};

template <typename T>
class StructClass final : public ValueClass {
 public:
  static const ValueClass& Get() {
    static const ValueClass& only = tracespec::MakeImmortal<StructClass>();
    return only;
  }

  Type Aval(const Tree& value) const override { return Read(value).aval(); }
  Array Materialise(const Tree& value) const override {
    return Read(value).materialise();
  }
  Rc<const RuleBody> default_rule() const override {
    if constexpr (requires { &T::default_rule; }) {
      return DefaultRuleOf(&T::default_rule);
    } else {
      return nullptr;
    }
  }

  bool Includes(const ValueClass& other) const override {
    return dynamic_cast<const T*>(&other.prototype()) != nullptr;
  }
  const Value& prototype() const override { return prototype_; }
  std::string Repr() const override { return NameOfClass(typeid(T)); }

 private:
  using Concrete = std::conditional_t<std::is_abstract_v<T>, Stub<T>, T>;

  static Concrete Read(const Tree& value) {
    if constexpr (std::is_abstract_v<T>) {
      return {};
    } else {
      return FromTree<T>(value);
    }
  }

  Concrete prototype_;
};

}  // namespace internal

}  // namespace tracespec::quax

#endif  // REFERENCE_QUAX_VALUE_STRUCT_H_

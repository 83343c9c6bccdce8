// The one way in which the reference holds a user's object.

#ifndef REFERENCE_CORE_OPAQUE_H_
#define REFERENCE_CORE_OPAQUE_H_

#include <concepts>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <typeinfo>
#include <utility>

#include "reference/base/counted.h"

namespace tracespec {

class Array;

// What the reference may ask of a callable, a static argument, a parameter or
// pytree metadata. By default an object equals only itself.
class OpaqueObject : public Counted {
 public:
  // std::nullopt if the object is unhashable.
  virtual std::optional<size_t> Hash() const;
  virtual bool Equals(const OpaqueObject& other) const {
    return this == &other;
  }
  // std::nullopt if the two cannot be ordered.
  virtual std::optional<bool> IsLess(const OpaqueObject& /*other*/) const {
    return std::nullopt;
  }
  virtual std::string Repr() const = 0;
  // What messages call its class, such as "str".
  virtual std::string TypeName() const = 0;
  // Its characters, if it is a string.
  virtual std::optional<std::string_view> text() const { return std::nullopt; }
  // Whether it can say where a batch lies: see BatchDim.
  virtual bool is_mapping_spec() const { return false; }
  // The array that the object stands for (a NumPy array, say, or a value of a
  // composite type), or a null one.
  virtual Array ToArray() const;
};

// A handle to an OpaqueObject. It may be empty.
class Opaque {
 public:
  Opaque() = default;
  explicit Opaque(Rc<const OpaqueObject> object) : object_(std::move(object)) {}
  // A string that compares by value.
  static Opaque String(std::string text);

  explicit operator bool() const { return static_cast<bool>(object_); }
  const OpaqueObject* operator->() const { return object_.get(); }
  const Rc<const OpaqueObject>& object() const { return object_; }
  template <typename T>
  const T* As() const {
    return dynamic_cast<const T*>(object_.get());
  }

  bool operator==(const Opaque& other) const;

 private:
  Rc<const OpaqueObject> object_;
};

// Without its namespaces.
std::string NameOfClass(const std::type_info& type);

namespace internal {
[[noreturn]] void FailUnbox(const Opaque& object, const std::type_info& wanted);
}  // namespace internal

// A C++ value as an object. It compares with ==, if T has that, and prints with
// ToString(), if T has that.
template <typename T>
struct Boxed final : OpaqueObject {
  explicit Boxed(T value) : value(std::move(value)) {}

  std::optional<size_t> Hash() const override { return typeid(T).hash_code(); }
  bool Equals(const OpaqueObject& other) const override {
    if constexpr (std::equality_comparable<T>) {
      const auto* that = dynamic_cast<const Boxed*>(&other);
      return that && value == that->value;
    } else {
      return this == &other;
    }
  }
  std::string Repr() const override {
    if constexpr (requires { value.ToString(); }) {
      return value.ToString();
    } else if constexpr (std::is_arithmetic_v<T>) {
      return std::to_string(value);
    } else {
      return TypeName();
    }
  }
  std::string TypeName() const override { return NameOfClass(typeid(T)); }

  T value;
};

template <typename T>
Opaque Box(T value) {
  return Opaque(MakeRc<Boxed<T>>(std::move(value)));
}

// Throws unless `object` came from Box<T>.
template <typename T>
const T& Unbox(const Opaque& object) {
  const auto* boxed = object.As<Boxed<T>>();
  if (!boxed) internal::FailUnbox(object, typeid(T));
  return boxed->value;
}

inline size_t HashCombine(size_t seed, size_t value) {
  return seed ^ (value + 0x9e3779b97f4a7c15 + (seed << 6) + (seed >> 2));
}

}  // namespace tracespec

#endif  // REFERENCE_CORE_OPAQUE_H_

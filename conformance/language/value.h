// Python values, and the protocol that every object implements. operations.h
// has the functions that apply it to any Value.

#ifndef CONFORMANCE_LANGUAGE_VALUE_H_
#define CONFORMANCE_LANGUAGE_VALUE_H_

#include <complex>
#include <concepts>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <typeinfo>
#include <utility>

#include "conformance/language/name.h"
#include "reference/core/counted.h"

namespace tracespec::language {

class Class;
class Iterator;
class Object;
struct Signature;

// None, a bool, an int, a float, or a shared Object. The default is None.
class Value {
 public:
  Value() = default;
  template <std::same_as<bool> T>
  Value(T value) : tag_(Tag::kBool), payload_{.integer = value} {}
  template <std::integral T>
    requires(!std::same_as<T, bool>)
  Value(T value)
      : tag_(Tag::kInt), payload_{.integer = static_cast<int64_t>(value)} {}
  template <std::floating_point T>
  Value(T value) : tag_(Tag::kFloat), payload_{.real = value} {}
  // `object` must be immortal or owned by an Rc.
  Value(const Object& object);
  template <typename T>
  Value(const Rc<T>& object) : Value(*object) {}

  // No value at all, which a program never sees: an argument that was left out,
  // an operator that does not apply, the end of an iterator.
  static Value Absent() { return Value(Tag::kAbsent); }

  Value(const Value& other);
  Value(Value&& other) noexcept
      : tag_(std::exchange(other.tag_, Tag::kNone)), payload_(other.payload_) {}
  Value& operator=(Value other) noexcept {
    std::swap(tag_, other.tag_);
    std::swap(payload_, other.payload_);
    return *this;
  }
  ~Value();

  bool is_absent() const { return tag_ == Tag::kAbsent; }
  bool is_none() const { return tag_ == Tag::kNone; }
  bool is_bool() const { return tag_ == Tag::kBool; }
  bool is_int() const { return tag_ == Tag::kInt; }  // False for a bool.
  bool is_integral() const { return is_int() || is_bool(); }
  bool is_float() const { return tag_ == Tag::kFloat; }
  bool is_real() const { return is_integral() || is_float(); }

  // These three check nothing; ToIndex, ToDouble and IsTrue convert.
  bool bool_value() const { return payload_.integer != 0; }
  int64_t int_value() const { return payload_.integer; }  // Also of a bool.
  double float_value() const { return payload_.real; }

  // Null unless the value is an object.
  Object* object() const {
    if (tag_ != Tag::kObject) return nullptr;
    // Otherwise GCC warns of a null object wherever a caller tests the result.
    if (!payload_.object) __builtin_unreachable();
    return payload_.object;
  }
  // Null unless the value is a T. One comparison if T is final.
  template <typename T>
  T* As() const;

  // For Counted::VisitChildren.
  void Visit(ChildVisitor& visit) const;

 private:
  enum class Tag : uint8_t { kNone, kAbsent, kBool, kInt, kFloat, kObject };
  union Payload {
    int64_t integer;
    double real;
    Object* object;
  };

  explicit Value(Tag tag) : tag_(tag) {}

  Tag tag_ = Tag::kNone;
  Payload payload_ = {.integer = 0};
};

struct Keyword {
  Name name;
  Value value;
};

// The arguments of one call. The caller owns them, and no keyword repeats.
struct Arguments {
  std::span<const Value> positional;
  std::span<const Keyword> keywords;
};

enum class UnaryOp : uint8_t { kNegative, kPositive, kInvert, kAbs };

enum class BinaryOp : uint8_t {
  kAdd,
  kSubtract,
  kMultiply,
  kDivide,
  kFloorDivide,
  kModulo,
  kPower,
  kMatMul,
  kAnd,
  kOr,
  kXor,
};

enum class CompareOp : uint8_t {
  kEqual,
  kNotEqual,
  kLess,
  kLessEqual,
  kGreater,
  kGreaterEqual,
};

// Each default does what Python does for an object without the special method,
// which is mostly to raise TypeError. A subclass that holds Values reports them
// in VisitChildren, so that cycles through it can be collected.
class Object : public Counted {
 public:
  // What type() gives. It supplies the object's methods and properties.
  virtual const Class& type() const = 0;
  // What `is` compares.
  virtual const void* identity() const { return this; }

  virtual Value Invoke(const Arguments& arguments);
  virtual bool IsCallable() const { return false; }
  // A place where native code may keep something for as long as this object
  // lives, or null if it has none.
  virtual Rc<const Counted>* attachment() const { return nullptr; }
  // Nothing if the parameters are not known.
  virtual std::optional<Signature> GetSignature() const;

  // Absent if there is no such attribute. The default looks in type().
  virtual Value FindAttribute(Name name) const;
  virtual void StoreAttribute(Name name, const Value& value);
  // What this object gives as an attribute of the class `owner`, read from
  // `instance` (absent if read from the class). A function returns BindMethod.
  virtual Value BindTo(const Value& instance, const Class& owner) const;

  // An index may be a Slice, Ellipsis() or a Tuple.
  virtual Value Subscript(const Value& index) const;
  virtual void StoreItem(const Value& index, const Value& value);
  virtual int64_t Length() const;
  virtual Rc<Iterator> MakeIterator() const;
  // The default counts down from Length() through Subscript().
  virtual Rc<Iterator> MakeReverseIterator() const;
  // The default iterates.
  virtual bool HasItem(const Value& item) const;

  virtual bool AsBool() const { return true; }
  virtual int64_t AsIndex() const;
  virtual int64_t AsInt() const;
  virtual double AsDouble() const;
  // The default is AsDouble().
  virtual std::complex<double> AsComplex() const;
  // `digits` is None for round(x).
  virtual Value Round(const Value& digits) const;

  // The operators return Absent where Python's return NotImplemented. Then the
  // right operand is asked, with `reflected` set or the comparison mirrored.
  virtual Value Unary(UnaryOp op) const;
  virtual Value Binary(BinaryOp op, const Value& other, bool reflected) const;
  virtual Value InPlace(BinaryOp op, const Value& other);
  // May return any value. The default answers == and != from Equals().
  virtual Value Compare(CompareOp op, const Value& other) const;
  virtual bool Equals(const Value& other) const;
  // Nothing if the object is unhashable.
  virtual std::optional<int64_t> Hash() const;

  virtual std::string Repr() const;
  virtual std::string Str() const { return Repr(); }
  // What f"{x:spec}" gives.
  virtual std::string FormatWith(std::string_view spec) const;

  // `with`. Exit gets the exception or None, and returns true to swallow it.
  // A native object also gets None when a refusal passes through.
  virtual Value Enter();
  virtual bool Exit(const Value& exception);

  // isinstance(candidate, this), for an object that acts as a class.
  virtual bool HasInstance(const Value& candidate) const;
  // Whether it has HasInstance, and so may be a side of `A | B`.
  virtual bool ActsAsClass() const { return false; }
};

class Iterator : public Object {
 public:
  // Absent once there are no more items.
  virtual Value Next() = 0;

  const Class& type() const override;
  Rc<Iterator> MakeIterator() const final;
};

inline Value::Value(const Object& object)
    : tag_(Tag::kObject), payload_{.object = const_cast<Object*>(&object)} {
  object.Retain();
}

inline Value::Value(const Value& other)
    : tag_(other.tag_), payload_(other.payload_) {
  if (tag_ == Tag::kObject) payload_.object->Retain();
}

inline Value::~Value() {
  if (tag_ == Tag::kObject) payload_.object->Release();
}

template <typename T>
T* Value::As() const {
  if (tag_ != Tag::kObject) return nullptr;
  Object* const object = payload_.object;
  if constexpr (std::is_final_v<T>) {
    return &typeid(*object) == &typeid(T) ? static_cast<T*>(object) : nullptr;
  } else {
    return dynamic_cast<T*>(object);
  }
}

inline void Value::Visit(ChildVisitor& visit) const {
  if (tag_ == Tag::kObject) visit.Visit(*payload_.object);
}

}  // namespace tracespec::language

#endif  // CONFORMANCE_LANGUAGE_VALUE_H_

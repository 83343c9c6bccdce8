#include "conformance/language/value.h"

#include "conformance/language/class.h"
#include "conformance/language/iterators.h"
#include "conformance/language/operations.h"
#include "conformance/language/signature.h"
#include "reference/core/error.h"
#include "reference/core/format.h"

namespace tracespec::language {
namespace {

[[noreturn]] void Fail(const Object& object, std::string_view complaint) {
  throw TypeError(Format("'{}' object {}", object.type().name(), complaint));
}

}  // namespace

Value Object::Invoke(const Arguments& /*arguments*/) {
  Fail(*this, "is not callable");
}

std::optional<Signature> Object::GetSignature() const { return std::nullopt; }

Value Object::FindAttribute(Name name) const {
  return type().ReadAttribute(*this, name);
}

void Object::StoreAttribute(Name name, const Value& /*value*/) {
  // What stands for a Python function here takes attributes there.
  if (IsCallable()) {
    throw Unsupported(
        Format("assigning an attribute of a '{}' object", type().name()));
  }
  if (type().Lookup(name)) throw AttributeError("can't set attribute");
  throw AttributeError(
      Format("'{}' object has no attribute '{}'", type().name(), name.text()));
}

Value Object::BindTo(const Value& /*instance*/, const Class& /*owner*/) const {
  return *this;
}

Value Object::Subscript(const Value& /*index*/) const {
  Fail(*this, "is not subscriptable");
}

void Object::StoreItem(const Value& /*index*/, const Value& /*value*/) {
  Fail(*this, "does not support item assignment");
}

int64_t Object::Length() const {
  throw TypeError(Format("object of type '{}' has no len()", type().name()));
}

Rc<Iterator> Object::MakeIterator() const { Fail(*this, "is not iterable"); }

Rc<Iterator> Object::MakeReverseIterator() const {
  return IterateBackwards(*this);
}

bool Object::HasItem(const Value& item) const {
  const Rc<Iterator> iterator = MakeIterator();
  for (Value next; !(next = iterator->Next()).is_absent();) {
    if (AreEqual(next, item)) return true;
  }
  return false;
}

int64_t Object::AsIndex() const {
  Fail(*this, "cannot be interpreted as an integer");
}

int64_t Object::AsInt() const {
  throw TypeError(
      Format("int() argument must be a string, a bytes-like object or a real "
             "number, not '{}'",
             type().name()));
}

double Object::AsDouble() const {
  throw TypeError(Format("must be real number, not {}", type().name()));
}

std::complex<double> Object::AsComplex() const { return AsDouble(); }

Value Object::Round(const Value& /*digits*/) const {
  throw TypeError(
      Format("type {} doesn't define __round__ method", type().name()));
}

Value Object::Unary(UnaryOp /*op*/) const { return Value::Absent(); }

Value Object::Binary(BinaryOp /*op*/, const Value& /*other*/,
                     bool /*reflected*/) const {
  return Value::Absent();
}

Value Object::InPlace(BinaryOp /*op*/, const Value& /*other*/) {
  return Value::Absent();
}

Value Object::Compare(CompareOp op, const Value& other) const {
  const bool asks_equality =
      op == CompareOp::kEqual || op == CompareOp::kNotEqual;
  // On "not equal", the other side gets its say.
  if (!asks_equality || !Equals(other)) return Value::Absent();
  return op == CompareOp::kEqual;
}

bool Object::Equals(const Value& other) const {
  return other.object() && other.object()->identity() == identity();
}

std::optional<int64_t> Object::Hash() const {
  return reinterpret_cast<intptr_t>(identity()) >> 4;
}

std::string Object::Repr() const {
  return Format("<{} object at {}>", type().FullName(), identity());
}

std::string Object::FormatWith(std::string_view spec) const {
  if (spec.empty()) return Str();
  throw TypeError(Format("unsupported format string passed to {}.__format__",
                         type().name()));
}

Value Object::Enter() {
  Fail(*this, "does not support the context manager protocol");
}

bool Object::Exit(const Value& /*exception*/) { return false; }

bool Object::HasInstance(const Value& /*candidate*/) const {
  throw TypeError(
      "isinstance() arg 2 must be a type, a tuple of types, or a union");
}

const Class& Iterator::type() const {
  static const Class& type = Class::Native("iterator");
  return type;
}

Rc<Iterator> Iterator::MakeIterator() const {
  return Rc<Iterator>(const_cast<Iterator*>(this));
}

}  // namespace tracespec::language

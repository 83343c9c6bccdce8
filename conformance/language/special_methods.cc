#include "conformance/language/special_methods.h"

#include "conformance/language/class.h"
#include "conformance/language/containers.h"
#include "conformance/language/operations.h"
#include "conformance/language/stack.h"
#include "reference/core/error.h"
#include "reference/core/format.h"

namespace tracespec::language {
namespace {

std::span<const Name> SpecialNames() {
  static const Name kNames[] = {"__init__", "__post_init__", "__call__",
                                "__eq__",   "__hash__",      "__repr__",
                                "__str__",  "__enter__",     "__exit__"};
  return kNames;
}

}  // namespace

Name NameOf(Special special) {
  return SpecialNames()[static_cast<int>(special)];
}

void CheckClassAttributeName(Name name) {
  if (!name.is_special()) return;
  for (const Name special : SpecialNames()) {
    if (name == special) return;
  }
  throw Unsupported(Format("defining {} in a class", name.text()));
}

bool DefinesSpecial(const Object& self, Special special) {
  return self.type().Lookup(NameOf(special)) != nullptr;
}

Value FindSpecial(const Object& self, Special special) {
  // The method may be the object itself, and then no Python frame counts depth.
  CheckStackRoom();
  const Value* method = self.type().Lookup(NameOf(special));
  return method ? self.type().Bind(*method, self) : Value::Absent();
}

Value CompareBySpecial(const Object& self, CompareOp op, const Value& other) {
  if (op != CompareOp::kEqual && op != CompareOp::kNotEqual) {
    return Value::Absent();
  }
  Value result = Call(FindSpecial(self, Special::kEq), {other});
  if (Is(result, NotImplemented())) return Value::Absent();
  return op == CompareOp::kEqual ? result : !IsTrue(result);
}

std::optional<int64_t> HashBySpecial(const Object& self) {
  const Value method = FindSpecial(self, Special::kHash);
  if (method.is_none()) return std::nullopt;
  const Value hash = Call(method, Arguments());
  if (!hash.is_integral()) {
    throw TypeError("__hash__ method should return an integer");
  }
  return hash.int_value() == -1 ? -2 : hash.int_value();
}

std::string TextBySpecial(const Object& self, Special special) {
  const Value text = Call(FindSpecial(self, special), Arguments());
  if (const String* string = text.As<String>()) return string->text();
  throw TypeError(Format("{} returned non-string (type {})",
                         NameOf(special).text(), TypeNameOf(text)));
}

}  // namespace tracespec::language

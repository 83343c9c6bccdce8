// The special methods that a program's class may define.

#ifndef CONFORMANCE_LANGUAGE_SPECIAL_METHODS_H_
#define CONFORMANCE_LANGUAGE_SPECIAL_METHODS_H_

#include <cstdint>
#include <optional>
#include <string>

#include "conformance/language/value.h"

namespace tracespec::language {

enum class Special : uint8_t {
  kInit,
  kPostInit,
  kCall,
  kEq,
  kHash,
  kRepr,
  kStr,
  kEnter,
  kExit,
};

Name NameOf(Special special);
// Refuses any other `__name__`, which Python might call and this would not.
void CheckClassAttributeName(Name name);

bool DefinesSpecial(const Object& self, Special special);
// Bound to `self`. Absent if its class does not define it.
Value FindSpecial(const Object& self, Special special);

// Each of these needs its method to be defined.
Value CompareBySpecial(const Object& self, CompareOp op, const Value& other);
std::optional<int64_t> HashBySpecial(const Object& self);
std::string TextBySpecial(const Object& self, Special special);

}  // namespace tracespec::language

#endif  // CONFORMANCE_LANGUAGE_SPECIAL_METHODS_H_

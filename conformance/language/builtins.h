// The names that a program has without importing them, and the plain modules.

#ifndef CONFORMANCE_LANGUAGE_BUILTINS_H_
#define CONFORMANCE_LANGUAGE_BUILTINS_H_

#include "conformance/language/value.h"

namespace tracespec::language {

class ModuleRegistry;

// Null if the language has no such built-in.
const Value* FindBuiltin(Name name);
// Refuses a name that is a built-in of Python but not of the language.
void RefuseIfUnbuiltBuiltin(Name name);

void AddStandardModules(ModuleRegistry& registry);

}  // namespace tracespec::language

#endif  // CONFORMANCE_LANGUAGE_BUILTINS_H_

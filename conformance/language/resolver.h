// Python's scoping rules, applied once so that running needs no lookups.

#ifndef CONFORMANCE_LANGUAGE_RESOLVER_H_
#define CONFORMANCE_LANGUAGE_RESOLVER_H_

#include "conformance/language/ast.h"

namespace tracespec::language {

// Gives every variable its slot and every scope its layout. Throws Refusal for
// a misplaced `global` or `nonlocal`.
void ResolveNames(ast::Program& program);

}  // namespace tracespec::language

#endif  // CONFORMANCE_LANGUAGE_RESOLVER_H_

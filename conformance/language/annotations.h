// The objects that annotations are made of.

#ifndef CONFORMANCE_LANGUAGE_ANNOTATIONS_H_
#define CONFORMANCE_LANGUAGE_ANNOTATIONS_H_

#include <vector>

#include "conformance/language/value.h"

namespace tracespec::language {

// `a | b`. Absent unless each is None or acts as a class.
Value MakeUnion(const Value& a, const Value& b);
// The alternatives of a union; of any other annotation, just itself.
std::vector<Value> AlternativesOf(const Value& annotation);

// What `list[int]` gives.
Value MakeGenericAlias(const Class& origin, const Value& parameters);

// typing.Any.
const Class& AnyClass();

}  // namespace tracespec::language

#endif  // CONFORMANCE_LANGUAGE_ANNOTATIONS_H_

// range, and the built-in classes that wrap iterators.

#ifndef CONFORMANCE_LANGUAGE_ITERATORS_H_
#define CONFORMANCE_LANGUAGE_ITERATORS_H_

#include <cstdint>

#include "conformance/language/value.h"

namespace tracespec::language {

const Class& EnumerateClass();
const Class& MapClass();
const Class& ReversedClass();
const Class& ZipClass();

// Counts down through anything that has a length and takes an index.
Rc<Iterator> IterateBackwards(const Object& sequence);

// len(range(start, stop, step)).
int64_t CountSteps(int64_t start, int64_t stop, int64_t step);

}  // namespace tracespec::language

#endif  // CONFORMANCE_LANGUAGE_ITERATORS_H_

// Reading an array's numbers on the host, which tracing may forbid.

#ifndef REFERENCE_CORE_CONCRETE_H_
#define REFERENCE_CORE_CONCRETE_H_

#include <cstdint>
#include <string_view>

#include "reference/core/array.h"
#include "reference/rules/rules.h"

namespace tracespec {

// The numbers behind `x`. Differentiation leaves them visible; staging and
// batching do not, and then `rule` is broken. `use` names what needed them.
Array Concrete(const Array& x, Rule rule, std::string_view use);
// As Concrete, but gives a null array where that would throw.
Array ConcreteOrNull(const Array& x);
// For a use that would silently lose a derivative: refuses every tracer.
void RequireUntraced(const Array& x, Rule rule, std::string_view use);

// Python's conversions.
bool ToBool(const Array& x);
int64_t ToInt(const Array& x);
double ToFloat(const Array& x);
Scalar ToComplex(const Array& x);
// An integer for a count or a position. A tracer breaks `rule`.
int64_t ToIndex(const Array& x, Rule rule = Rule::kTracerToIndex,
                std::string_view use = "an integer");

}  // namespace tracespec

#endif  // REFERENCE_CORE_CONCRETE_H_

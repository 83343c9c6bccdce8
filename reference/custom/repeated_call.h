// A shortcut. Within one gradient, a custom_jvp function is mostly called again
// and again on the same types of array, and would make the same primitive.

#ifndef REFERENCE_CUSTOM_REPEATED_CALL_H_
#define REFERENCE_CUSTOM_REPEATED_CALL_H_

#include <optional>

#include "reference/custom/custom_jvp.h"

namespace tracespec {

// Keeps it only if nothing but its arguments' types and the context chose
// `primitive`, which must own `function`.
void RememberCall(const CustomJvpFunction& function, const FlatCall& call,
                  Rc<const Primitive> primitive, const TreeDef& result);

// The result, if the call is like one that was kept.
std::optional<Tree> TryRepeatedCall(const CustomJvpFunction& function,
                                    ArraySpan arguments);

}  // namespace tracespec

#endif  // REFERENCE_CUSTOM_REPEATED_CALL_H_

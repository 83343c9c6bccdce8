// Turning what a function captured into values that a custom rule can handle.

#ifndef REFERENCE_CUSTOM_CLOSURES_H_
#define REFERENCE_CUSTOM_CLOSURES_H_

#include "reference/tree/function.h"

namespace tracespec {

struct ConvertedClosure {
  Function function;  // It takes the arguments, and then `captured`.
  Arrays captured;
};

// Traces `f` on arguments like `examples`. The tracers that it captured become
// further arguments, if they could have a derivative.
ConvertedClosure ClosureConvert(const Function& f, const Trees& examples);

// A custom_vjp in one piece: `f` returns its value and a function, as an Opaque
// leaf, from the value's cotangent to those of the arguments.
// `with_logs`, that function returns them in a pair with None or a dict of
// logs.
Function CustomGradient(const Function& f, bool with_logs = false);

}  // namespace tracespec

#endif  // REFERENCE_CUSTOM_CLOSURES_H_

// Makes a program smaller while it still shows a difference.

#ifndef CONFORMANCE_FUZZ_SHRINK_H_
#define CONFORMANCE_FUZZ_SHRINK_H_

#include <functional>

#include "conformance/fuzz/term.h"

namespace tracespec::fuzz {

// The smallest program that it finds for which `is_telling` holds. It asks at
// most `attempts` times, and only about well-typed programs.
Term Shrink(Term program, const std::function<bool(const Term&)>& is_telling,
            int attempts);

}  // namespace tracespec::fuzz

#endif  // CONFORMANCE_FUZZ_SHRINK_H_

// Random well-typed programs under random stacks of transforms.

#ifndef CONFORMANCE_FUZZ_GENERATE_H_
#define CONFORMANCE_FUZZ_GENERATE_H_

#include <cstdint>

#include "conformance/fuzz/term.h"

namespace tracespec::fuzz {

// The same arguments give the same program.
Term Generate(uint64_t seed, uint64_t number);

}  // namespace tracespec::fuzz

#endif  // CONFORMANCE_FUZZ_GENERATE_H_

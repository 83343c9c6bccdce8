// Random well-typed programs under random stacks of transforms.

#ifndef CONFORMANCE_FUZZ_GENERATE_H_
#define CONFORMANCE_FUZZ_GENERATE_H_

#include <cstdint>

#include "conformance/fuzz/term.h"
#include "conformance/fuzz/vocabulary.h"

namespace tracespec::fuzz {

// The same numbers and vocabulary give the same program.
Term Generate(uint64_t seed, uint64_t number, Vocabulary& vocabulary);

// That program with one value of another type. Most such programs are
// ill-formed, though broadcasting and promotion rescue some.
Term GenerateMutated(uint64_t seed, uint64_t number, Vocabulary& vocabulary);

}  // namespace tracespec::fuzz

#endif  // CONFORMANCE_FUZZ_GENERATE_H_

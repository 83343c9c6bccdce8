// Programs that compute one thing in two ways, and so need no oracle.

#ifndef CONFORMANCE_FUZZ_LAWS_H_
#define CONFORMANCE_FUZZ_LAWS_H_

#include <cstdint>

#include "conformance/fuzz/trial.h"
#include "conformance/fuzz/vocabulary.h"

namespace tracespec::fuzz {

// It is a call of the law's helper, whose parts may be shrunk. It has no parts
// if the vocabulary allows no law.
Term GenerateLaw(uint64_t seed, uint64_t number, Vocabulary& vocabulary);

// `first` and `second` of the trial are the two sides of the law.
Trial TryLaw(const Term& program, runner::Implementation& implementation);

}  // namespace tracespec::fuzz

#endif  // CONFORMANCE_FUZZ_LAWS_H_

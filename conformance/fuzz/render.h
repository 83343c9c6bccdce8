// Writes a term as a case file.

#ifndef CONFORMANCE_FUZZ_RENDER_H_
#define CONFORMANCE_FUZZ_RENDER_H_

#include <string>

#include "conformance/fuzz/term.h"

namespace tracespec::fuzz {

// The file has one case, called `program`.
std::string Render(const Term& program, bool in_64_bits = false);

}  // namespace tracespec::fuzz

#endif  // CONFORMANCE_FUZZ_RENDER_H_

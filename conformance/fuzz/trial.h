// Runs one program on two implementations, and decides whether they differ.

#ifndef CONFORMANCE_FUZZ_TRIAL_H_
#define CONFORMANCE_FUZZ_TRIAL_H_

#include <string>
#include <vector>

#include "conformance/fuzz/term.h"
#include "conformance/runner/corpus/implementation.h"

namespace tracespec::fuzz {

struct Trial {
  enum class Result {
    kAgree,
    kRounding,  // They agree in 64 bits, and the program magnifies errors.
    kRejected,  // By both, alike.
    kUnsupported,
    kDiffer,
  };

  Result result;
  // What kind of difference it is, which shrinking must keep.
  std::string symptom;
  std::string first;  // What each did.
  std::string second;
};

// What each implementation makes of the one case in `source`.
std::vector<runner::Outcome> RunSource(
    const std::string& source,
    const std::vector<runner::Implementation*>& implementations);

// The greatest gap between two elements. It is infinite if just one is a NaN.
double Distance(const std::vector<double>& some,
                const std::vector<double>& others);
// The greatest finite magnitude, and at least 1.
double ScaleOf(const std::vector<double>& numbers);

// If both reject the program, they must do so with the same class of error.
Trial Try(const Term& program, runner::Implementation& first,
          runner::Implementation& second);

}  // namespace tracespec::fuzz

#endif  // CONFORMANCE_FUZZ_TRIAL_H_

// Runs one program on two implementations, and decides whether they differ.

#ifndef CONFORMANCE_FUZZ_TRIAL_H_
#define CONFORMANCE_FUZZ_TRIAL_H_

#include <string>

#include "conformance/fuzz/term.h"
#include "conformance/runner/corpus/implementation.h"

namespace tracespec::fuzz {

struct Trial {
  enum class Result {
    kAgree,
    kRounding,  // They agree in 64 bits, and the program magnifies errors.
    kBothReject,
    kUnsupported,
    kDiffer,
  };

  Result result;
  // What kind of difference it is, which shrinking must keep.
  std::string symptom;
  std::string first;  // What each did.
  std::string second;
};

Trial Try(const Term& program, runner::Implementation& first,
          runner::Implementation& second);

}  // namespace tracespec::fuzz

#endif  // CONFORMANCE_FUZZ_TRIAL_H_

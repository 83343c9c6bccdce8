// Excuses the failures that an implementation has declared.

#ifndef CONFORMANCE_RUNNER_GRADING_DECLARED_LACKS_H_
#define CONFORMANCE_RUNNER_GRADING_DECLARED_LACKS_H_

#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include "conformance/runner/corpus/case.h"
#include "conformance/runner/corpus/golden.h"
#include "conformance/runner/corpus/implementation.h"
#include "conformance/runner/grading/compare.h"

namespace tracespec::runner {

// Decides whether a declaration accounts for a failure. Every case is run
// whatever is declared, and only a failure of the very kind that the
// declaration foretells is excused, so that it can't hide another.
class DeclaredLacks {
 public:
  // What the implementation lacks for the case, which has failed with
  // `outcome`.
  std::optional<std::string> Behind(const Case& test, const Golden& golden,
                                    const Outcome& outcome, const Identity& who,
                                    Criteria criteria);

 private:
  bool ReferencePasses(Case test, const Golden& golden, int devices);

  std::mutex mutex_;
  std::unique_ptr<Implementation> reference_;  // Started on first use.
};

}  // namespace tracespec::runner

#endif  // CONFORMANCE_RUNNER_GRADING_DECLARED_LACKS_H_

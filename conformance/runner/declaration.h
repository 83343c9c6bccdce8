// What an implementation says that it lacks, or does in its own way.

#ifndef CONFORMANCE_RUNNER_DECLARATION_H_
#define CONFORMANCE_RUNNER_DECLARATION_H_

#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include "conformance/runner/golden.h"
#include "conformance/runner/implementation.h"
#include "conformance/runner/json.h"
#include "conformance/runner/verdict.h"

namespace tracespec::runner {

// The fields that a handshake and the results share. Reading throws JsonError.
void ReadDeclaration(const Json& json, Identity& who);
void WriteDeclaration(const Identity& who, Json& json);
// For people, as in "gpu; 1 device". Empty if nothing is declared.
std::string DescribeDeclaration(const Identity& who);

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

#endif  // CONFORMANCE_RUNNER_DECLARATION_H_

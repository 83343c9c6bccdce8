// Finds the cases of a file, without running it.

#ifndef CONFORMANCE_RUNNER_CORPUS_DISCOVER_H_
#define CONFORMANCE_RUNNER_CORPUS_DISCOVER_H_

#include <deque>
#include <map>
#include <string>
#include <string_view>

#include "conformance/runner/corpus/case.h"
#include "conformance/runner/support/json.h"

namespace tracespec::runner {

// The rules that the files of one corpus declare.
class OwnRules {
 public:
  // Throws InputError if an id is taken.
  void Declare(const Json& outline, const std::string& shown_path);
  const RuleInfo* Find(std::string_view id) const;

 private:
  std::deque<std::string> texts_;  // The rules point into these.
  std::map<std::string_view, RuleInfo> rules_;
};

// Fills in the cases and definitions of `file`, which must not move afterwards.
// A mistake in one case's declaration is stored in that case. Any other throws
// InputError, with `shown_path` and a line.
void DiscoverCases(CaseFile& file, const std::string& shown_path);
// The same, given what ReadOutline says of the file.
void DiscoverCases(CaseFile& file, const std::string& shown_path,
                   const Json& outline, const OwnRules& own);

}  // namespace tracespec::runner

#endif  // CONFORMANCE_RUNNER_CORPUS_DISCOVER_H_

// A folder of case files, with their goldens and snapshots.

#ifndef CONFORMANCE_RUNNER_CORPUS_CORPUS_H_
#define CONFORMANCE_RUNNER_CORPUS_CORPUS_H_

#include <deque>
#include <map>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

#include "conformance/runner/corpus/case.h"
#include "conformance/runner/corpus/discover.h"
#include "conformance/runner/corpus/golden.h"
#include "conformance/runner/corpus/snapshot.h"
#include "conformance/runner/support/files.h"

namespace tracespec::runner {

// Cases in the order of their corpus.
using Selection = std::vector<const Case*>;

class Corpus {
 public:
  // Finds the cases, or throws InputError. `root` is the folder's path.
  Corpus(std::string root, Files files);
  static Corpus Read(const std::string& directory);
  Corpus(const Corpus&) = delete;
  Corpus& operator=(const Corpus&) = delete;

  std::string PathOf(std::string_view stem, std::string_view suffix) const;
  const Selection& cases() const { return cases_; }
  // Null if there is no such case file.
  const CaseFile* FindFile(std::string_view stem) const;
  // AREA/FILE for each file whose name ends in `suffix`.
  std::vector<std::string> Stems(std::string_view suffix) const;

  // Empty if there is no such file. These throw InputError for a damaged one.
  const Goldens& GoldensOf(const std::string& stem) const;
  const Snapshots& SnapshotsOf(const std::string& stem) const;

  // Among the built-in rules and its own. Null if none has that id.
  const RuleInfo* FindRule(std::string_view id) const;

  // The accepted case that shows the fix for `rejected`: of all that fix its
  // rule, the most alike. Null if there is none.
  const Case* TwinOf(const Case& rejected) const;

 private:
  std::string root_;
  Files files_;
  OwnRules own_rules_;
  std::deque<CaseFile> case_files_;
  Selection cases_;
  std::map<const RuleInfo*, Selection> fixes_;
  // Parsed on first use, so that a filtered run reads little.
  mutable std::mutex parsing_;
  mutable std::map<std::string, Goldens> goldens_;
  mutable std::map<std::string, Snapshots> snapshots_;
};

}  // namespace tracespec::runner

#endif  // CONFORMANCE_RUNNER_CORPUS_CORPUS_H_

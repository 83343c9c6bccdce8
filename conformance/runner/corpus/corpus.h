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
  // It starts in the default edition. A selection made earlier is out of date.
  void ChooseEdition(const Edition& edition);
  const Edition& edition() const { return *edition_; }
  // Those that hold in the chosen edition.
  const Selection& cases() const { return cases_; }
  const Selection& cases_of_all_editions() const { return all_cases_; }
  // A digest of the cases and their goldens, whatever their line endings.
  std::string Version() const;
  // Those in which a case breaks the rule, or all if it has no case.
  std::vector<const Edition*> EditionsOf(const RuleInfo& rule) const;
  // Null if there is no such case file.
  const CaseFile* FindFile(std::string_view stem) const;
  // AREA/FILE for each file whose name ends in `suffix`.
  std::vector<std::string> Stems(std::string_view suffix) const;

  // Empty if there is no such file. These throw InputError for a damaged one.
  // GoldensOf gives the base, with the chosen edition's overlay on top.
  const Goldens& GoldensOf(const std::string& stem) const;
  const Goldens& StoredGoldens(const std::string& stem,
                               std::string_view suffix) const;
  const Snapshots& SnapshotsOf(const std::string& stem) const;

  // Among the built-in rules and its own. Null if none has that id.
  const RuleInfo* FindRule(std::string_view id) const;

  // The accepted case that shows the fix for `rejected`: of all that fix its
  // rule in its edition, the most alike. Null if there is none.
  const Case* TwinOf(const Case& rejected) const;

 private:
  std::string root_;
  Files files_;
  OwnRules own_rules_;
  std::deque<CaseFile> case_files_;
  const Edition* edition_ = nullptr;
  Selection all_cases_;
  Selection cases_;
  std::map<const RuleInfo*, Selection> fixes_;
  // Parsed on first use, so that a filtered run reads little.
  mutable std::mutex parsing_;
  mutable std::map<std::string, Goldens> stored_;    // By the file's path.
  mutable std::map<std::string, Goldens> overlaid_;  // By the overlay's path.
  mutable std::map<std::string, Snapshots> snapshots_;
};

}  // namespace tracespec::runner

#endif  // CONFORMANCE_RUNNER_CORPUS_CORPUS_H_

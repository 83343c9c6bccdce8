#include "conformance/runner/corpus/corpus.h"

#include <algorithm>
#include <cstdlib>
#include <nlohmann/json.hpp>
#include <tuple>
#include <utility>

#include "conformance/runner/corpus/discover.h"
#include "conformance/runner/corpus/reader.h"
#include "reference/base/format.h"

namespace tracespec::runner {
namespace {

// Less for a twin that is more like `rejected`. A twin is usually written
// right below the case that it fixes.
auto Distance(const Case& rejected, const Case& twin) {
  const int lines_below = twin.function.def_line - rejected.function.def_line;
  const auto shared_labels =
      std::ranges::count_if(twin.labels, [&](const auto& label) {
        return std::ranges::count(rejected.labels, label) > 0;
      });
  return std::tuple(twin.file != rejected.file, twin.config != rejected.config,
                    lines_below < 0, std::abs(lines_below), -shared_labels);
}

}  // namespace

Corpus::Corpus(std::string root, Files files)
    : root_(std::move(root)), files_(std::move(files)) {
  // One file may declare a rule that an earlier one uses.
  std::vector<Json> outlines;
  for (std::string& stem : Stems(kCaseSuffix)) {
    CaseFile& file = case_files_.emplace_back(std::move(stem));
    file.source = std::move(files_.at(file.path()));
    const std::string path = PathOf(file.stem, kCaseSuffix);
    own_rules_.Declare(outlines.emplace_back(ReadOutline(file, path)), path);
  }
  for (size_t i = 0; i < outlines.size(); ++i) {
    CaseFile& file = case_files_[i];
    DiscoverCases(file, PathOf(file.stem, kCaseSuffix), outlines[i],
                  own_rules_);
    for (const Case& test : file.cases) {
      cases_.push_back(&test);
      for (const RuleInfo* rule : test.fixes) fixes_[rule].push_back(&test);
    }
  }
  if (cases_.empty()) throw InputError(Format("{} has no cases", root_));
}

Corpus Corpus::Read(const std::string& directory) {
  return {directory, ReadCorpusFiles(directory)};
}

std::string Corpus::PathOf(std::string_view stem,
                           std::string_view suffix) const {
  return Format("{}{}{}{}", root_, root_.ends_with('/') ? "" : "/", stem,
                suffix);
}

const CaseFile* Corpus::FindFile(std::string_view stem) const {
  const auto found = std::ranges::find(case_files_, stem, &CaseFile::stem);
  return found == case_files_.end() ? nullptr : &*found;
}

std::vector<std::string> Corpus::Stems(std::string_view suffix) const {
  std::vector<std::string> stems;
  for (const auto& [path, contents] : files_) {
    if (path.ends_with(suffix)) {
      stems.push_back(path.substr(0, path.size() - suffix.size()));
    }
  }
  return stems;
}

const Goldens& Corpus::GoldensOf(const std::string& stem) const {
  const std::lock_guard lock(parsing_);
  const auto file = files_.find(Format("{}{}", stem, kGoldenSuffix));
  if (file != files_.end() && !goldens_.contains(stem)) {
    goldens_.emplace(stem,
                     ParseGoldens(file->second, PathOf(stem, kGoldenSuffix)));
  }
  return goldens_[stem];
}

const Snapshots& Corpus::SnapshotsOf(const std::string& stem) const {
  const std::lock_guard lock(parsing_);
  const auto file = files_.find(Format("{}{}", stem, kSnapshotSuffix));
  if (file != files_.end() && !snapshots_.contains(stem)) {
    snapshots_.emplace(
        stem, ParseSnapshots(file->second, PathOf(stem, kSnapshotSuffix)));
  }
  return snapshots_[stem];
}

const RuleInfo* Corpus::FindRule(std::string_view id) const {
  const RuleInfo* own = own_rules_.Find(id);
  return own ? own : tracespec::FindRule(id);
}

const Case* Corpus::TwinOf(const Case& rejected) const {
  const auto twins = fixes_.find(rejected.rule);
  if (twins == fixes_.end()) return nullptr;
  return std::ranges::min(twins->second, {}, [&](const Case* twin) {
    return Distance(rejected, *twin);
  });
}

}  // namespace tracespec::runner

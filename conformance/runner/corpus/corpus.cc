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
  // The build has read the built-in corpus already.
  const auto read = files_.extract("outlines.json");
  Json known = read ? ParseJson(read.mapped()) : Json::object();
  // One file may declare a rule that an earlier one uses.
  std::vector<Json> outlines;
  for (std::string& stem : Stems(kCaseSuffix)) {
    CaseFile& file = case_files_.emplace_back(std::move(stem));
    file.source = std::move(files_.at(file.path()));
    const std::string path = PathOf(file.stem, kCaseSuffix);
    outlines.push_back(read ? std::move(known.at(file.path()))
                            : ReadOutline(file, path));
    own_rules_.Declare(outlines.back(), path);
  }
  for (size_t i = 0; i < outlines.size(); ++i) {
    CaseFile& file = case_files_[i];
    DiscoverCases(file, PathOf(file.stem, kCaseSuffix), outlines[i],
                  own_rules_);
    for (const Case& test : file.cases) {
      all_cases_.push_back(&test);
      for (const RuleInfo* rule : test.fixes) fixes_[rule].push_back(&test);
    }
  }
  if (all_cases_.empty()) throw InputError(Format("{} has no cases", root_));
  ChooseEdition(DefaultEdition());
}

void Corpus::ChooseEdition(const Edition& edition) {
  edition_ = &edition;
  for (CaseFile& file : case_files_) file.edition = &edition;
  cases_ = all_cases_;
  std::erase_if(cases_,
                [&](const Case* test) { return !test->HoldsIn(edition); });
}

std::string Corpus::Version() const {
  // FNV-1a, since std::hash may differ from one build to the next.
  uint64_t digest = 0xcbf29ce484222325;
  const auto add = [&](std::string_view text) {
    if (text.starts_with("\uFEFF")) text.remove_prefix(3);
    for (const unsigned char c : text) {
      if (c != '\r') digest = (digest ^ c) * 0x100000001b3;
    }
  };
  for (const CaseFile& file : case_files_) {
    add(file.stem);
    add(file.source);
  }
  for (const auto& [path, text] : files_) {
    if (path.ends_with(".json")) add(text);
  }
  return Format("{:012x}", digest >> 16);
}

std::vector<const Edition*> Corpus::EditionsOf(const RuleInfo& rule) const {
  Selection breaking = all_cases_;
  std::erase_if(breaking,
                [&](const Case* test) { return test->rule != &rule; });
  std::vector<const Edition*> editions;
  for (const Edition& edition : AllEditions()) {
    const auto holds = [&](const Case* test) { return test->HoldsIn(edition); };
    if (breaking.empty() || std::ranges::any_of(breaking, holds))
      editions.push_back(&edition);
  }
  return editions;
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

const Goldens& Corpus::StoredGoldens(const std::string& stem,
                                     std::string_view suffix) const {
  const std::lock_guard lock(parsing_);
  const std::string path = Format("{}{}", stem, suffix);
  const auto file = files_.find(path);
  if (file != files_.end() && !stored_.contains(path))
    stored_.emplace(path, ParseGoldens(file->second, PathOf(stem, suffix)));
  return stored_[path];
}

const Goldens& Corpus::GoldensOf(const std::string& stem) const {
  const std::string suffix = OverlaySuffix(edition_->name);
  const Goldens& base = StoredGoldens(stem, kGoldenSuffix);
  const Goldens& overlay = StoredGoldens(stem, suffix);
  if (overlay.empty()) return base;
  const std::lock_guard lock(parsing_);
  const auto [both, is_new] = overlaid_.try_emplace(stem + suffix, overlay);
  if (is_new) both->second.insert(base.begin(), base.end());
  return both->second;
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
  const Edition& edition =
      rejected.HoldsIn(*edition_) ? *edition_ : *rejected.since;
  Selection candidates = twins->second;
  std::erase_if(candidates,
                [&](const Case* twin) { return !twin->HoldsIn(edition); });
  if (candidates.empty()) return nullptr;
  return std::ranges::min(candidates, {}, [&](const Case* twin) {
    return Distance(rejected, *twin);
  });
}

}  // namespace tracespec::runner

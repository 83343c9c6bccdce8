#include "conformance/runner/grading/update.h"

#include <map>
#include <utility>

#include "conformance/runner/corpus/select.h"
#include "conformance/runner/grading/oracle.h"
#include "reference/base/format.h"

namespace tracespec::runner {
namespace {

// The two kinds of file that lie beside a case file.
template <typename Entries>
struct Companion {
  std::string_view suffix;
  const Entries& (Corpus::*read)(const std::string& stem) const;
  std::string (*serialize)(const Entries&);
};

constexpr Companion<Goldens> kGoldens = {kGoldenSuffix, &Corpus::GoldensOf,
                                         SerializeGoldens};
constexpr Companion<Snapshots> kSnapshots = {
    kSnapshotSuffix, &Corpus::SnapshotsOf, SerializeSnapshots};

// The chosen cases by AREA/FILE, with the files that only need tidying.
std::map<std::string, Selection> FilesToUpdate(const Corpus& corpus,
                                               const Selection& selection,
                                               std::string_view suffix) {
  std::map<std::string, Selection> files;
  for (const Case* test : selection) files[test->file->stem].push_back(test);
  for (const std::string& stem : corpus.Stems(suffix)) {
    if (CoversFile(corpus, selection, stem)) files.try_emplace(stem);
  }
  return files;
}

// The stored entries that still have a case. A damaged file may be replaced
// only if all its cases are chosen; without cases it may not even be ours.
template <typename Entries>
Entries Surviving(const Corpus& corpus, const Companion<Entries>& companion,
                  const std::string& stem, const Selection& chosen) {
  const CaseFile* file = corpus.FindFile(stem);
  Entries entries;
  try {
    entries = (corpus.*companion.read)(stem);
  } catch (const InputError&) {
    if (!file || chosen.size() != file->cases.size()) throw;
  }
  std::erase_if(entries, [&](const auto& entry) {
    return !file || !file->MayHave(entry.first);
  });
  return entries;
}

template <typename Entries>
void Store(const Corpus& corpus, const Companion<Entries>& companion,
           const std::string& stem, const Entries& entries) {
  const std::string path = corpus.PathOf(stem, companion.suffix);
  if (entries.empty()) {
    RemoveFile(path);
  } else {
    WriteFile(path, companion.serialize(entries));
  }
}

}  // namespace

void Record(const Corpus& corpus, const Selection& selection,
            Implementation& jax,
            const std::function<void(const CaseResult&)>& on_result) {
  if (const Identity& identity = jax.identity(); !identity.is_jax()) {
    throw InputError(
        Format("goldens come only from jax, and this adapter is {} {}",
               identity.name, identity.version));
  }
  for (const auto& [stem, chosen] :
       FilesToUpdate(corpus, selection, kGoldenSuffix)) {
    Goldens goldens = Surviving(corpus, kGoldens, stem, chosen);
    for (const Case* test : chosen) {
      Observation observation =
          test->mistake.empty()
              ? Observe(*test, jax)
              : Observation{.refusal = Difference{test->mistake}};
      // A replay does not ask this, so a golden that is stored stays good.
      const auto* value =
          observation.golden.expected
              ? std::get_if<ValueTree>(&*observation.golden.expected)
              : nullptr;
      if (value && test->tiny.empty())
        observation.refusal = FirstTinyLeaf(*value);
      CaseResult result{test->id(), test};
      if (observation.refusal) {
        result.verdict = {Status::kFailed, *std::move(observation.refusal)};
      } else {
        goldens[test->name] = std::move(observation.golden);
      }
      on_result(result);
    }
    Store(corpus, kGoldens, stem, goldens);
  }
}

void Bless(const Corpus& corpus, const std::vector<CaseResult>& results) {
  Selection selection;
  std::map<const Case*, const Verdict*> verdicts;
  for (const CaseResult& result : results) {
    if (!result.test) continue;
    selection.push_back(result.test);
    verdicts[result.test] = &result.verdict;
  }
  for (const auto& [stem, chosen] :
       FilesToUpdate(corpus, selection, kSnapshotSuffix)) {
    Snapshots snapshots = Surviving(corpus, kSnapshots, stem, chosen);
    for (const Case* test : chosen) {
      const Verdict& verdict = *verdicts.at(test);
      if (!test->mistake.empty()) continue;
      if (!test->rule) {
        snapshots.erase(test->name);
      } else if (verdict.status == Status::kPassed) {
        snapshots[test->name] = verdict.error;
      }
    }
    Store(corpus, kSnapshots, stem, snapshots);
  }
}

}  // namespace tracespec::runner

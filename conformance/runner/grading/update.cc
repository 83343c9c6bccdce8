#include "conformance/runner/grading/update.h"

#include <map>
#include <optional>
#include <utility>

#include "conformance/runner/corpus/select.h"
#include "conformance/runner/grading/oracle.h"
#include "reference/base/format.h"

namespace tracespec::runner {
namespace {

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
template <typename Read>
auto Surviving(const Corpus& corpus, const std::string& stem,
               const Selection& chosen, const Read& read) {
  const CaseFile* file = corpus.FindFile(stem);
  decltype(read()) entries;
  try {
    entries = read();
  } catch (const InputError&) {
    if (!file || chosen.size() != file->CountCasesThatHold()) throw;
  }
  std::erase_if(entries, [&](const auto& entry) {
    return !file || !file->MayHave(entry.first);
  });
  return entries;
}

template <typename Entries>
void Store(const std::string& path, const Entries& entries,
           std::string (*serialize)(const Entries&)) {
  if (entries.empty()) {
    RemoveFile(path);
  } else {
    WriteFile(path, serialize(entries));
  }
}

// The base of one case file, and the overlay of the corpus's edition.
class GoldenFiles {
 public:
  GoldenFiles(const Corpus& corpus, const std::string& stem,
              const Selection& chosen)
      : corpus_(corpus),
        stem_(stem),
        base_(Read(kGoldenSuffix, DefaultEdition(), chosen)),
        overlay_(Read(OverlaySuffix(corpus.edition().name), corpus.edition(),
                      chosen)) {}

  // Returns why not, if recording is refused.
  std::optional<Difference> Record(const Case& test, Implementation& jax) {
    if (!test.mistake.empty()) return Difference{test.mistake};
    const auto stored = base_.find(test.name);
    const Golden* base = stored == base_.end() ? nullptr : &stored->second;
    // A user's folder may have all its goldens from a later release.
    const bool replaces_base =
        test.HoldsIn(DefaultEdition()) &&
        (&corpus_.edition() == &DefaultEdition() || !base ||
         &EditionOfRelease(base->release) == &corpus_.edition());
    std::optional<Observation> seen =
        replaces_base ? Observe(test, jax) : ObserveChange(test, base, jax);
    if (seen && seen->refusal) return seen->refusal;
    // A replay does not ask this, so a golden that is stored stays good.
    if (seen && seen->golden.expected && test.tiny.empty()) {
      const auto* value = std::get_if<ValueTree>(&*seen->golden.expected);
      if (auto tiny = value ? FirstTinyLeaf(*value) : std::nullopt) return tiny;
    }
    overlay_.erase(test.name);
    if (seen)
      (replaces_base ? base_ : overlay_)[test.name] = std::move(seen->golden);
    return std::nullopt;
  }

  void Write() const {
    Store(corpus_.PathOf(stem_, kGoldenSuffix), base_, SerializeGoldens);
    Store(corpus_.PathOf(stem_, OverlaySuffix(corpus_.edition().name)),
          overlay_, SerializeGoldens);
  }

 private:
  Goldens Read(std::string_view suffix, const Edition& edition,
               const Selection& chosen) const {
    // Only recording its own edition may replace a damaged file.
    if (&edition != &corpus_.edition()) corpus_.StoredGoldens(stem_, suffix);
    Goldens goldens = Surviving(corpus_, stem_, chosen, [&] {
      return corpus_.StoredGoldens(stem_, suffix);
    });
    std::erase_if(goldens, [&](const auto& entry) {
      const Case* test = corpus_.FindFile(stem_)->Find(entry.first);
      return test && !test->HoldsIn(edition);
    });
    return goldens;
  }

  const Corpus& corpus_;
  std::string stem_;
  Goldens base_;
  Goldens overlay_;
};

}  // namespace

void Record(const Corpus& corpus, const Selection& selection,
            Implementation& jax,
            const std::function<void(const CaseResult&)>& on_result) {
  if (const Identity& identity = jax.identity(); !identity.is_jax()) {
    throw InputError(
        Format("goldens come only from jax, and this adapter is {} {}",
               identity.name, identity.version));
  }
  auto files = FilesToUpdate(corpus, selection, kGoldenSuffix);
  files.merge(
      FilesToUpdate(corpus, selection, OverlaySuffix(corpus.edition().name)));
  for (const auto& [stem, chosen] : files) {
    GoldenFiles goldens(corpus, stem, chosen);
    for (const Case* test : chosen) {
      CaseResult result{test->id(), test};
      if (std::optional<Difference> refusal = goldens.Record(*test, jax))
        result.verdict = {Status::kFailed, *std::move(refusal)};
      on_result(result);
    }
    goldens.Write();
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
    Snapshots snapshots = Surviving(corpus, stem, chosen,
                                    [&] { return corpus.SnapshotsOf(stem); });
    for (const Case* test : chosen) {
      const Verdict& verdict = *verdicts.at(test);
      if (!test->mistake.empty() || HasChanged(corpus, *test)) continue;
      if (!test->rule) {
        snapshots.erase(test->name);
      } else if (verdict.status == Status::kPassed) {
        snapshots[test->name] = verdict.error;
      }
    }
    Store(corpus.PathOf(stem, kSnapshotSuffix), snapshots, SerializeSnapshots);
  }
}

}  // namespace tracespec::runner

#include "conformance/runner/grading/checker.h"

#include <utility>

#include "conformance/runner/corpus/select.h"
#include "conformance/runner/grading/grade.h"
#include "conformance/runner/grading/oracle.h"
#include "reference/base/format.h"

namespace tracespec::runner {
namespace {

constexpr char kRecordIt[] = "run `tracespec record`";
constexpr char kBlessIt[] = "run `tracespec check --bless`";

std::map<Level, Verdict> AtBothLevels(const Verdict& verdict) {
  return {{Level::kExact, verdict}, {Level::kSemantics, verdict}};
}

}  // namespace

CaseResult Checker::Check(const Case& test, Implementation& instance) {
  Verdicts verdicts = VerdictsOf(test, instance);
  if (const auto why = WhyOnlyExact(test); why && test.mistake.empty()) {
    verdicts[Level::kSemantics] = {.status = Status::kSkipped,
                                   .why = {"left out: " + *why},
                                   .level = Level::kSemantics,
                                   .is_left_out = true};
  }
  return {test.id(), &test, verdicts[criteria_.level],
          verdicts[OtherThan(criteria_.level)]};
}

std::vector<CaseResult> Checker::Leftovers(const Selection& selection) const {
  std::vector<CaseResult> leftovers;
  const auto report = [&](const std::string& stem, const auto& entries,
                          const std::string& reason) {
    const CaseFile* file = corpus_.FindFile(stem);
    for (const auto& [name, entry] : entries) {
      if (file && file->MayHave(name)) continue;
      leftovers.push_back(
          {Format("{}/{}", stem, name), nullptr, {Status::kFailed, {reason}}});
    }
  };
  for (const std::string& suffix :
       {std::string(kGoldenSuffix), OverlaySuffix(corpus_.edition().name)}) {
    for (const std::string& stem : corpus_.Stems(suffix)) {
      if (!CoversFile(corpus_, selection, stem)) continue;
      report(stem, corpus_.StoredGoldens(stem, suffix),
             Format("golden without a case: {}", kRecordIt));
    }
  }
  if (!ComparesSnapshots()) return leftovers;
  for (const std::string& stem : corpus_.Stems(kSnapshotSuffix)) {
    if (!CoversFile(corpus_, selection, stem)) continue;
    report(stem, corpus_.SnapshotsOf(stem),
           Format("snapshot without a case: {}", kBlessIt));
  }
  return leftovers;
}

const Checker::Verdicts& Checker::VerdictsOf(const Case& test,
                                             Implementation& instance) {
  Slot& slot = [&]() -> Slot& {
    const std::lock_guard lock(slots_mutex_);
    return slots_[&test];
  }();
  const std::lock_guard running(slot.mutex);
  if (!slot.verdicts.empty()) return slot.verdicts;
  Verdicts verdicts = RunAgainstGolden(test, instance);
  for (auto& [level, verdict] : verdicts) {
    verdict.level = level;
    if (test.rule && verdict.step != Step::kNone)
      RequireTwin(test, instance, verdict);
  }
  Verdict& exact = verdicts[Level::kExact];
  if (test.rule && exact.status == Status::kPassed && ComparesSnapshots() &&
      !HasChanged(corpus_, test))
    RequireSnapshot(test, exact);
  return slot.verdicts = std::move(verdicts);
}

Checker::Verdicts Checker::RunAgainstGolden(const Case& test,
                                            Implementation& instance) {
  if (!test.mistake.empty())
    return AtBothLevels({Status::kFailed, {test.mistake}});
  const Goldens& goldens = corpus_.GoldensOf(test.file->stem);
  const auto entry = goldens.find(test.name);
  if (entry == goldens.end())
    return AtBothLevels(
        {Status::kFailed, {Format("missing golden: {}", kRecordIt)}});
  const Golden& golden = entry->second;
  if (const auto why = WhyStale(test, golden))
    return AtBothLevels(
        {Status::kFailed, {Format("stale golden ({}): {}", *why, kRecordIt)}});

  const Identity who = instance.identity();
  if (who.is_oracle_of(corpus_.edition()) && golden.release == who.version)
    return AtBothLevels(Replay(test, golden, instance));
  const Outcome outcome = RunIfSupported(test, instance);
  return {{Level::kExact, Judge(test, golden, outcome, who, Level::kExact)},
          {Level::kSemantics,
           Judge(test, golden, outcome, who, Level::kSemantics)}};
}

Verdict Checker::Judge(const Case& test, const Golden& golden,
                       const Outcome& outcome, const Identity& who,
                       Level level) {
  const Criteria criteria = {level, criteria_.tolerance_scale};
  Verdict verdict = Grade(test, golden, outcome, who, criteria);
  // Whoever upgrades JAX wants to see what has changed, and this has not.
  if (who.is_jax() && verdict.status != Status::kPassed &&
      RepeatsJax(test, golden, outcome, criteria)) {
    verdict.status = Status::kPassed;
    verdict.why = {};
    verdict.repeats_jax = true;
  }
  if (verdict.status != Status::kFailed) return verdict;
  if (const auto lack =
          declared_lacks_.Behind(test, golden, outcome, who, criteria))
    return {.status = Status::kSkipped,
            .why = {"unsupported: " + *lack},
            .error = verdict.error,
            .value = verdict.value,
            .is_unsupported = true};
  return verdict;
}

// An implementation that rejects everything has got no error right.
void Checker::RequireTwin(const Case& test, Implementation& instance,
                          Verdict& verdict) {
  const Case* twin = corpus_.TwinOf(test);
  const Verdict fixed = twin ? VerdictsOf(*twin, instance).at(verdict.level)
                             : Verdict{Status::kFailed};
  // At this level a twin need only be accepted: its numbers are its own
  // verdict.
  const bool is_lenient = twin && verdict.level == Level::kSemantics;
  if (fixed.status == Status::kPassed || (is_lenient && !fixed.value.empty()))
    return;
  verdict.step = Step::kNone;
  if (verdict.status == Status::kFailed) return;
  const bool is_excused = is_lenient || (test.is_strict() && !is_reference_);
  verdict.status = is_excused ? Status::kSkipped : fixed.status;
  if (!twin) {
    verdict.why.reason = Format(
        "no twin: add a case with @accepts(fixes=\"{}\")", test.rule->id);
  } else if (verdict.status == Status::kSkipped) {
    verdict.why.reason = "its twin does not pass";
    verdict.is_unsupported = fixed.is_unsupported;
  } else {
    verdict.why = fixed.why;
    verdict.why.reason =
        Format("the rejection does not count, as its twin {} fails: {}",
               twin->id(), verdict.why.reason);
  }
}

void Checker::RequireSnapshot(const Case& test, Verdict& verdict) const {
  const Snapshots& snapshots = corpus_.SnapshotsOf(test.file->stem);
  const auto snapshot = snapshots.find(test.name);
  if (snapshot == snapshots.end()) {
    if (snapshots_ == SnapshotPolicy::kIfPresent) return;
    verdict.why = {Format("missing snapshot: {}", kBlessIt), "", verdict.error};
  } else {
    if (snapshot->second == verdict.error) return;
    verdict.why = {
        Format("the message has changed: if it is better, {}", kBlessIt),
        snapshot->second, verdict.error};
  }
  verdict.status = Status::kFailed;
}

bool Checker::ComparesSnapshots() const {
  return is_reference_ && snapshots_ != SnapshotPolicy::kIgnored;
}

}  // namespace tracespec::runner

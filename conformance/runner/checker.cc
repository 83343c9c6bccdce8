#include "conformance/runner/checker.h"

#include <utility>

#include "conformance/runner/grade.h"
#include "conformance/runner/oracle.h"
#include "conformance/runner/select.h"
#include "reference/core/format.h"

namespace tracespec::runner {
namespace {

constexpr char kRecordIt[] = "run `tracespec record`";
constexpr char kBlessIt[] = "run `tracespec check --bless`";

Golden WithoutWeakTypes(Golden golden) {
  if (auto* value = golden.expected ? std::get_if<ValueTree>(&*golden.expected)
                                    : nullptr) {
    ForgetWeakTypes(*value);
  }
  return golden;
}

}  // namespace

CaseResult Checker::Check(const Case& test, Implementation& instance) {
  return {test.id(), &test, VerdictOf(test, instance)};
}

std::vector<CaseResult> Checker::Leftovers(const Selection& selection) const {
  std::vector<CaseResult> leftovers;
  const auto report = [&](const std::string& stem, const auto& entries,
                          const std::string& reason) {
    const CaseFile* file = corpus_.FindFile(stem);
    for (const auto& [name, entry] : entries) {
      if (file && file->Find(name)) continue;
      leftovers.push_back(
          {Format("{}/{}", stem, name), nullptr, {Status::kFailed, {reason}}});
    }
  };
  for (const std::string& stem : corpus_.Stems(kGoldenSuffix)) {
    if (!CoversFile(corpus_, selection, stem)) continue;
    report(stem, corpus_.GoldensOf(stem),
           Format("golden without a case: {}", kRecordIt));
  }
  if (!ComparesSnapshots()) return leftovers;
  for (const std::string& stem : corpus_.Stems(kSnapshotSuffix)) {
    if (!CoversFile(corpus_, selection, stem)) continue;
    report(stem, corpus_.SnapshotsOf(stem),
           Format("snapshot without a case: {}", kBlessIt));
  }
  return leftovers;
}

const Verdict& Checker::VerdictOf(const Case& test, Implementation& instance) {
  Slot& slot = [&]() -> Slot& {
    const std::lock_guard lock(slots_mutex_);
    return slots_[&test];
  }();
  const std::lock_guard running(slot.mutex);
  if (slot.verdict) return *slot.verdict;
  Verdict verdict = RunAgainstGolden(test, instance);
  if (test.rule && verdict.step != Step::kNone)
    RequireTwin(test, instance, verdict);
  if (test.rule && verdict.status == Status::kPassed && ComparesSnapshots()) {
    RequireSnapshot(test, verdict);
  }
  return slot.verdict.emplace(std::move(verdict));
}

Verdict Checker::RunAgainstGolden(const Case& test,
                                  Implementation& instance) const {
  const Goldens& goldens = corpus_.GoldensOf(test.file->stem);
  const auto entry = goldens.find(test.name);
  if (entry == goldens.end()) {
    return {Status::kFailed, {Format("missing golden: {}", kRecordIt)}};
  }
  const Golden& golden = entry->second;
  if (const auto why = WhyStale(test, golden)) {
    return {Status::kFailed,
            {Format("stale golden ({}): {}", *why, kRecordIt)}};
  }

  const Identity identity = instance.identity();
  if (identity.is_pinned_jax()) return Replay(test, golden, instance);
  const Outcome outcome = RunIfSupported(test, instance);
  Verdict verdict =
      Grade(test, identity.has_weak_types ? golden : WithoutWeakTypes(golden),
            outcome, is_reference_);
  // Whoever upgrades JAX wants to see what has changed, and this has not.
  if (identity.is_jax() && verdict.status != Status::kPassed &&
      RepeatsJax(test, golden, outcome)) {
    verdict.status = Status::kPassed;
    verdict.why = {};
    verdict.repeats_jax = true;
  }
  return verdict;
}

// An implementation that rejects everything has got no error right.
void Checker::RequireTwin(const Case& test, Implementation& instance,
                          Verdict& verdict) {
  const Case* twin = corpus_.TwinOf(test);
  const Status status =
      twin ? VerdictOf(*twin, instance).status : Status::kFailed;
  if (status == Status::kPassed) return;
  verdict.step = Step::kNone;
  if (verdict.status == Status::kFailed) return;

  const bool is_excused = test.is_strict() && !is_reference_;
  verdict.status = is_excused ? Status::kSkipped : status;
  if (!twin) {
    verdict.why.reason = Format(
        "no twin: add a case with @accepts(fixes=\"{}\")", test.rule->id);
  } else if (verdict.status == Status::kSkipped) {
    verdict.why.reason = "its twin does not pass";
    verdict.is_unsupported = VerdictOf(*twin, instance).is_unsupported;
  } else {
    verdict.why = VerdictOf(*twin, instance).why;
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

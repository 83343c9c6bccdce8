#include "conformance/results/changes.h"

#include <array>
#include <functional>
#include <map>
#include <optional>

#include "conformance/results/shortfall.h"
#include "conformance/runner/support/files.h"
#include "conformance/runner/support/text.h"
#include "reference/base/format.h"

namespace tracespec::results {
namespace {

// The regressions come first, and then the improvements.
enum class Kind {
  kNowFails,
  kNoLongerRuns,
  kWorseError,
  kWorse,
  kNowPasses,
  kBetterError,
  kOther,
  kAdded,
  kRemoved
};

constexpr std::array kHeadings = {"Now fail",
                                  "Passed, and are now skipped",
                                  "Errors that got worse",
                                  "Fell short, and now do worse",
                                  "Now pass",
                                  "Errors that got better",
                                  "Other changes",
                                  "Only in the second",
                                  "Only in the first"};

std::optional<Kind> KindOfChange(const Entry& earlier, const Entry& later) {
  const runner::Verdict &before = earlier.verdict, &after = later.verdict;
  if (before.status != after.status) {
    if (after.status == Status::kFailed) return Kind::kNowFails;
    if (after.status == Status::kPassed) return Kind::kNowPasses;
    if (before.status == Status::kPassed) return Kind::kNoLongerRuns;
  } else if (after.step < before.step) {
    return Kind::kWorseError;
  }
  if (IsWorse(ShortfallOf(earlier), ShortfallOf(later))) return Kind::kWorse;
  if (before.status != after.status) return Kind::kOther;
  if (after.status == Status::kSkipped) return std::nullopt;
  if (before.step != after.step) return Kind::kBetterError;
  if (before.repeats_jax != after.repeats_jax) return Kind::kOther;
  // Later lines have a crashed adapter's last words, which seldom repeat.
  const auto first_line = [](const std::string& text) {
    return text.substr(0, text.find('\n'));
  };
  if (first_line(before.why.reason) != first_line(after.why.reason))
    return Kind::kOther;
  return std::nullopt;
}

std::string Describe(const Entry& entry) {
  constexpr size_t kLimit = 160;
  const runner::Verdict& verdict = entry.verdict;
  std::string text(NameOf(verdict.status));
  if (verdict.repeats_jax) text += " as a known fault of JAX";
  if (!entry.rule.empty() && verdict.status != Status::kSkipped)
    text += Format(" (step {})", NameOf(verdict.step));
  for (const std::string* part : {&verdict.why.reason, &verdict.why.actual}) {
    if (!part->empty())
      text +=
          ": " + runner::Abbreviate(part->substr(0, part->find('\n')), kLimit);
  }
  return text;
}

}  // namespace

Changes Compare(const Results& before, const Results& after) {
  if (before.criteria.level != after.criteria.level)
    throw runner::InputError(
        "the two results are of different levels; check both with the same "
        "--level");
  std::map<std::string, const Entry*> earlier;
  for (const Entry& entry : before.cases) earlier[entry.id] = &entry;
  std::map<Kind, std::vector<std::string>> found;
  for (const Entry& entry : after.cases) {
    const auto old = earlier.extract(entry.id);
    if (!old) {
      found[entry.status() == Status::kFailed ? Kind::kNowFails : Kind::kAdded]
          .push_back(Format("  {}\n    new: {}\n", entry.id, Describe(entry)));
    } else if (const auto kind = KindOfChange(*old.mapped(), entry)) {
      found[*kind].push_back(Format("  {}\n    was: {}\n    now: {}\n",
                                    entry.id, Describe(*old.mapped()),
                                    Describe(entry)));
    }
  }
  for (const auto& [id, entry] : earlier)
    found[Kind::kRemoved].push_back(Format("  {}\n", id));

  Changes changes{
      Format("{} -> {}\n\n", TitleWithTerms(before), TitleWithTerms(after))};
  int improvements = 0, others = 0;
  for (const auto& [kind, cases] : found) {
    changes.text +=
        Format("{} ({}):\n{}\n", kHeadings.at(static_cast<size_t>(kind)),
               cases.size(), Join(cases, std::identity(), ""));
    (kind < Kind::kNowPasses ? changes.regressions
     : kind < Kind::kOther   ? improvements
                             : others) += cases.size();
  }
  changes.text += Format("{} regressions, {} improvements, {} other changes\n",
                         changes.regressions, improvements, others);
  return changes;
}

}  // namespace tracespec::results

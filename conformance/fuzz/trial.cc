#include "conformance/fuzz/trial.h"

#include <algorithm>
#include <cmath>
#include <type_traits>

#include "conformance/fuzz/render.h"
#include "conformance/runner/corpus/discover.h"
#include "conformance/runner/grading/compare.h"
#include "reference/base/format.h"

namespace tracespec::fuzz {
namespace {

using runner::ArrayLeaf;
using runner::Outcome;
using runner::ValueTree;

using Outcomes = std::vector<Outcome>;

Outcomes RunOnBoth(const std::string& source, runner::Implementation& first,
                   runner::Implementation& second) {
  Outcomes outcomes = RunSource(source, {&first, &second});
  if (first.identity().has_weak_types && second.identity().has_weak_types)
    return outcomes;
  for (Outcome& outcome : outcomes) {
    if (auto* value = std::get_if<ValueTree>(&outcome))
      runner::ForEachArray(*value, [](auto& array) { array.weak = false; });
  }
  return outcomes;
}

// Empty unless it is one inexact array.
std::vector<double> NumbersOf(const Outcome& outcome) {
  const auto* value = std::get_if<ValueTree>(&outcome);
  const auto* array = value ? std::get_if<ArrayLeaf>(&value->node) : nullptr;
  return array ? array->reals : std::vector<double>();
}

// Agreeing in 64 bits is not enough, as a fault may be in a 32-bit kernel. So
// the gap must also be small, or like the error that the better of the two
// makes.
bool IsRounding(const Outcomes& narrow, const Outcomes& wide) {
  const std::vector<double> first = NumbersOf(narrow[0]),
                            second = NumbersOf(narrow[1]),
                            exact = NumbersOf(wide[0]);
  if (exact.empty() || exact.size() != first.size()) return false;
  const double scale = ScaleOf(exact);
  const double least_error =
      std::min(Distance(first, exact), Distance(second, exact));
  return Distance(exact, NumbersOf(wide[1])) <= 1e-8 * scale &&
         Distance(first, second) <= std::max(1e-4 * scale, 100 * least_error);
}

std::string Ending(const Outcome& outcome) {
  if (const auto* raised = std::get_if<runner::Raised>(&outcome))
    return "raises " + raised->classes.front();
  return std::holds_alternative<ValueTree>(outcome) ? "returns" : "crashes";
}

bool BreaksRuleOfKind(RuleKind kind, const Outcomes& outcomes) {
  return std::ranges::any_of(outcomes, [&](const Outcome& outcome) {
    const auto* raised = std::get_if<runner::Raised>(&outcome);
    const RuleInfo* rule = raised ? FindRule(raised->rule) : nullptr;
    return rule && rule->kind == kind;
  });
}

// JAX has private subclasses of Python's errors, so either may be the more
// special.
bool RejectAlike(const Outcomes& outcomes) {
  const auto &first = std::get<runner::Raised>(outcomes[0]),
             &second = std::get<runner::Raised>(outcomes[1]);
  const auto is_kind_of = [](const runner::Raised& one,
                             const runner::Raised& other) {
    return other.classes.front() != "Exception" &&
           one.IsA(other.classes.front());
  };
  return first.classes.front() == second.classes.front() ||
         is_kind_of(first, second) || is_kind_of(second, first);
}

}  // namespace

Outcomes RunSource(
    const std::string& source,
    const std::vector<runner::Implementation*>& implementations) {
  runner::CaseFile file{"fuzz/random", source};
  file.edition = &implementations[0]->identity().own_edition();
  for (const runner::Implementation* each : implementations)
    file.edition = std::max(file.edition, &each->identity().own_edition());
  DiscoverCases(file, file.path());
  Outcomes outcomes;
  outcomes.reserve(implementations.size());
  for (runner::Implementation* each : implementations)
    outcomes.push_back(RunIfSupported(file.cases[0], *each));
  return outcomes;
}

double Distance(const std::vector<double>& some,
                const std::vector<double>& others) {
  if (some.size() != others.size()) return INFINITY;
  double distance = 0;
  for (size_t i = 0; i < some.size(); ++i) {
    if (some[i] == others[i] || (std::isnan(some[i]) && std::isnan(others[i])))
      continue;
    const double gap = std::abs(some[i] - others[i]);
    distance = std::max(distance, std::isnan(gap) ? INFINITY : gap);
  }
  return distance;
}

double ScaleOf(const std::vector<double>& numbers) {
  double scale = 1;
  for (const double number : numbers)
    scale = std::isfinite(number) ? std::max(scale, std::abs(number)) : scale;
  return scale;
}

Trial Try(const Term& program, runner::Implementation& first,
          runner::Implementation& second) {
  using enum Trial::Result;
  const Outcomes outcomes = RunOnBoth(Render(program), first, second);
  const auto conclude = [&](Trial::Result result, std::string symptom = "") {
    return Trial{result, std::move(symptom), Describe(outcomes[0]),
                 Describe(outcomes[1])};
  };
  const auto count = [&]<typename T>(std::type_identity<T>) {
    return std::holds_alternative<T>(outcomes[0]) +
           std::holds_alternative<T>(outcomes[1]);
  };
  if (count(std::type_identity<runner::Lacking>()) > 0)
    return conclude(kUnsupported);
  // As in the corpus, only the reference must reject such a program.
  if (BreaksRuleOfKind(RuleKind::kStrict, outcomes))
    return conclude(kUnsupported);
  const bool has_classes =
      !BreaksRuleOfKind(RuleKind::kAccident, outcomes) &&
      !first.identity().Follows(runner::kNoExceptionClasses) &&
      !second.identity().Follows(runner::kNoExceptionClasses);
  if (count(std::type_identity<runner::Raised>()) == 2 &&
      (!has_classes || RejectAlike(outcomes)))
    return conclude(kRejected);
  if (count(std::type_identity<ValueTree>()) < 2) {
    return conclude(kDiffer, Format("{} {}, and {} {}", first.identity().name,
                                    Ending(outcomes[0]), second.identity().name,
                                    Ending(outcomes[1])));
  }
  const auto difference = FirstDifference(std::get<ValueTree>(outcomes[0]),
                                          std::get<ValueTree>(outcomes[1]));
  if (!difference) return conclude(kAgree);
  if (difference->reason.find("wrong value") == std::string::npos)
    return conclude(kDiffer, "the types differ");
  if (IsRounding(outcomes, RunOnBoth(Render(program, /*in_64_bits=*/true),
                                     first, second)))
    return conclude(kRounding);
  return conclude(kDiffer, "the values differ");
}

}  // namespace tracespec::fuzz

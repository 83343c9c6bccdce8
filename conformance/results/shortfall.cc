#include "conformance/results/shortfall.h"

#include <algorithm>
#include <array>
#include <utility>

namespace tracespec::results {
namespace {

constexpr auto kShortfallNames = std::to_array<std::string_view>(
    {"pass", "vague-message", "fault-of-jax", "excused", "unsupported",
     "wrong-type", "wrong-error", "twin-fails", "spurious-error",
     "missing-error", "crash", "wrong-value"});

// Results store a failure as its reason. The first of these that it has counts.
constexpr auto kReasons =
    std::to_array<std::pair<std::string_view, Shortfall>>({
        {"the rejection does not count", Shortfall::kTwinFails},
        {"crashed: ", Shortfall::kCrash},
        {"JAX gives no answer", Shortfall::kCrash},
        {"missing error", Shortfall::kMissingError},
        {"JAX accepts", Shortfall::kMissingError},
        {"unexpected error", Shortfall::kSpuriousError},
        {"JAX rejects", Shortfall::kSpuriousError},
        {"has the wrong dtype", Shortfall::kWrongType},
        {"be weakly typed", Shortfall::kWrongType},
    });

}  // namespace

Shortfall ShortfallOf(const Entry& entry, runner::Level level) {
  const runner::Verdict& verdict = entry.At(level);
  if (verdict.is_left_out) return Shortfall::kNone;
  if (verdict.status == Status::kSkipped)
    return verdict.is_unsupported ? Shortfall::kUnsupported
                                  : Shortfall::kExcused;
  if (verdict.status == Status::kPassed) {
    if (verdict.repeats_jax) return Shortfall::kFaultOfJax;
    return level == runner::Level::kExact && !entry.rule.empty() &&
                   verdict.step < Step::kNames
               ? Shortfall::kVagueMessage
               : Shortfall::kNone;
  }
  const std::string reason =
      verdict.why.reason.substr(0, verdict.why.reason.find('\n'));
  for (const auto& [words, shortfall] : kReasons) {
    if (reason.find(words) != std::string::npos) return shortfall;
  }
  return entry.rule.empty() ? Shortfall::kWrongValue : Shortfall::kWrongError;
}

// A failure that no longer runs has only been hidden, and one that now crashes
// has not been mended.
bool IsWorse(Shortfall before, Shortfall after) {
  return after > before ||
         (after != before &&
          (after == Shortfall::kUnsupported || after == Shortfall::kCrash));
}

std::string_view NameOf(Shortfall shortfall) {
  return kShortfallNames.at(static_cast<size_t>(shortfall));
}

std::optional<Shortfall> ShortfallNamed(std::string_view name) {
  const auto* found = std::ranges::find(kShortfallNames, name);
  if (found == kShortfallNames.end()) return std::nullopt;
  return static_cast<Shortfall>(found - kShortfallNames.begin());
}

}  // namespace tracespec::results

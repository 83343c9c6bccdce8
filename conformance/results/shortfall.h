// The kinds of way in which a case can fall short of a full pass.

#ifndef CONFORMANCE_RESULTS_SHORTFALL_H_
#define CONFORMANCE_RESULTS_SHORTFALL_H_

#include <optional>
#include <string_view>

#include "conformance/results/results.h"

namespace tracespec::results {

// The failures come last, from the mildest to the worst.
enum class Shortfall {
  kNone,
  kVagueMessage,  // It passed, but the message does not name the culprits.
  kFaultOfJax,    // It passed only by doing what the pinned JAX does.
  kExcused,
  kUnsupported,
  kWrongType,  // The dtype or the weakness.
  kWrongError,
  kTwinFails,
  kSpuriousError,
  kMissingError,
  kCrash,
  kWrongValue,
};

Shortfall ShortfallOf(const Entry& entry, runner::Level level);
inline Shortfall ShortfallOf(const Entry& entry) {
  return ShortfallOf(entry, entry.verdict.level);
}
inline bool IsFailure(Shortfall shortfall) {
  return shortfall >= Shortfall::kWrongType;
}
bool IsWorse(Shortfall before, Shortfall after);

std::string_view NameOf(Shortfall shortfall);
std::optional<Shortfall> ShortfallNamed(std::string_view name);

}  // namespace tracespec::results

#endif  // CONFORMANCE_RESULTS_SHORTFALL_H_

// An edition is a release of JAX, as the set of switches that it turns on. Code
// asks IsOn(Switch::k...), and never which edition it is in.

#ifndef REFERENCE_BASE_EDITION_H_
#define REFERENCE_BASE_EDITION_H_

#include <cstdint>
#include <span>
#include <string_view>

namespace tracespec {

// Each is off in the first edition. edition.cc says what it does.
enum class Switch : uint8_t {
  kNoBatchDimRule,
  kBatchHelpers,
  kDceTakesLiveInputs,
  kDceBeforeExpand,
  kHiPrimsCompareTypes,
  kContainersMatchByLength,
  kModeChosenAtCall,
  kCustomJvpTakesTracers,
  kCustomJvpValueFromRule,
  kCustomJvpSkipsConstants,
  kCallbacksInCustomBodies,
  kMoreCustomVjpRules,
  kSharedCotangentsRefused,
  kLoopsShareWrittenRefs,
  kLogisticLogaddexpSlope,
  kScaledAtan2Slope,
  kRealsStayReal,
  kComplexAbsKeepsWeakType,
  kCollectivesKeepWeakType,
  kPaddingKeepsWeakType,
  kStrongTopKIndices,
  kUnsignedIndicesStayLarge,
};

class Switches {
 public:
  constexpr bool Has(Switch one) const { return (bits_ & BitOf(one)) != 0; }
  constexpr Switches With(Switch one) const {
    Switches more = *this;
    more.bits_ |= BitOf(one);
    return more;
  }
  bool operator==(const Switches&) const = default;

 private:
  static constexpr uint32_t BitOf(Switch one) {
    return uint32_t{1} << static_cast<int>(one);
  }

  uint32_t bits_ = 0;
};

struct SwitchInfo {
  Switch id;
  std::string_view name;
  std::string_view since;  // The first edition that has it on.
  std::string_view meaning;
};

struct Edition {
  std::string_view name;     // As in "0.12".
  std::string_view release;  // The JAX that its goldens come from.
  Switches switches;
};

std::span<const SwitchInfo> AllSwitches();
// The oldest first, so pointers into it compare as the editions do.
std::span<const Edition> AllEditions();
inline const Edition& DefaultEdition() { return AllEditions().front(); }
// Throws ValueError if there is none.
const Edition& EditionNamed(std::string_view name);
// The last one that is no newer than a version such as "0.12.1.dev0", or else
// the first.
const Edition& EditionOfRelease(std::string_view version);

}  // namespace tracespec

#endif  // REFERENCE_BASE_EDITION_H_

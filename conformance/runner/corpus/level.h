// How much an implementation is asked to have in common with JAX.

#ifndef CONFORMANCE_RUNNER_CORPUS_LEVEL_H_
#define CONFORMANCE_RUNNER_CORPUS_LEVEL_H_

#include <optional>
#include <string>
#include <string_view>

namespace tracespec::runner {

enum class Level {
  kExact,      // All that JAX does.
  kSemantics,  // Only what every right implementation of the transforms does.
};

inline constexpr Level kLevels[] = {Level::kExact, Level::kSemantics};

std::string_view NameOf(Level level);
inline Level OtherThan(Level level) {
  return level == Level::kExact ? Level::kSemantics : Level::kExact;
}

struct Criteria {
  Level level = Level::kExact;
  double tolerance_scale = 1;
};

// What a case's `convention=` stands for. Empty if there is no such convention.
std::string_view MeaningOfConvention(std::string_view name);
std::string NamesOfConventions();

struct Case;

// What a right implementation may do differently in this case, if anything. The
// level `semantics` then leaves it out.
std::optional<std::string> WhyOnlyExact(const Case& test);

}  // namespace tracespec::runner

#endif  // CONFORMANCE_RUNNER_CORPUS_LEVEL_H_

#include "conformance/runner/corpus/level.h"

#include <map>

#include "conformance/runner/corpus/case.h"
#include "reference/base/format.h"

namespace tracespec::runner {
namespace {

const std::map<std::string_view, std::string_view>& Conventions() {
  static const std::map<std::string_view, std::string_view> kMeanings = {
      {"api", "JAX's own calling conventions"},
      {"complex", "reverse mode on complex numbers"},
      {"indices", "indices that are out of range or repeated"},
      {"integers", "derivatives that involve integers"},
      {"kinks", "values and slopes at kinks, ties and infinities"},
      {"promotion", "type promotion and weak types"},
      {"pytrees", "JAX's own containers, and their order"},
      {"staging", "when a function is traced, and what it sees then"},
      {"text", "how things print"},
      {"width", "results that depend on the width of a dtype"},
  };
  return kMeanings;
}

}  // namespace

std::string_view NameOf(Level level) {
  return level == Level::kExact ? "exact" : "semantics";
}

std::string_view MeaningOfConvention(std::string_view name) {
  const auto found = Conventions().find(name);
  return found == Conventions().end() ? "" : found->second;
}

std::string NamesOfConventions() {
  return Join(Conventions(),
              [](const auto& each) { return std::string(each.first); });
}

std::optional<std::string> WhyOnlyExact(const Case& test) {
  if (!test.convention.empty())
    return std::string(MeaningOfConvention(test.convention));
  if (!test.quirk.empty()) return "JAX's quirks";
  if (test.rule && test.rule->level != NameOf(Level::kSemantics))
    return "programs that JAX rejects, and another library need not";
  return std::nullopt;
}

}  // namespace tracespec::runner

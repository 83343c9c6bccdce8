#include "conformance/runner/corpus/implementation.h"

#include <algorithm>

#include "conformance/runner/support/text.h"
#include "reference/base/format.h"

namespace tracespec::runner {

bool Raised::IsA(std::string_view error_class) const {
  return std::ranges::find(classes, error_class) != classes.end();
}

bool Identity::Follows(std::string_view convention) const {
  return std::ranges::count(conventions, convention) > 0;
}

Outcome RunIfSupported(const Case& test, Implementation& implementation) {
  for (const std::string& feature : test.features) {
    if (std::ranges::count(implementation.identity().features, feature) == 0) {
      return Lacking{"the feature " + feature};
    }
  }
  return implementation.Run(test, {});
}

std::string Describe(const Outcome& outcome) {
  constexpr size_t kLimit = 2000;
  if (const auto* raised = std::get_if<Raised>(&outcome)) {
    const std::string place =
        raised->line == 0 ? "" : Format(" at line {}", raised->line);
    return Format("{}{}: {}", raised->classes.front(), place,
                  Abbreviate(raised->message, kLimit));
  }
  if (const auto* lacking = std::get_if<Lacking>(&outcome))
    return lacking->what;
  if (const auto* crashed = std::get_if<Crashed>(&outcome))
    return crashed->what;
  return Abbreviate(Describe(std::get<ValueTree>(outcome)), kLimit);
}

}  // namespace tracespec::runner

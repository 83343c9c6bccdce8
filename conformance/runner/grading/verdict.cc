#include "conformance/runner/grading/verdict.h"

#include <array>

namespace tracespec::runner {

std::string_view NameOf(Status status) {
  constexpr std::array kNames = {"passed", "failed", "skipped"};
  return kNames.at(static_cast<size_t>(status));
}

std::string_view NameOf(Step step) {
  constexpr std::array kNames = {"none", "rejects", "class", "names"};
  return kNames.at(static_cast<size_t>(step));
}

}  // namespace tracespec::runner

// Decides whether an error message names the culprits.

#ifndef CONFORMANCE_RUNNER_GRADING_NAMES_H_
#define CONFORMANCE_RUNNER_GRADING_NAMES_H_

#include <string>
#include <string_view>
#include <vector>

namespace tracespec::runner {

// Whether `text` has `word`, other than as a part of a longer word or number.
bool ContainsWord(std::string_view text, std::string_view word);

// Those of `names` that `message` lacks. A shape or a type, such as "(3, 2)" or
// "float32[3,2]", is found in any notation: f32[3,2], (3, 2), [3, 2] or 3x2.
// Its dtype is needed only where that is what tells two of the names apart.
std::vector<std::string> MissingNames(std::string_view message,
                                      const std::vector<std::string>& names);

}  // namespace tracespec::runner

#endif  // CONFORMANCE_RUNNER_GRADING_NAMES_H_

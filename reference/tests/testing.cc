#include "reference/tests/testing.h"

#include <cmath>

namespace tracespec {

testing::AssertionResult Holds(const Array& x,
                               const std::vector<double>& expected,
                               double tolerance) {
  const std::vector<double> actual = x.tolist();
  bool close = actual.size() == expected.size();
  for (size_t i = 0; close && i < actual.size(); ++i) {
    close =
        actual[i] == expected[i] || std::abs(actual[i] - expected[i]) <=
                                        tolerance * (1 + std::abs(expected[i]));
  }
  if (close) return testing::AssertionSuccess();
  return testing::AssertionFailure()
         << testing::PrintToString(actual) << " is not "
         << testing::PrintToString(expected);
}

testing::AssertionResult Breaks(Rule rule, const std::function<void()>& f,
                                const std::vector<std::string_view>& words) {
  try {
    f();
  } catch (const Error& error) {
    const std::string_view message = error.what();
    if (error.rule() != rule)
      return testing::AssertionFailure() << "another error: " << message;
    for (const std::string_view word : words) {
      if (message.find(word) == std::string_view::npos)
        return testing::AssertionFailure()
               << "no '" << word << "' in: " << message;
    }
    return testing::AssertionSuccess();
  }
  return testing::AssertionFailure() << "nothing was thrown";
}

}  // namespace tracespec

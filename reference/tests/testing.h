// Assertions that the reference's tests share.

#ifndef REFERENCE_TESTS_TESTING_H_
#define REFERENCE_TESTS_TESTING_H_

#include <gtest/gtest.h>

#include <functional>
#include <string_view>
#include <vector>

#include "reference/tracespec.h"

namespace tracespec {

// Whether the elements of `x`, in row-major order, are close to `expected`.
testing::AssertionResult Holds(const Array& x,
                               const std::vector<double>& expected,
                               double tolerance = 1e-5);

// Whether `f` breaks `rule`, with a message that has each of `words`.
testing::AssertionResult Breaks(
    Rule rule, const std::function<void()>& f,
    const std::vector<std::string_view>& words = {});

}  // namespace tracespec

#endif  // REFERENCE_TESTS_TESTING_H_

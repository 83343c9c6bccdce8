// Replays what libFuzzer has found, and a few awkward inputs that start it off.

#include <gtest/gtest.h>

#include <filesystem>

#include "conformance/robustness/protocol_target.h"
#include "conformance/runner/support/files.h"

namespace tracespec::robustness {
namespace {

TEST(Findings, OfTheProtocol) {
  int count = 0;
  for (const auto& entry : std::filesystem::directory_iterator(
           "conformance/robustness/inputs/protocol")) {
    const std::string bytes = runner::ReadFile(entry.path());
    EXPECT_NO_THROW(FuzzProtocol(bytes)) << entry.path();
    ++count;
  }
  EXPECT_GT(count, 0);
}

}  // namespace

}  // namespace tracespec::robustness

#include "conformance/runner/support/workers.h"

#include <gmock/gmock.h>

#include <latch>
#include <stdexcept>

namespace tracespec::runner {
namespace {

TEST(ShareTasks, WorksSideBySideAndFinishesInOrder) {
  std::latch others_done(3);
  std::vector<size_t> finished;
  ShareTasks(
      4, 2,
      [&](size_t task, int) {
        task == 0 ? others_done.wait() : others_done.count_down();
      },
      [&](size_t task) { finished.push_back(task); });
  EXPECT_THAT(finished, testing::ElementsAre(0, 1, 2, 3));
}

TEST(ShareTasks, BringsAnExceptionBack) {
  size_t finished = 0;
  const auto work = [](size_t task, int) {
    if (task == 5) throw std::out_of_range("five");
  };
  EXPECT_THROW(ShareTasks(1000, 3, work, [&](size_t) { ++finished; }),
               std::out_of_range);
  EXPECT_LE(finished, 5);
}

}  // namespace
}  // namespace tracespec::runner

// How the CPU's devices run, which no golden can show.

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <set>
#include <thread>

#include "reference/tests/testing.h"

namespace tracespec {
namespace {

// Rows of the first length run in lockstep, and those of the second on threads.
constexpr int64_t kShort = 4, kLong = 20000;

Array OnHostCall(const Array& x, const std::function<void(const Array&)>& f) {
  return pure_callback(
      [f](Array value) {
        f(value);
        return value;
      },
      x.type(), x);
}

Array Numbered(int64_t devices, int64_t length) {
  return broadcast_to(
      reshape(arange(static_cast<double>(devices)), {devices, 1}),
      {devices, length});
}

class EitherWay : public testing::TestWithParam<int64_t> {};
INSTANTIATE_TEST_SUITE_P(Devices, EitherWay, testing::Values(kShort, kLong));

TEST_P(EitherWay, ManyMoreDevicesThanCoresWork) {
  const ConfigScope many({.num_cpu_devices = 64});
  const auto twice =
      pmap([](Array x) { return max(lax::psum(lax::psum(x, "i"), "i")); },
           {.axis_name = "i", .out_axes = std::nullopt});
  const Array x = ones({64, GetParam()});
  for (int call = 0; call < 10; ++call) EXPECT_TRUE(Holds(twice(x), {64 * 64}));
}

TEST_P(EitherWay, ASumRunsInTheOrderOfTheDevices) {
  // In any other order, more or fewer of the ones are rounded away.
  const Array terms = array({1, 1, 1, 1e8, 1, -1e8, 1, 1});
  const auto total = pmap([](Array x) { return lax::psum(x, "i"); }, {"i"});
  const Array x = reshape(terms, {8, 1}) * ones({GetParam()});
  for (int call = 0; call < 20; ++call)
    EXPECT_TRUE(Holds(all(total(x) == 2), {1}));
}

TEST_P(EitherWay, AFailureOnOneComesBackAndTheNextCallWorks) {
  const auto total = pmap(
      [](Array x) {
        return max(lax::psum(OnHostCall(x,
                                        [](const Array& own) {
                                          if (ToBool(min(own) < 0))
                                            throw ValueError("negative");
                                        }),
                             "i"));
      },
      {"i"});
  const Array x = Numbered(4, GetParam());
  for (int64_t failing = 0; failing < 4; ++failing) {
    EXPECT_THROW(total(at(x, {failing}).set(-1)), ValueError);
    EXPECT_TRUE(Holds(total(x), {6, 6, 6, 6}));
  }
}

TEST_P(EitherWay, AResultFeedsTheNextStepWithoutACopy) {
  std::mutex mutex;
  std::set<const std::byte*> seen;
  const auto note = [&](const Array& own) {
    const std::scoped_lock lock(mutex);
    seen.insert(own.buffer()->data());
  };
  const auto make = pmap([&](Array x) { return OnHostCall(x + 1, note); });
  const auto pass_on = pmap([&](Array x) { return OnHostCall(x, note); });
  // Each step's result is kept, so that no copy could get an earlier address.
  std::vector<Array> steps = {make(Numbered(4, GetParam()))};
  for (int step = 0; step < 3; ++step) {
    steps.push_back(pass_on(steps.back()));
    steps.push_back(jit(pass_on)(steps.back()));
  }
  EXPECT_EQ(seen.size(), 4);
  EXPECT_TRUE(Holds(mean(steps.back(), 1), {1, 2, 3, 4}));
}

TEST_P(EitherWay, ThreadsShareAMapAndItsResult) {
  const auto step = pmap([](Array x) { return lax::pmean(x, "i") + 1; }, {"i"});
  const Array start = step(Numbered(3, GetParam()));
  std::vector<std::jthread> callers;
  callers.reserve(4);
  for (int caller = 0; caller < 4; ++caller) {
    callers.emplace_back([&] {
      Array x = start;
      for (int call = 0; call < 10; ++call) x = step(x);
      EXPECT_TRUE(Holds(max(x - start), {10}));
    });
  }
}

TEST(DevicesTest, ThoseOfALargeProgramRunAtOnceOnThreadsThatAreUsedAgain) {
  std::mutex mutex;
  std::condition_variable changed;
  std::set<std::thread::id> threads;
  int arrived = 0;
  const auto meet = [&](const Array&) {
    std::unique_lock lock(mutex);
    threads.insert(std::this_thread::get_id());
    const int everyone = (arrived++ / 4 + 1) * 4;
    changed.notify_all();
    EXPECT_TRUE(changed.wait_for(lock, std::chrono::seconds(30),
                                 [&] { return arrived >= everyone; }));
  };
  const auto mapped = pmap([&](Array x) { return OnHostCall(x, meet); });
  for (int call = 0; call < 3; ++call) mapped(ones({4, kLong}));
  EXPECT_EQ(threads.size(), 4);
}

TEST(DevicesTest, ThoseOfASmallProgramStayOnTheCallingThread) {
  std::vector<std::thread::id> threads;
  pmap([&](Array x) {
    return OnHostCall(x, [&](const Array&) {
      threads.push_back(std::this_thread::get_id());
    });
  })(ones({4, kShort}));
  EXPECT_EQ(threads, std::vector(4, std::this_thread::get_id()));
}

TEST(DevicesTest, ACollectiveThatSomeNeverReachIsAnError) {
  const auto lopsided = pmap(
      [](Array x) {
        return lax::cond(
            x > 0, [](Array y) { return lax::psum(y, "i"); },
            [](Array y) { return y; }, x);
      },
      {"i"});
  EXPECT_THROW(lopsided(array({1.0, 1.0, -1.0})), RuntimeError);
  EXPECT_TRUE(Holds(lopsided(array({1.0, 2.0, 3.0})), {6, 6, 6}));
}

TEST(DevicesTest, DifferentCollectivesDoNotMeet) {
  const auto crossed = pmap(
      [](Array x) {
        return lax::cond(
            x > 0, [](Array y) { return lax::psum(y, "i"); },
            [](Array y) { return lax::pmax(y, "i"); }, x);
      },
      {"i"});
  EXPECT_THROW(crossed(array({1.0, -1.0})), RuntimeError);
}

}  // namespace
}  // namespace tracespec

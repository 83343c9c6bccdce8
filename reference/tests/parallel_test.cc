#include <mutex>
#include <set>
#include <thread>

#include "reference/parallel/devices.h"
#include "reference/tests/testing.h"

namespace tracespec {
namespace {

TEST(PmapTest, CollectivesSpanTheDevices) {
  const auto body = [](Array x) {
    return std::tuple(lax::psum(x, "i"), lax::pmean(x, "i"), lax::pmax(x, "i"),
                      lax::axis_index("i"));
  };
  auto [total, average, largest, index] =
      pmap(body, {"i"})(array({1.0, 5.0, 3.0}));
  EXPECT_TRUE(Holds(total, {9, 9, 9}));
  EXPECT_TRUE(Holds(average, {3, 3, 3}));
  EXPECT_TRUE(Holds(largest, {5, 5, 5}));
  EXPECT_TRUE(Holds(index, {0, 1, 2}));
}

TEST(PmapTest, TheGradientOfASharedArgumentIsSummed) {
  const auto mapped = pmap([](Array w, Array x) { return w * x; },
                           {.in_axes = {std::nullopt, 0}});
  EXPECT_TRUE(Holds(grad([&](Array w) {
                      return sum(mapped(w, array({1.0, 2.0, 4.0})));
                    })(1.0),
                    {7}));
}

TEST(PmapTest, ManyMoreDevicesThanCoresWork) {
  const ConfigScope many({.num_cpu_devices = 64});
  const auto twice =
      pmap([](Array x) { return lax::psum(lax::psum(x, "i"), "i"); },
           {.axis_name = "i", .out_axes = std::nullopt});
  for (int call = 0; call < 20; ++call)
    EXPECT_TRUE(Holds(twice(ones({64})), {64 * 64}));
}

TEST(DevicesTest, EachHasAThreadThatIsUsedAgain) {
  std::mutex mutex;
  std::set<std::thread::id> threads;
  for (int launch = 0; launch < 3; ++launch) {
    RunOnDevices({{"i", 4}}, [&](const Device&) {
      const std::scoped_lock lock(mutex);
      threads.insert(std::this_thread::get_id());
    });
  }
  EXPECT_EQ(threads.size(), 4);
}

TEST(DevicesTest, AFailureOnOneComesBackAndTheNextLaunchWorks) {
  const Mesh mesh = {{"i", 4}};
  const auto work = [&](int64_t failing) {
    RunOnDevices(mesh, [&](const Device& device) {
      if (device.index == failing) throw ValueError("broken");
      EXPECT_TRUE(
          Holds(stack(device.GatherAlong(mesh, device.index)), {0, 1, 2, 3}));
    });
  };
  EXPECT_THROW(work(2), ValueError);
  EXPECT_NO_THROW(work(-1));
}

}  // namespace
}  // namespace tracespec

#include "reference/parallel/devices.h"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <exception>
#include <mutex>

#include "reference/core/config.h"
#include "reference/core/error.h"
#include "reference/core/format.h"
#include "reference/parallel/thread_pool.h"

namespace tracespec {
namespace {

constinit thread_local const Device* current_device = nullptr;

constinit std::atomic<void (*)(const std::function<void()>&)> launch_wrapper =
    nullptr;

// Unwinds a device whose peer has failed.
struct Abandoned {};

class Rendezvous final : public Communicator {
 public:
  explicit Rendezvous(int64_t num_devices) : arriving_(num_devices) {}

  Arrays AllGather(int64_t device, const Array& value) override {
    std::unique_lock lock(mutex_);
    arriving_[device] = value;
    if (++num_arrived_ == arriving_.size()) {
      // No device can finish the next round before all have read this one.
      complete_ = arriving_;
      num_arrived_ = 0;
      ++round_;
      changed_.notify_all();
      return complete_;
    }
    const uint64_t round = round_;
    changed_.wait(lock,
                  [&] { return round_ != round || failure_ || any_finished_; });
    if (round_ != round) return complete_;
    if (failure_) throw Abandoned();
    throw RuntimeError(
        "a device waits in a collective that another device has finished "
        "without");
  }

  void Finish(std::exception_ptr failure) {
    const std::scoped_lock lock(mutex_);
    any_finished_ = true;
    if (!failure_) failure_ = std::move(failure);
    changed_.notify_all();
  }

  void RethrowFailure() const {
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  std::mutex mutex_;
  std::condition_variable changed_;
  Arrays arriving_;
  Arrays complete_;
  size_t num_arrived_ = 0;
  uint64_t round_ = 0;
  bool any_finished_ = false;
  std::exception_ptr failure_;
};

int64_t CoordinateOf(const Mesh& mesh, int64_t device, const AxisName& axis) {
  return device / DeviceStride(mesh, axis) % AxisSize(mesh, axis);
}

}  // namespace

int64_t NumDevices(const Mesh& mesh) {
  int64_t count = 1;
  for (const NamedAxis& axis : mesh) count *= axis.size;
  return count;
}

int64_t AxisSize(const Mesh& mesh, const AxisName& axis) {
  return std::ranges::find(mesh, axis, &NamedAxis::name)->size;
}

int64_t DeviceStride(const Mesh& mesh, const AxisName& axis) {
  return NumDevices(
      Mesh(std::ranges::find(mesh, axis, &NamedAxis::name) + 1, mesh.end()));
}

int64_t Device::Coordinate(const AxisName& axis) const {
  return CoordinateOf(mesh, index, axis);
}

Arrays Device::GatherAlong(const std::vector<NamedAxis>& axes,
                           const Array& value) const {
  const Arrays all = communicator.AllGather(index, value);
  Arrays group;
  for (size_t peer = 0; peer < all.size(); ++peer) {
    const auto agrees = [&](const NamedAxis& axis) {
      return std::ranges::count(axes, axis) > 0 ||
             CoordinateOf(mesh, peer, axis.name) == Coordinate(axis.name);
    };
    if (std::ranges::all_of(mesh, agrees)) group.push_back(all[peer]);
  }
  return group;
}

const Device& CurrentDevice(const AxisName& axis) {
  if (current_device &&
      std::ranges::count(current_device->mesh, axis, &NamedAxis::name) > 0)
    return *current_device;
  Reject(Rule::kCollectiveUnboundAxis,
         Format("a collective over '{}' is evaluated outside the map that "
                "bound that axis",
                axis));
}

void SetLaunchWrapper(void (*wrapper)(const std::function<void()>& launch)) {
  launch_wrapper = wrapper;
}

void RunOnDevices(const Mesh& mesh,
                  const std::function<void(const Device&)>& work) {
  Rendezvous rendezvous(NumDevices(mesh));
  const Config config = CurrentConfig();
  const auto play = [&](int64_t index) {
    const ConfigScope same_flags(config);
    const Device device = {mesh, index, rendezvous};
    const Device* previous = std::exchange(current_device, &device);
    std::exception_ptr failure;
    try {
      work(device);
    } catch (...) {
      failure = std::current_exception();
    }
    current_device = previous;
    rendezvous.Finish(std::move(failure));
  };
  const auto launch = [&] { RunConcurrently(NumDevices(mesh), play); };
  const auto wrapper = launch_wrapper.load();
  wrapper ? wrapper(launch) : launch();
  rendezvous.RethrowFailure();
}

}  // namespace tracespec

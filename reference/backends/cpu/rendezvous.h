// Where the threads that play the devices of one run meet in collectives.

#ifndef REFERENCE_BACKENDS_CPU_RENDEZVOUS_H_
#define REFERENCE_BACKENDS_CPU_RENDEZVOUS_H_

#include <condition_variable>
#include <exception>
#include <map>
#include <mutex>
#include <utility>

#include "reference/backends/cpu/devices.h"
#include "reference/devices/device.h"

namespace tracespec::cpu {

class Rendezvous {
 public:
  // `driver` may be null.
  Rendezvous(Mesh mesh, const DeviceDriver* driver)
      : mesh_(mesh), driver_(driver), num_running_(mesh.size()) {}

  // Sleeps until the other devices along the collective's axes have come. The
  // last to come computes the result for all. Throws if they never will.
  Array Join(int64_t device, const Collective& collective,
             const Array& operand);

  // Each device calls it last, with what it threw, if anything.
  void Leave(std::exception_ptr thrown);
  // The first exception, once all have left.
  void RethrowFailure() const;

 private:
  // The devices that differ only along some axes.
  struct Group {
    const Collective* collective = nullptr;  // That of the first to come.
    Type type;
    Axes ids;
    Arrays operands;
    size_t num_arrived = 0;
    uint64_t round = 0;
    Arrays results;
    std::condition_variable done;
  };

  Arrays Results(const Collective& collective, Span<int64_t> ids,
                 ArraySpan operands) const;

  // These need the lock.
  void StopRunning();
  void Fail(std::exception_ptr failure);

  Mesh mesh_;
  const DeviceDriver* driver_;
  std::mutex mutex_;
  // By their axes, and their position along the other axes.
  std::map<std::pair<AxisNames, int64_t>, Group> groups_;
  int64_t num_running_;
  int64_t num_waiting_ = 0;
  std::exception_ptr failure_;
};

}  // namespace tracespec::cpu

#endif  // REFERENCE_BACKENDS_CPU_RENDEZVOUS_H_

// The frames that a plan keeps between its runs.

#ifndef REFERENCE_BACKENDS_CPU_IDLE_FRAMES_H_
#define REFERENCE_BACKENDS_CPU_IDLE_FRAMES_H_

#include <memory>
#include <mutex>
#include <vector>

#include "reference/backends/cpu/frame.h"

namespace tracespec::cpu {

// Large frames count against one budget for the process, in which those that
// have been idle longest make room. So memory does not grow with the number of
// plans.
class IdleFrames {
 public:
  explicit IdleFrames(size_t bytes_of_each) : bytes_of_each_(bytes_of_each) {}
  IdleFrames(const IdleFrames&) = delete;
  IdleFrames& operator=(const IdleFrames&) = delete;
  ~IdleFrames();

  // Null if there is none.
  std::unique_ptr<Frame> Take();
  void Keep(std::unique_ptr<Frame> frame);

 private:
  bool is_large() const;

  size_t bytes_of_each_;
  std::mutex mutex_;
  std::vector<std::unique_ptr<Frame>> small_;
};

}  // namespace tracespec::cpu

#endif  // REFERENCE_BACKENDS_CPU_IDLE_FRAMES_H_

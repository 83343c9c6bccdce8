// A scan or a while loop over tiny arrays, run as machine code.

#ifndef REFERENCE_BACKENDS_CPU_NATIVE_LOOP_H_
#define REFERENCE_BACKENDS_CPU_NATIVE_LOOP_H_

#include <functional>
#include <optional>

#include "reference/compiler/scalar_loop.h"
#include "reference/devices/backend.h"

namespace tracespec::cpu {

class NativeLoop {
 public:
  // As UnrollLoop. The schedules must outlive it.
  static std::optional<NativeLoop> Compile(const Schedule& body,
                                           const Schedule* condition,
                                           const ScanLayout& layout);

  // As Executable::ScanAndReuse. A while loop ignores the layout's length.
  Arrays Run(const ScanLayout& layout, Arrays& operands,
             const Types& types) const;

 private:
  NativeLoop(ScalarLoop loop, std::function<void(uint64_t*)> code)
      : loop_(std::move(loop)), code_(std::move(code)) {}

  ScalarLoop loop_;
  std::function<void(uint64_t*)> code_;
};

}  // namespace tracespec::cpu

#endif  // REFERENCE_BACKENDS_CPU_NATIVE_LOOP_H_

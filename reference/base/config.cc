#include "reference/base/config.h"

#include "reference/base/error.h"
#include "reference/base/format.h"

namespace tracespec {

int CheckedDeviceCount(int64_t count) {
  constexpr int kMaxDevices = 1024;
  if (count < 1 || count > kMaxDevices)
    throw ValueError(
        Format("the number of CPU devices must be from 1 to {}, but is {}",
               kMaxDevices, count));
  return static_cast<int>(count);
}

}  // namespace tracespec

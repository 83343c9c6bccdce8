// Memory that the host can't address, such as a GPU's.

#ifndef REFERENCE_CORE_DEVICE_MEMORY_H_
#define REFERENCE_CORE_DEVICE_MEMORY_H_

#include <cstddef>

#include "reference/base/counted.h"

namespace tracespec {

class DeviceMemory : public Counted {
 public:
  // A copy of all of it, which is made on first use and lives as long as this.
  virtual const std::byte* OnHost() const = 0;
};

}  // namespace tracespec

#endif  // REFERENCE_CORE_DEVICE_MEMORY_H_

// libFuzzer's entry point.

#include <cstddef>
#include <cstdint>

#include "conformance/robustness/protocol_target.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  tracespec::robustness::FuzzProtocol(
      {reinterpret_cast<const char*>(data), size});
  return 0;
}

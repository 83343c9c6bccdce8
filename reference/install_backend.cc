// Whatever links against //reference computes on the CPU until it says
// otherwise.

#include "reference/backends/cpu/backend.h"

namespace tracespec {
namespace {

// The priority puts this before the constructors of the user's globals.
[[gnu::constructor(200)]] void InstallCpuBackend() {
  InstallBackend(CpuBackend());
}

}  // namespace
}  // namespace tracespec

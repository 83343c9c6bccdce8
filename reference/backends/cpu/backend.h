// The backend that computes on the host.

#ifndef REFERENCE_BACKENDS_CPU_BACKEND_H_
#define REFERENCE_BACKENDS_CPU_BACKEND_H_

#include "reference/core/backend.h"

namespace tracespec {

const Backend& CpuBackend();

}  // namespace tracespec

#endif  // REFERENCE_BACKENDS_CPU_BACKEND_H_

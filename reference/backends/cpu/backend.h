// The backend that computes on the host.

#ifndef REFERENCE_BACKENDS_CPU_BACKEND_H_
#define REFERENCE_BACKENDS_CPU_BACKEND_H_

#include "reference/devices/backend.h"

namespace tracespec {

const Backend& CpuBackend();
// It runs programs one equation at a time too, as a check on the other.
const Backend& PlainCpuBackend();

}  // namespace tracespec

#endif  // REFERENCE_BACKENDS_CPU_BACKEND_H_

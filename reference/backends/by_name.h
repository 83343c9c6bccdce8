// The backends, by the names that `--backend` takes.

#ifndef REFERENCE_BACKENDS_BY_NAME_H_
#define REFERENCE_BACKENDS_BY_NAME_H_

#include <string_view>

#include "reference/devices/backend.h"

namespace tracespec {

// Throws ValueError for an unknown name, or CudaUnavailable.
const Backend& BackendNamed(std::string_view name);

}  // namespace tracespec

#endif  // REFERENCE_BACKENDS_BY_NAME_H_

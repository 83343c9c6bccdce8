#include "reference/backends/by_name.h"

#include "reference/backends/cpu/backend.h"
#include "reference/backends/cuda/backend.h"
#include "reference/base/error.h"
#include "reference/base/format.h"

namespace tracespec {

const Backend& BackendNamed(std::string_view name) {
  if (name == "cpu") return CpuBackend();
  if (name == "cpu-plain") return PlainCpuBackend();
  if (name == "cuda") return CudaBackend();
  if (name == "cuda-tf32") return CudaTf32Backend();
  if (name == "cuda-emulated") return EmulatedCudaBackend();
  throw ValueError(Format("there is no backend '{}'", name));
}

}  // namespace tracespec

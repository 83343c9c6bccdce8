#include "reference/backends/cuda/checks.h"

#include <utility>

#include "reference/base/error.h"
#include "reference/base/format.h"

namespace tracespec::cuda {
namespace {

[[noreturn]] void Fail(const char* call, bool is_out_of_memory,
                       std::string_view why) {
  // Or cuBLAS would take it for a failure of its own next call.
  cudaGetLastError();
  if (is_out_of_memory)
    throw MemoryError(Format("the GPU is out of memory in {}", call));
  throw RuntimeError(Format("{} failed: {}", call, why));
}

constinit std::pair<cudaError_t, const char*> deferred = {cudaSuccess, ""};

}  // namespace

void Check(cudaError_t error, const char* call) {
  if (error == cudaSuccess) return;
  Fail(call, error == cudaErrorMemoryAllocation, cudaGetErrorString(error));
}

void Check(cublasStatus_t status, const char* call) {
  if (status != CUBLAS_STATUS_SUCCESS)
    Fail(call, status == CUBLAS_STATUS_ALLOC_FAILED,
         cublasGetStatusString(status));
}

void Check(cusolverStatus_t status, const char* call) {
  if (status != CUSOLVER_STATUS_SUCCESS)
    Fail(call, status == CUSOLVER_STATUS_ALLOC_FAILED,
         Format("status {}", static_cast<int>(status)));
}

void Defer(cudaError_t error, const char* call) noexcept {
  if (error == cudaSuccess) return;
  cudaGetLastError();
  if (deferred.first == cudaSuccess) deferred = {error, call};
}

void CheckDeferred() {
  Check(std::exchange(deferred.first, cudaSuccess), deferred.second);
}

}  // namespace tracespec::cuda

#include "reference/devices/backend.h"

#include <atomic>
#include <stdexcept>

namespace tracespec {
namespace {

constinit std::atomic<const Backend*> installed_backend = nullptr;

}  // namespace

void InstallBackend(const Backend& backend) { installed_backend = &backend; }

const Backend& CurrentBackend() {
  const Backend* backend = installed_backend.load(std::memory_order_acquire);
  if (!backend)
    throw std::logic_error("no backend is installed: link against //reference");
  return *backend;
}

}  // namespace tracespec

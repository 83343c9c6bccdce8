#include "tools/command/instances.h"

#include <chrono>

#include "conformance/runner/adapter.h"
#include "conformance/runner/reference.h"

namespace tracespec::command {
namespace {

runner::AdapterTimeouts TimeoutsOf(const ProcessOptions& options) {
  const auto duration = [](double seconds) {
    return std::chrono::round<std::chrono::milliseconds>(
        std::chrono::duration<double>(seconds));
  };
  runner::AdapterTimeouts timeouts{.handshake =
                                       duration(options.handshake_timeout)};
  if (options.timeout) timeouts.one_case = duration(*options.timeout);
  return timeouts;
}

}  // namespace

Instances::Instances(std::string adapter, std::string backend,
                     const ProcessOptions& options)
    : adapter_(std::move(adapter)),
      backend_(std::move(backend)),
      options_(options),
      instances_(options.jobs) {
  For(0);
}

runner::Implementation& Instances::For(int job) {
  std::unique_ptr<runner::Implementation>& instance = instances_.at(job);
  if (instance) return *instance;
  if (adapter_.empty()) {
    instance = runner::MakeReference(backend_, TimeoutsOf(options_));
  } else {
    instance =
        std::make_unique<runner::Adapter>(adapter_, TimeoutsOf(options_));
  }
  return *instance;
}

}  // namespace tracespec::command

#include "tools/command/instances.h"

#include <chrono>

#include "conformance/runner/protocol/reference.h"
#include "conformance/runner/support/python.h"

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

std::optional<runner::Launch> LaunchOf(const ImplementationOptions& options,
                                       const ProcessOptions& processes) {
  const runner::AdapterTimeouts timeouts = TimeoutsOf(processes);
  if (!options.driver.empty())
    return runner::DriverLaunch(options.driver, timeouts, options.trace_calls);
  if (!options.python.empty())
    return runner::Launch{
        runner::PythonCommand("_on_jax.launch", options.python), timeouts};
  if (!options.adapter.empty())
    return runner::Launch{options.adapter, timeouts};
  return std::nullopt;
}

Instances::Instances(const ImplementationOptions& implementation,
                     std::string backend, const ProcessOptions& options)
    : launch_(LaunchOf(implementation, options)),
      backend_(std::move(backend)),
      options_(options),
      instances_(options.jobs) {}

runner::Implementation& Instances::For(int job) {
  std::unique_ptr<runner::Implementation>& instance = instances_.at(job);
  if (instance) return *instance;
  instance = launch_ ? std::make_unique<runner::Adapter>(*launch_)
                     : runner::MakeReference(backend_, TimeoutsOf(options_));
  return *instance;
}

}  // namespace tracespec::command

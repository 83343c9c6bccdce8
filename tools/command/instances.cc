#include "tools/command/instances.h"

#include <chrono>
#include <filesystem>

#include "conformance/runner/adapter.h"
#include "conformance/runner/reference.h"
#include "conformance/runner/text.h"
#include "reference/core/format.h"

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

// This very program in a child process, so it is still graded as the reference.
class ServedReference final : public runner::Adapter {
 public:
  ServedReference(const std::string& backend, const ProcessOptions& options)
      : Adapter(
            Format(
                "exec {} serve --backend {}",
                runner::ShellQuote(
                    std::filesystem::read_symlink("/proc/self/exe").string()),
                backend),
            TimeoutsOf(options)),
        identity_(Adapter::identity()) {
    identity_.is_reference = true;
  }

  const runner::Identity& identity() const override { return identity_; }

 private:
  runner::Identity identity_;
};

}  // namespace

Instances::Instances(std::string adapter, const std::string& backend,
                     const ProcessOptions& options, bool isolated)
    : adapter_(std::move(adapter)),
      backend_(backend),
      options_(options),
      instances_(options.jobs) {
  if (adapter_.empty() && !isolated && !options.timeout && options.jobs == 1) {
    instances_[0] = runner::MakeReference();
  }
  For(0);
}

runner::Implementation& Instances::For(int job) {
  std::unique_ptr<runner::Implementation>& instance = instances_.at(job);
  if (instance) return *instance;
  if (adapter_.empty()) {
    instance = std::make_unique<ServedReference>(backend_, options_);
  } else {
    instance =
        std::make_unique<runner::Adapter>(adapter_, TimeoutsOf(options_));
  }
  return *instance;
}

}  // namespace tracespec::command

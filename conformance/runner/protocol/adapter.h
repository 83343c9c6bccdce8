// An implementation in another process.

#ifndef CONFORMANCE_RUNNER_PROTOCOL_ADAPTER_H_
#define CONFORMANCE_RUNNER_PROTOCOL_ADAPTER_H_

#include <chrono>
#include <memory>
#include <string>
#include <utility>

#include "conformance/runner/corpus/implementation.h"
#include "conformance/runner/support/child_process.h"

namespace tracespec::runner {

struct AdapterTimeouts {
  std::chrono::milliseconds handshake = std::chrono::seconds(10);
  // For the handshake of an adapter that says it is preparing.
  std::chrono::milliseconds preparation = std::chrono::minutes(30);
  std::chrono::milliseconds one_case = std::chrono::minutes(2);
};

// How to start an adapter.
struct Launch {
  std::string command;  // For a shell.
  AdapterTimeouts timeouts;
  bool is_reference = false;
  // The user's command, if `command` starts our own adapter for a driver.
  std::string driver;
};

// For a driver: see docs/drivers.md. With `traces_calls`, each case's messages
// go to standard error.
Launch DriverLaunch(const std::string& driver, AdapterTimeouts timeouts,
                    bool traces_calls);

// Those of `needs` that `api` lacks. A name stands for all below it. An array's
// members count only if `api` lists some.
std::vector<std::string> NamesLacking(const std::vector<std::string>& needs,
                                      const std::vector<std::string>& api);

// A crash, a time-out or nonsense costs one case: the next gets a new process.
class Adapter : public Implementation {
 public:
  // Throws InputError if the handshake fails, as Run does if it fails after a
  // restart.
  explicit Adapter(Launch launch);
  explicit Adapter(std::string command, AdapterTimeouts timeouts = {})
      : Adapter(Launch{std::move(command), timeouts}) {}

  const Identity& identity() const override { return identity_; }
  Outcome Run(const Case& test, RunOptions options) override;

 private:
  void Start();
  // Ends the process. Returns `fault` as a sentence, with what was printed.
  std::string Abandon(const std::string& fault);

  Launch launch_;
  Identity identity_;
  std::unique_ptr<ChildProcess> child_;
};

}  // namespace tracespec::runner

#endif  // CONFORMANCE_RUNNER_PROTOCOL_ADAPTER_H_

// An implementation in another process.

#ifndef CONFORMANCE_RUNNER_ADAPTER_H_
#define CONFORMANCE_RUNNER_ADAPTER_H_

#include <chrono>
#include <memory>
#include <string>

#include "conformance/runner/child_process.h"
#include "conformance/runner/implementation.h"

namespace tracespec::runner {

struct AdapterTimeouts {
  std::chrono::milliseconds handshake = std::chrono::seconds(10);
  // For the handshake of an adapter that says it is preparing.
  std::chrono::milliseconds preparation = std::chrono::minutes(30);
  std::chrono::milliseconds one_case = std::chrono::minutes(2);
};

// Those of `needs` that `api` lacks. A name stands for all below it. An array's
// members count only if `api` lists some.
std::vector<std::string> NamesLacking(const std::vector<std::string>& needs,
                                      const std::vector<std::string>& api);

// A crash, a time-out or nonsense costs one case: the next gets a new process.
class Adapter : public Implementation {
 public:
  // Starts `command` in a shell. Throws InputError if the handshake fails,
  // as Run does if it fails after a restart.
  explicit Adapter(std::string command, AdapterTimeouts timeouts = {},
                   bool is_reference = false);

  const Identity& identity() const override { return identity_; }
  Outcome Run(const Case& test, RunOptions options) override;

 private:
  void Start();
  // Ends the process. Returns `fault` as a sentence, with what was printed.
  std::string Abandon(const std::string& fault);

  std::string command_;
  AdapterTimeouts timeouts_;
  bool is_reference_;
  Identity identity_;
  std::unique_ptr<ChildProcess> child_;
};

}  // namespace tracespec::runner

#endif  // CONFORMANCE_RUNNER_ADAPTER_H_

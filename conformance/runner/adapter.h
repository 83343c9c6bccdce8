// An implementation in another process.

#ifndef CONFORMANCE_RUNNER_ADAPTER_H_
#define CONFORMANCE_RUNNER_ADAPTER_H_

#include <chrono>
#include <memory>
#include <optional>
#include <string>

#include "conformance/runner/child_process.h"
#include "conformance/runner/implementation.h"
#include "conformance/runner/slicer.h"

namespace tracespec::runner {

struct AdapterTimeouts {
  std::chrono::milliseconds handshake = std::chrono::seconds(10);
  // For the handshake of an adapter that says it is preparing.
  std::chrono::milliseconds preparation = std::chrono::minutes(30);
  std::chrono::milliseconds one_case = std::chrono::minutes(2);
};

// A crash, a time-out or nonsense costs one case: the next gets a new process.
class Adapter : public Implementation {
 public:
  // Starts `command` in a shell. Throws InputError if the handshake fails,
  // as Run does if it fails after a restart.
  explicit Adapter(std::string command, AdapterTimeouts timeouts = {});

  const Identity& identity() const override { return identity_; }
  Outcome Run(const Case& test, RunOptions options) override;

 private:
  void Start();
  // Ends the process. Returns `fault` as a sentence, with what was printed.
  std::string Abandon(const std::string& fault);

  std::string command_;
  AdapterTimeouts timeouts_;
  Identity identity_;
  std::unique_ptr<ChildProcess> child_;
  std::optional<Slicer> slicer_;  // For the file of the last case.
};

}  // namespace tracespec::runner

#endif  // CONFORMANCE_RUNNER_ADAPTER_H_

// Starts the implementation that a command is to run cases on.

#ifndef TOOLS_COMMAND_INSTANCES_H_
#define TOOLS_COMMAND_INSTANCES_H_

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "conformance/runner/protocol/adapter.h"
#include "tools/command/commands.h"

namespace tracespec::command {

// How to start what `options` ask for, unless that is the reference.
std::optional<runner::Launch> LaunchOf(const ImplementationOptions& options,
                                       const ProcessOptions& processes);

// One instance for each job. Each starts when it is first used.
class Instances {
 public:
  // `backend` is for the reference.
  Instances(const ImplementationOptions& implementation, std::string backend,
            const ProcessOptions& options);

  // Each job may ask from a thread of its own.
  runner::Implementation& For(int job);

 private:
  std::optional<runner::Launch> launch_;
  std::string backend_;
  ProcessOptions options_;
  std::vector<std::unique_ptr<runner::Implementation>> instances_;
};

}  // namespace tracespec::command

#endif  // TOOLS_COMMAND_INSTANCES_H_

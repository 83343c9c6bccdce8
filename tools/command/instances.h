// Starts the implementation that a command is to run cases on.

#ifndef TOOLS_COMMAND_INSTANCES_H_
#define TOOLS_COMMAND_INSTANCES_H_

#include <memory>
#include <string>
#include <vector>

#include "conformance/runner/implementation.h"
#include "tools/command/commands.h"

namespace tracespec::command {

// One instance for each job. All but the first start when they are first used.
class Instances {
 public:
  // Without `adapter`, it is the reference on `backend`.
  Instances(std::string adapter, std::string backend,
            const ProcessOptions& options);

  // Each job may ask from a thread of its own.
  runner::Implementation& For(int job);

 private:
  std::string adapter_;
  std::string backend_;
  ProcessOptions options_;
  std::vector<std::unique_ptr<runner::Implementation>> instances_;
};

}  // namespace tracespec::command

#endif  // TOOLS_COMMAND_INSTANCES_H_

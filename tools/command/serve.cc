#include <sys/stat.h>
#include <unistd.h>

#include <cstdio>

#include "conformance/runner/child_process.h"
#include "conformance/runner/files.h"
#include "conformance/runner/reference.h"
#include "conformance/runner/server.h"
#include "tools/command/commands.h"
#include "tools/command/context.h"

namespace tracespec::command {
namespace {

using runner::ChildProcess;

bool IsPipe(int descriptor) {
  struct stat status = {};
  return fstat(descriptor, &status) == 0 && S_ISFIFO(status.st_mode);
}

}  // namespace

ExitCode Serve(const std::string& backend) {
  const bool has_runner =
      IsPipe(ChildProcess::kRequestsFd) && IsPipe(ChildProcess::kRepliesFd);
  std::FILE* requests =
      has_runner ? fdopen(ChildProcess::kRequestsFd, "r") : stdin;
  std::FILE* replies =
      fdopen(has_runner ? ChildProcess::kRepliesFd : dup(STDOUT_FILENO), "w");
  if (!requests || !replies)
    throw runner::InputError("can't open the channel for requests and replies");
  dup2(STDERR_FILENO, STDOUT_FILENO);  // What a case prints is no reply.
  ChooseBackend(backend);
  runner::Serve(*runner::MakeReference(), requests, replies);
  return kSuccess;
}

}  // namespace tracespec::command

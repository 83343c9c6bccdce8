// `run` and `serve`, for which this process becomes Python.

#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <cstring>

#include "conformance/runner/support/files.h"
#include "conformance/runner/support/python.h"
#include "reference/base/format.h"
#include "tools/command/commands.h"

namespace tracespec::command {
namespace {

[[noreturn]] void BecomePython(std::string_view module,
                               const std::vector<std::string>& arguments) {
  std::vector<std::string> words = runner::PythonArguments(module);
  words.insert(words.end(), arguments.begin(), arguments.end());
  std::vector<char*> argv(words.size() + 1);
  for (size_t i = 0; i < words.size(); ++i) argv[i] = words[i].data();
  execvp(argv[0], argv.data());
  throw runner::InputError(
      Format("can't start {}: {}", words[0], std::strerror(errno)));
}

}  // namespace

ExitCode Run(const std::string& path, const std::vector<std::string>& arguments,
             const std::string& backend, const std::string& edition) {
  // The reference reads it as it does JAX's flags.
  if (!edition.empty())
    setenv("TRACESPEC_EDITION", edition.c_str(), /*replace=*/1);
  std::vector<std::string> all = {backend, path};
  all.insert(all.end(), arguments.begin(), arguments.end());
  BecomePython("_run", all);
}

ExitCode Serve(const std::string& backend) {
  BecomePython("_serve", {backend});
}

}  // namespace tracespec::command

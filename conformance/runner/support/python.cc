#include "conformance/runner/support/python.h"

#include <cstdlib>
#include <filesystem>

#include "conformance/runner/support/files.h"
#include "conformance/runner/support/text.h"
#include "reference/base/format.h"

namespace tracespec::runner {
namespace {

std::string FindPython() {
  if (const char* chosen = std::getenv("TRACESPEC_PYTHON"); chosen && *chosen)
    return chosen;
  const auto program = std::filesystem::read_symlink("/proc/self/exe");
  for (auto folder = program.parent_path(); folder != folder.parent_path();
       folder = folder.parent_path()) {
    const auto python = folder / "python/bin/python";
    if (std::error_code ignored; std::filesystem::exists(python, ignored))
      return python;
  }
  throw InputError(Format(
      "found no python/bin/python in a folder above {}; leave the command "
      "where it was built or unpacked, and link to it from elsewhere",
      program.string()));
}

}  // namespace

std::vector<std::string> PythonArguments(std::string_view module) {
  // With -P, no file in the current folder is taken for one of our modules.
  return {FindPython(), "-P", "-m", Format("tracespec.{}", module)};
}

std::string PythonCommand(std::string_view module, std::string_view argument) {
  std::vector<std::string> words = PythonArguments(module);
  if (!argument.empty()) words.emplace_back(argument);
  return "exec " + Join(words, ShellQuote, " ");
}

}  // namespace tracespec::runner

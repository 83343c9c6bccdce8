// Starting the Python that has this project's package.

#ifndef CONFORMANCE_RUNNER_SUPPORT_PYTHON_H_
#define CONFORMANCE_RUNNER_SUPPORT_PYTHON_H_

#include <string>
#include <string_view>
#include <vector>

namespace tracespec::runner {

// The arguments that run a module of the package. The interpreter is
// $TRACESPEC_PYTHON, or else the python/bin/python that was built or unpacked
// with this program. Throws InputError if there is none.
std::vector<std::string> PythonArguments(std::string_view module);

// The same as a shell command, with `argument` after it if there is one.
std::string PythonCommand(std::string_view module,
                          std::string_view argument = "");

}  // namespace tracespec::runner

#endif  // CONFORMANCE_RUNNER_SUPPORT_PYTHON_H_

// Where and how the command was started.

#ifndef TOOLS_COMMAND_CONTEXT_H_
#define TOOLS_COMMAND_CONTEXT_H_

#include <string>
#include <string_view>

#include "conformance/results/status_history.h"
#include "conformance/results/timings.h"
#include "conformance/runner/corpus/corpus.h"
#include "conformance/runner/corpus/implementation.h"
#include "tools/command/commands.h"

namespace tracespec::command {

// `bazel run` starts a program in its runfiles. This goes back to where the
// user is, so that paths mean what they seem to.
void EnterUsersDirectory();

// The commit that this program was built from, or "unknown".
const char* BuiltCommit();
// The release, as in "1.2.3".
const char* BuiltVersion();

// Installs the backend that `--backend` names, or throws CudaUnavailable.
void ChooseBackend(std::string_view name);

// What the user types to start this program.
std::string HowToStart(std::string_view argv0);

// The path of a file or folder of the checkout: Bazel's workspace, or else the
// nearest folder from here upwards that has it. If there is none, it throws
// InputError and suggests `option`.
std::string FindInCheckout(std::string_view path, std::string_view option);

// As ParseHistory and ParseStatusHistory, and they print the warnings.
std::vector<results::TimedRun> ReadRuns(std::string_view text,
                                        std::string_view path);
std::vector<results::CheckedRun> ReadCheckedRuns(std::string_view text,
                                                 std::string_view path);
// Its text, if any. A line would damage a file of another kind, or one that is
// `written` too, so for those it throws InputError.
std::string ReadHistoryToExtend(const std::string& path,
                                bool (*is_history)(std::string_view),
                                std::string_view kind,
                                const std::vector<std::string>& written);

// The folder that `--cases` names, or else the corpus that is built in.
runner::Corpus ChosenCorpus(const CorpusOptions& options);

// The one that `--edition` names, or else the implementation's own.
const Edition& ChosenEdition(const CorpusOptions& options,
                             const runner::Identity& who);

// The command that runs `subcommand` with the same options, less the filters.
std::string RerunCommand(std::string_view subcommand,
                         const CorpusOptions& options);

}  // namespace tracespec::command

#endif  // TOOLS_COMMAND_CONTEXT_H_

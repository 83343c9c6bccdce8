// Reading and writing the files of a corpus.

#ifndef CONFORMANCE_RUNNER_SUPPORT_FILES_H_
#define CONFORMANCE_RUNNER_SUPPORT_FILES_H_

#include <map>
#include <stdexcept>
#include <string>
#include <string_view>

namespace tracespec::runner {

// Bad usage, or input that can't be read. The command exits with 2.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Contents by relative path.
using Files = std::map<std::string, std::string>;

inline constexpr std::string_view kCaseSuffix = ".py";
inline constexpr std::string_view kGoldenSuffix = ".golden.json";
inline constexpr std::string_view kSnapshotSuffix = ".messages.txt";
// For the goldens that differ in a later edition: ".golden.0.12.json".
std::string OverlaySuffix(std::string_view edition);

// These throw InputError if the file system refuses.
std::string ReadFile(const std::string& path, size_t limit = size_t{1} << 30);
// The case files, goldens and snapshots under `directory`, at any depth.
Files ReadCorpusFiles(const std::string& directory);
// Replaces the file in one step, so that an interrupted run loses nothing.
void WriteFile(const std::string& path, std::string_view contents);
// Adds a line at the end, and changes nothing before it. Processes may do so at
// once.
void AppendLine(const std::string& path, std::string_view line);
// Throws what WriteFile would for a bad path, before the work that fills the
// file.
void RequireWritable(const std::string& path);
// Does nothing if there is no such file.
void RemoveFile(const std::string& path);

}  // namespace tracespec::runner

#endif  // CONFORMANCE_RUNNER_SUPPORT_FILES_H_

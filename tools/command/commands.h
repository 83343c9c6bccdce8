// The subcommands. Each throws runner::InputError for input that it can't use.

#ifndef TOOLS_COMMAND_COMMANDS_H_
#define TOOLS_COMMAND_COMMANDS_H_

#include <string>
#include <vector>

namespace tracespec::command {

enum ExitCode {
  kSuccess = 0,
  kFailure = 1,   // The program or a case failed.
  kUnusable = 2,  // Bad usage, or input that can't be read.
};

// An empty string is an option that was not given.
struct CorpusOptions {
  std::string program;  // How the user starts tracespec.
  std::vector<std::string> filters;
  std::string cases;
  std::string adapter;
};

struct CheckOptions {
  CorpusOptions corpus;
  std::string backend;
  std::string json;
  bool bless = false;
};

struct BenchOptions {
  std::string filter = ".";
  std::string backend = "cpu";
  std::string json = "benchmark-results.json";
  int repetitions = 1;
  double min_time = 0.2;
};

ExitCode Bench(const BenchOptions& options);
ExitCode Run(const std::string& path);
ExitCode Check(const CheckOptions& options);
ExitCode Record(const CorpusOptions& options);
ExitCode Rules(bool as_json);
ExitCode Explain(const std::string& rule_id);

}  // namespace tracespec::command

#endif  // TOOLS_COMMAND_COMMANDS_H_

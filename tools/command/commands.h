// The subcommands. Each throws runner::InputError for input that it can't use.

#ifndef TOOLS_COMMAND_COMMANDS_H_
#define TOOLS_COMMAND_COMMANDS_H_

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "conformance/runner/corpus/level.h"

namespace tracespec::command {

enum ExitCode {
  kSuccess = 0,
  kFailure = 1,   // The program or a case failed.
  kUnusable = 2,  // Bad usage, or input that can't be read.
};

// Here and below, an empty string is an option that was not given.
// With none of the three, it is the reference.
struct ImplementationOptions {
  std::string adapter;
  std::string driver;
  std::string python;  // An interpreter, whose JAX is the implementation.
  bool trace_calls = false;
};

struct CorpusOptions {
  std::string program;  // How the user starts tracespec.
  std::vector<std::string> filters;
  std::string cases;
  std::string edition;
  ImplementationOptions implementation;
};

// For implementations in other processes. Times are in seconds.
struct ProcessOptions {
  int jobs = 1;
  std::optional<double> timeout;
  double handshake_timeout = 10;
};

struct CheckOptions {
  CorpusOptions corpus;
  ProcessOptions processes;
  std::string backend = "cpu";
  std::string json;
  std::string junit;
  std::string markdown;
  std::string history;
  std::string expect;
  std::string only;
  std::pair<int, int> shard = {0, 1};  // Its number, and how many there are.
  runner::Criteria criteria;
  bool all_failures = false;
  bool list = false;
  bool ids_from_stdin = false;
  bool update = false;
  bool bless = false;
};

struct ShrinkOptions {
  CorpusOptions corpus;
  ProcessOptions processes;
  double tolerance_scale = 1;
};

struct FuzzOptions {
  ProcessOptions processes;
  ImplementationOptions implementation;
  std::string against;
  std::string backend = "cpu";
  std::string out = "fuzz-cases";
  uint64_t seed = 0;
  int first = 0;
  int count = 100;
  bool laws = false;
  bool ill_formed = false;
};

struct BenchOptions {
  ImplementationOptions implementation;
  std::string machine;
  double handicap = 0;
  std::string filter = ".";
  std::string backend = "cpu";
  std::string json = "benchmark-results.json";
  std::string history;
  bool no_history = false;
  int repetitions = 12;
  double min_time = 0.04;
  bool is_share = false;  // Another `bench` has started it.
};

// For each of a few processes. Where a process happens to lie in memory can
// make one benchmark a fifth slower for as long as it lives.
std::vector<int> SharesOfRepetitions(const BenchOptions& options);

struct DiffOptions {
  std::string before;
  std::string after;
  std::optional<double> threshold;
};

struct ReportOptions {
  std::string out;
  std::string cases;
  std::vector<std::string> results;
};

ExitCode Bench(const BenchOptions& options);
ExitCode Run(const std::string& path, const std::vector<std::string>& arguments,
             const std::string& backend, const std::string& edition);
ExitCode Check(const CheckOptions& options);
ExitCode Show(const CorpusOptions& options);
ExitCode Shrink(const ShrinkOptions& options);
ExitCode Record(const CorpusOptions& options);
ExitCode Serve(const std::string& backend);
ExitCode Diff(const DiffOptions& options);
ExitCode Report(const ReportOptions& options);
ExitCode Fuzz(const FuzzOptions& options);
ExitCode Rules(bool as_json, bool as_markdown, const std::string& edition);
ExitCode Editions();
// `words` are a rule's id, or an error message, or "-" for one on standard
// input.
ExitCode Explain(const std::vector<std::string>& words,
                 const std::string& edition);

}  // namespace tracespec::command

#endif  // TOOLS_COMMAND_COMMANDS_H_

// The command line of `tracespec`. docs/command.md is its manual.

#include <CLI/CLI.hpp>
#include <functional>
#include <iostream>

#include "conformance/language/stack.h"
#include "tools/command/commands.h"
#include "tools/command/context.h"

namespace tracespec::command {
namespace {

std::string NotEmpty(const std::string& text) {
  return text.empty() ? "must not be empty" : "";
}

void AddCorpusOptions(CLI::App& command, CorpusOptions& options,
                      const std::string& adapter_help) {
  command
      .add_option("FILTER", options.filters,
                  "A case's id, a part of ids (* is any text), or a rule's id")
      ->check(NotEmpty);
  command.add_option("--cases", options.cases, "A folder of cases to use")
      ->type_name("DIR")
      ->check(NotEmpty);
  command.add_option("--adapter", options.adapter, adapter_help)
      ->type_name("COMMAND")
      ->check(NotEmpty);
}

CLI::Option* AddBackendOption(CLI::App& command, std::string& backend) {
  return command.add_option("--backend", backend, "The reference's backend")
      ->check(CLI::IsMember({"cpu", "cpu-plain", "cuda"}));
}

void AddBenchOptions(CLI::App& command, BenchOptions& options) {
  command
      .add_option("FILTER", options.filter, "A regular expression for names")
      ->check(NotEmpty);
  AddBackendOption(command, options.backend);
  command.add_option("--json", options.json, "Where to write the results")
      ->type_name("FILE")
      ->capture_default_str()
      ->check(NotEmpty);
  command
      .add_option("--repetitions", options.repetitions,
                  "How often to time each")
      ->capture_default_str()
      ->check(CLI::Range(1, 1000));
  command.add_option("--min-time", options.min_time, "Seconds for each timing")
      ->capture_default_str()
      ->check(CLI::Range(0.001, 3600.0));
}

void AddCheckOptions(CLI::App& command, CheckOptions& options) {
  AddCorpusOptions(command, options.corpus,
                   "Check the implementation behind this shell command");
  AddBackendOption(command, options.backend)->excludes("--adapter");
  command.add_option("--json", options.json, "Also write the results to FILE")
      ->type_name("FILE")
      ->check(NotEmpty);
  command
      .add_flag("--bless", options.bless,
                "Update the snapshots of the reference's messages")
      ->excludes("--adapter");
}

int Main(int argc, char** argv) {
  CLI::App app("A conformance suite for JAX-style program transforms.",
               "tracespec");
  app.require_subcommand(0, 1);
  std::function<ExitCode()> action;
  const auto add = [&](const char* name, const char* help,
                       std::function<ExitCode()> body) {
    return app.add_subcommand(name, help)->callback([&action, body] {
      action = body;
    });
  };

  std::string file;
  add("run", "Run a JAX program on the reference", [&] { return Run(file); })
      ->add_option("FILE", file, "A Python file")
      ->required();

  CheckOptions check;
  AddCheckOptions(*add("check", "Check an implementation against the corpus",
                       [&] { return Check(check); }),
                  check);

  CorpusOptions record;
  AddCorpusOptions(*add("record", "Record goldens from the pinned JAX",
                        [&] { return Record(record); }),
                   record, "Another command that starts the pinned JAX");

  BenchOptions bench;
  AddBenchOptions(*add("bench", "Measure what the transforms cost",
                       [&] { return Bench(bench); }),
                  bench);

  bool as_json = false;
  add("rules", "List the reasons to reject a program", [&] {
    return Rules(as_json);
  })->add_flag("--json", as_json, "Print all about each rule, as JSON");

  std::string rule;
  add("explain", "Show a rule, a case that breaks it, and the fix",
      [&] { return Explain(rule); })
      ->add_option("RULE", rule, "A rule's id")
      ->required();

  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? kSuccess : kUnusable;
  }
  if (!action) {
    std::cerr << app.help();
    return kUnusable;
  }

  ExitCode code = kUnusable;
  try {
    EnterUsersDirectory();
    check.corpus.program = record.program = HowToStart(argv[0]);
    language::RunOnLargeStack([&] { code = action(); });
  } catch (const std::exception& error) {
    std::cout.flush();
    std::cerr << "error: " << error.what() << "\n";
  }
  return code;
}

}  // namespace
}  // namespace tracespec::command

int main(int argc, char** argv) { return tracespec::command::Main(argc, argv); }

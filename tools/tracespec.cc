// The command line of `tracespec`. docs/command.md is its manual.

#include <CLI/CLI.hpp>
#include <functional>
#include <iostream>

#include "conformance/runner/support/files.h"
#include "conformance/runner/support/text.h"
#include "tools/command/commands.h"
#include "tools/command/context.h"

namespace tracespec::command {
namespace {

std::string NotEmpty(const std::string& text) {
  return text.empty() ? "must not be empty" : "";
}

CLI::Option* AddTextOption(CLI::App& command, const char* name,
                           const char* type, std::string& value,
                           const char* help) {
  return command.add_option(name, value, help)
      ->type_name(type)
      ->check(NotEmpty);
}

void AddEditionOption(CLI::App& command, std::string& edition) {
  std::vector<std::string> names;
  names.reserve(AllEditions().size());
  for (const Edition& each : AllEditions()) names.emplace_back(each.name);
  command
      .add_option("--edition", edition,
                  "The release of JAX whose behaviour counts")
      ->check(CLI::IsMember(names));
}

void AddCasesOption(CLI::App& command, CorpusOptions& options) {
  AddEditionOption(command, options.edition);
  AddTextOption(command, "--cases", "DIR", options.cases,
                "A folder of cases to use");
}

void AddImplementationOptions(CLI::App& command, ImplementationOptions& options,
                              const char* adapter_help) {
  AddTextOption(command, "--adapter", "COMMAND", options.adapter, adapter_help);
  AddTextOption(command, "--python", "PATH", options.python,
                "Use the JAX of this interpreter, on its own platform")
      ->excludes("--adapter");
}

void AddDriverOptions(CLI::App& command, ImplementationOptions& options) {
  AddTextOption(command, "--driver", "COMMAND", options.driver,
                "A shell command that starts the driver of a library")
      ->excludes("--adapter", "--python");
  command
      .add_flag(
          "--trace-calls", options.trace_calls,
          "Print each case's conversation with the driver to standard error")
      ->needs("--driver");
}

void AddCorpusOptions(CLI::App& command, CorpusOptions& options,
                      const char* adapter_help) {
  command
      .add_option("FILTER", options.filters,
                  "A case's id, a part of ids (* is any text), or a rule's id")
      ->check(NotEmpty);
  AddCasesOption(command, options);
  AddImplementationOptions(command, options.implementation, adapter_help);
}

void AddOneCaseOptions(CLI::App& command, CorpusOptions& options) {
  command.add_option("CASE", options.filters, "A case's id, or enough of it")
      ->required()
      ->expected(1)
      ->check(NotEmpty);
  AddCasesOption(command, options);
}

void AddToleranceOption(CLI::App& command, double& scale) {
  command
      .add_option("--tolerance-scale", scale, "Multiply the tolerances by this")
      ->check(CLI::Range(1e-6, 1e6, "FACTOR"))
      ->check([](const std::string& text) {
        return text.find_first_of("nN") == std::string::npos
                   ? ""
                   : "must be a number";
      });
}

CLI::Option* AddBackendOption(CLI::App& command, std::string& backend) {
  return command.add_option("--backend", backend, "The reference's backend")
      ->check(CLI::IsMember(
          {"cpu", "cpu-plain", "cuda", "cuda-tf32", "cuda-emulated"}));
}

void AddBenchOptions(CLI::App& command, BenchOptions& options) {
  command
      .add_option("FILTER", options.filter, "A regular expression for names")
      ->check(NotEmpty);
  AddImplementationOptions(command, options.implementation,
                           "Time the implementation behind this shell command");
  AddBackendOption(command, options.backend)->excludes("--adapter", "--python");
  AddTextOption(command, "--machine", "NAME", options.machine,
                "Stands for the host's name, which a CI's runners don't keep");
  command
      .add_option("--handicap", options.handicap,
                  "Slow each call down, to see whether diff notices")
      ->check(CLI::Range(0.0, 1e4, "PERCENT"))
      ->excludes("--adapter", "--python");
  AddTextOption(command, "--json", "FILE", options.json,
                "Where to write the results")
      ->capture_default_str();
  AddTextOption(command, "--history", "FILE", options.history,
                "The history to extend; by default benchmark-history.jsonl "
                "beside the results");
  command.add_flag("--no-history", options.no_history, "Extend no history")
      ->excludes("--history");
  command.add_flag("--share", options.is_share)->group("");
  command.get_option("--handicap")->needs("--no-history");
  command
      .add_option("--repetitions", options.repetitions,
                  "How often to time each")
      ->capture_default_str()
      ->check(CLI::Range(1, 1000));
  command.add_option("--min-time", options.min_time, "Seconds for each timing")
      ->capture_default_str()
      ->check(CLI::Range(0.001, 3600.0));
}

void AddProcessOptions(CLI::App& command, ProcessOptions& options) {
  const CLI::Range seconds(0.001, 1e6, "SECONDS");
  command
      .add_option("-j,--jobs", options.jobs,
                  "How many processes run cases at once")
      ->capture_default_str()
      ->check(CLI::Range(1, 256));
  command
      .add_option("--timeout", options.timeout, "For one case: by default 120")
      ->check(seconds);
  command
      .add_option("--handshake-timeout", options.handshake_timeout,
                  "For the first answer of an adapter or a driver")
      ->capture_default_str()
      ->check(seconds);
}

void AddCheckOptions(CLI::App& command, CheckOptions& options) {
  AddCorpusOptions(command, options.corpus,
                   "Check the implementation behind this shell command");
  AddDriverOptions(command, options.corpus.implementation);
  AddBackendOption(command, options.backend)
      ->excludes("--adapter", "--driver", "--python");
  command
      .add_option_function<std::string>(
          "--level",
          [&](const std::string& name) {
            options.criteria.level = name == "exact"
                                         ? runner::Level::kExact
                                         : runner::Level::kSemantics;
          },
          "All that JAX does (the default), or only whether the transforms are "
          "right")
      ->check(CLI::IsMember({"exact", "semantics"}));
  AddToleranceOption(command, options.criteria.tolerance_scale);
  command.add_flag("--all-failures", options.all_failures,
                   "Print each failure in full, as it happens");
  AddProcessOptions(command, options.processes);
  AddTextOption(command, "--only", "FILTER", options.only,
                "Of the chosen cases, run those that this matches too");
  command
      .add_option("--shard", options.shard,
                  "Run one part of the cases, counted from 0")
      ->type_name("I/N")
      ->delimiter('/')
      ->check(CLI::Range(0, 100'000));
  AddTextOption(command, "--json", "FILE", options.json,
                "Also write the results to FILE");
  AddTextOption(command, "--junit", "FILE", options.junit,
                "Also write them as JUnit XML");
  AddTextOption(command, "--markdown", "FILE", options.markdown,
                "Also write a summary in Markdown");
  AddTextOption(command, "--history", "FILE", options.history,
                "Add this run to a history, for the dashboard");
  AddTextOption(command, "--expect", "FILE", options.expect,
                "Succeed if the run matches this list of known failures");
  command.add_flag("--update", options.update, "Make that list match this run")
      ->needs("--expect");
  command
      .add_flag("--bless", options.bless,
                "Update the snapshots of the reference's messages")
      ->excludes("--adapter", "--driver", "--python", "--level");
  for (CLI::Option* flag :
       {command.add_flag("--list", options.list,
                         "List the chosen cases as JSON, and run none"),
        command
            .add_flag(
                "--stdin", options.ids_from_stdin,
                "Answer each id on standard input with its result as JSON")
            ->excludes("--list", "FILTER")}) {
    flag->excludes("--json", "--junit", "--markdown", "--history", "--update",
                   "--bless");
  }
}

void AddFuzzOptions(CLI::App& command, FuzzOptions& options) {
  constexpr int kMostPrograms = 100'000'000;
  AddImplementationOptions(command, options.implementation,
                           "The implementation to try");
  AddDriverOptions(command, options.implementation);
  AddTextOption(command, "--against", "COMMAND", options.against,
                "Compare with this adapter, and not with the reference");
  AddBackendOption(command, options.backend)->excludes("--against");
  command
      .add_flag("--laws", options.laws,
                "Hold one implementation to itself; by default the reference")
      ->excludes("--against");
  command
      .add_flag("--ill-formed", options.ill_formed,
                "Put one mistake into each program, and compare the rejections")
      ->excludes("--laws");
  command.add_option("--seed", options.seed, "Chooses the programs")
      ->capture_default_str()
      ->check(CLI::NonNegativeNumber);
  command.add_option("--count", options.count, "How many programs to run")
      ->capture_default_str()
      ->check(CLI::Range(1, kMostPrograms));
  command
      .add_option("--first", options.first, "The number of the first program")
      ->capture_default_str()
      ->check(CLI::Range(0, kMostPrograms));
  AddTextOption(command, "--out", "DIR", options.out,
                "Where to put the case for each difference")
      ->capture_default_str();
  AddProcessOptions(command, options.processes);
}

void AddDiffOptions(CLI::App& command, DiffOptions& options) {
  command
      .add_option("BEFORE", options.before,
                  "A file from --json, or a benchmark history")
      ->required();
  command
      .add_option("AFTER", options.after,
                  "Another; without it, the history's last run")
      ->check(NotEmpty);
  command
      .add_option("--threshold", options.threshold,
                  "The least change of a time or a count to flag: by default 8")
      ->check(CLI::Range(0.0, 1e4, "PERCENT"));
}

void AddReportOptions(CLI::App& command, ReportOptions& options) {
  command.add_option("RESULTS", options.results,
                     "Files from check, bench or benchmarks/compare");
  AddTextOption(command, "--out", "DIR", options.out, "The folder for the site")
      ->required();
  AddTextOption(command, "--cases", "DIR", options.cases,
                "The folder of cases that the results are for");
}

// As with `python`, whatever follows the file that `run` is given belongs to
// the program, even if it looks like one of our options.
int CountOwnArguments(int argc, char** argv) {
  if (argc < 2 || std::string_view(argv[1]) != "run") return argc;
  for (int i = 2; i < argc; ++i) {
    const std::string_view word = argv[i];
    if (!word.starts_with('-')) return i + 1;
    if (word == "--backend" || word == "--edition") ++i;
  }
  return argc;
}

int Main(int argc, char** argv) {
  CLI::App app("A conformance suite for JAX-style program transforms.",
               "tracespec");
  app.set_version_flag("--version", std::string("tracespec ") + BuiltVersion());
  app.require_subcommand(0, 1);
  std::function<ExitCode()> action;
  const auto add = [&](const char* name, const char* help,
                       std::function<ExitCode()> body) {
    return app.add_subcommand(name, help)->callback([&action, body] {
      action = body;
    });
  };

  std::string file, edition, backend = "cpu";
  std::vector<std::string> arguments;
  CLI::App& run = *add("run", "Run a JAX program on the reference",
                       [&] { return Run(file, arguments, backend, edition); });
  run.add_option("FILE", file,
                 "A Python file, after which come its own arguments")
      ->required();
  AddBackendOption(run, backend);
  AddEditionOption(run, edition);

  CheckOptions check;
  AddCheckOptions(*add("check", "Check an implementation against the corpus",
                       [&] { return Check(check); }),
                  check);

  CorpusOptions record;
  AddCorpusOptions(
      *add("record", "Record goldens from JAX", [&] { return Record(record); }),
      record, "Another command that starts JAX");

  CorpusOptions show;
  AddOneCaseOptions(*add("show", "Print a case as a program of its own",
                         [&] { return Show(show); }),
                    show);

  ShrinkOptions shrink;
  CLI::App& shrinking =
      *add("shrink", "Cut a failing case down for a bug report",
           [&] { return Shrink(shrink); });
  AddOneCaseOptions(shrinking, shrink.corpus);
  AddImplementationOptions(shrinking, shrink.corpus.implementation,
                           "The implementation that fails it");
  AddDriverOptions(shrinking, shrink.corpus.implementation);
  AddToleranceOption(shrinking, shrink.tolerance_scale);
  AddProcessOptions(shrinking, shrink.processes);

  AddBackendOption(*add("serve", "Be an adapter for the reference",
                        [&] { return Serve(backend); }),
                   backend);

  DiffOptions diff;
  AddDiffOptions(
      *add("diff", "Say what changed between two results or two benchmark runs",
           [&] { return Diff(diff); }),
      diff);

  ReportOptions report;
  AddReportOptions(
      *add("report", "Write the dashboard", [&] { return Report(report); }),
      report);

  FuzzOptions fuzz;
  AddFuzzOptions(*add("fuzz", "Try an implementation on random programs",
                      [&] { return Fuzz(fuzz); }),
                 fuzz);

  BenchOptions bench;
  AddBenchOptions(*add("bench", "Measure what the transforms cost",
                       [&] { return Bench(bench); }),
                  bench);

  bool as_json = false, as_markdown = false;
  CLI::App& rules = *add("rules", "List the reasons to reject a program",
                         [&] { return Rules(as_json, as_markdown, edition); });
  AddEditionOption(rules, edition);
  rules.add_flag("--json", as_json, "Print all about each rule, as JSON");
  rules.add_flag("--markdown", as_markdown, "Print it as a page of the manual")
      ->excludes("--json");

  add("editions", "List what changed between releases of JAX", Editions);

  std::vector<std::string> words;
  CLI::App& explain =
      *add("explain", "Show a rule, a case that breaks it, and the fix",
           [&] { return Explain(words, edition); });
  AddEditionOption(explain, edition);
  explain
      .add_option("RULE", words,
                  "A rule's id, or an error message, or - to read one from "
                  "standard input")
      ->required();

  try {
    const int own = CountOwnArguments(argc, argv);
    app.parse(own, argv);
    arguments.assign(argv + own, argv + argc);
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
    code = action();
    if (!std::cout.flush())
      throw runner::InputError("can't write to standard output");
  } catch (const std::exception& error) {
    std::cout.flush();
    std::cerr << "error: " << runner::Printable(error.what()) << "\n";
    return kUnusable;
  }
  return code;
}

}  // namespace
}  // namespace tracespec::command

int main(int argc, char** argv) { return tracespec::command::Main(argc, argv); }

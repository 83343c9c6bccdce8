#include <filesystem>
#include <functional>
#include <iostream>
#include <map>
#include <mutex>

#include "conformance/fuzz/generate.h"
#include "conformance/fuzz/render.h"
#include "conformance/fuzz/shrink.h"
#include "conformance/fuzz/trial.h"
#include "conformance/runner/support/files.h"
#include "conformance/runner/support/text.h"
#include "conformance/runner/support/workers.h"
#include "reference/base/format.h"
#include "tools/command/commands.h"
#include "tools/command/context.h"
#include "tools/command/instances.h"
#include "tools/command/progress.h"

namespace tracespec::command {
namespace {

using fuzz::Trial;
using runner::Implementation;

struct Finding {
  Trial::Result result;
  std::string report;  // For a difference.
};

std::string FirstLine(const std::string& text) {
  constexpr size_t kLimit = 300;
  return runner::ValidUtf8(runner::Abbreviate(
      text.substr(0, text.find_first_of(std::string("\r\n\0", 3))), kLimit));
}

// Writes the smallest case that shows the difference, and says where it is.
std::string KeepDifference(const FuzzOptions& options, int number,
                           const fuzz::Term& program, Trial trial,
                           Implementation& first, Implementation& second) {
  constexpr int kAttempts = 150;
  const fuzz::Term shrunk = Shrink(
      program,
      [&](const fuzz::Term& smaller) {
        Trial again = Try(smaller, first, second);
        if (again.symptom != trial.symptom) return false;
        trial = std::move(again);
        return true;
      },
      kAttempts);
  const std::vector<std::string> lines = {
      Format("program {} of seed {}: {}", number, options.seed,
             FirstLine(trial.symptom)),
      FirstLine(Format("{}: {}", first.identity().name, trial.first)),
      FirstLine(Format("{}: {}", second.identity().name, trial.second))};
  const std::string path =
      std::filesystem::path(options.out) /
      Format("seed_{}_program_{}.py", options.seed, number);
  std::filesystem::create_directories(options.out);
  runner::WriteFile(path,
                    Format("# {}\n\n{}", Join(lines, std::identity(), "\n# "),
                           Render(shrunk)));
  return Format("DIFFERS {}\n  shrunk from {} terms to {}: {}\n\n",
                Join(lines, std::identity(), "\n  "), program.size(),
                shrunk.size(), path);
}

}  // namespace

ExitCode Fuzz(const FuzzOptions& options) {
  using enum Trial::Result;
  if (!LaunchOf(options.implementation, options.processes))
    throw runner::InputError(
        "give the implementation with --adapter, --driver or --python");
  ChooseBackend(options.backend);
  if (std::filesystem::exists(options.out) &&
      !std::filesystem::is_directory(options.out)) {
    throw runner::InputError(
        Format("--out must be a folder, and {} is none", options.out));
  }
  Instances firsts({.adapter = options.against}, options.backend,
                   options.processes);
  Instances seconds(options.implementation, options.backend, options.processes);
  // One that can't start ends the run before any program is tried.
  firsts.For(0);
  seconds.For(0);

  std::mutex mutex;
  std::map<size_t, Finding> waiting;
  std::map<Trial::Result, int> counts;
  {
    Progress progress(options.count);
    runner::ShareTasks(
        options.count, options.processes.jobs,
        [&](size_t task, int job) {
          const int number = options.first + task;
          const fuzz::Term program = fuzz::Generate(options.seed, number);
          const Trial trial = Try(program, firsts.For(job), seconds.For(job));
          Finding finding{trial.result};
          if (trial.result == kDiffer) {
            finding.report = KeepDifference(options, number, program, trial,
                                            firsts.For(job), seconds.For(job));
          }
          const std::lock_guard lock(mutex);
          waiting.emplace(task, std::move(finding));
        },
        [&](size_t task) {
          const std::lock_guard lock(mutex);
          const Finding finding = std::move(waiting.extract(task).mapped());
          ++counts[finding.result];
          if (finding.result == kDiffer) progress.Print(finding.report);
          progress.Advance(finding.result == kDiffer);
        });
  }
  std::cout << Format(
      "{} programs: {} agree, {} agree but for rounding, {} rejected by both, "
      "{} unsupported, {} differ\n",
      options.count, counts[kAgree], counts[kRounding], counts[kBothReject],
      counts[kUnsupported], counts[kDiffer]);
  return counts[kDiffer] == 0 && counts[kAgree] + counts[kRounding] > 0
             ? kSuccess
             : kFailure;
}

}  // namespace tracespec::command

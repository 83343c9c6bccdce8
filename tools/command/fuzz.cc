#include <algorithm>
#include <filesystem>
#include <functional>
#include <iostream>
#include <map>
#include <memory>
#include <mutex>
#include <ranges>

#include "conformance/fuzz/generate.h"
#include "conformance/fuzz/laws.h"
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
  std::string report;  // For a difference, or for a law that is rejected.
};

std::string FirstLine(const std::string& text) {
  constexpr size_t kLimit = 300;
  return runner::ValidUtf8(runner::Abbreviate(
      text.substr(0, text.find_first_of(std::string("\r\n\0", 3))), kLimit));
}

// One job's way to make and to judge programs.
class Trials {
 public:
  // With laws there is no `first`.
  Trials(const FuzzOptions& options, Implementation* first,
         Implementation& second)
      : options_(options),
        first_(first),
        second_(second),
        vocabulary_(first ? std::vector{first, &second} : std::vector{&second},
                    /*avoids_errors=*/options.laws) {}

  Finding Run(int number) {
    const auto generate = options_.laws         ? fuzz::GenerateLaw
                          : options_.ill_formed ? fuzz::GenerateMutated
                                                : fuzz::Generate;
    const fuzz::Term program = generate(options_.seed, number, vocabulary_);
    const Trial trial = Judge(program);
    if (trial.result == Trial::Result::kDiffer)
      return {trial.result, KeepDifference(number, program, trial)};
    return {trial.result, FirstLine(trial.first)};
  }

 private:
  Trial Judge(const fuzz::Term& program) const {
    return first_ ? Try(program, *first_, second_) : TryLaw(program, second_);
  }

  // Writes the smallest case that shows the difference, and says where it is.
  std::string KeepDifference(int number, const fuzz::Term& program,
                             Trial trial) const {
    constexpr int kAttempts = 150;
    const fuzz::Term shrunk = Shrink(
        program,
        [&](const fuzz::Term& smaller) {
          Trial again = Judge(smaller);
          if (again.symptom != trial.symptom) return false;
          trial = std::move(again);
          return true;
        },
        kAttempts);
    const std::vector<std::string> lines = {
        Format("program {} of seed {}: {}", number, options_.seed,
               FirstLine(trial.symptom)),
        FirstLine(Format("{}: {}", first_ ? first_->identity().name : "first",
                         trial.first)),
        FirstLine(Format("{}: {}", first_ ? second_.identity().name : "then",
                         trial.second))};
    const std::string path = std::filesystem::path(options_.out) /
                             Format("seed_{}_{}_{}.py", options_.seed,
                                    options_.laws         ? "law"
                                    : options_.ill_formed ? "mistake"
                                                          : "program",
                                    number);
    std::filesystem::create_directories(options_.out);
    runner::WriteFile(path,
                      Format("# {}\n\n{}", Join(lines, std::identity(), "\n# "),
                             Render(shrunk)));
    return Format("DIFFERS {}\n  shrunk from {} terms to {}: {}\n\n",
                  Join(lines, std::identity(), "\n  "), program.size(),
                  shrunk.size(), path);
  }

  const FuzzOptions& options_;
  Implementation* first_;
  Implementation& second_;
  fuzz::Vocabulary vocabulary_;
};

// A law's program is valid, so each of these is a gap or a fault.
void PrintCommonRejections(const std::map<std::string, int>& counts) {
  constexpr size_t kShown = 5;
  std::vector<std::pair<std::string, int>> sorted(counts.begin(), counts.end());
  std::ranges::stable_sort(sorted, std::greater(),
                           [](const auto& each) { return each.second; });
  for (const auto& [error, count] : sorted | std::views::take(kShown))
    std::cout << Format("rejected {}: {}\n", count, runner::Printable(error));
}

}  // namespace

ExitCode Fuzz(const FuzzOptions& options) {
  using enum Trial::Result;
  if (!options.laws && !LaunchOf(options.implementation, options.processes))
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
  if (!options.laws) firsts.For(0);
  seconds.For(0);

  std::vector<std::unique_ptr<Trials>> trials(options.processes.jobs);
  std::mutex mutex;
  std::map<size_t, Finding> waiting;
  std::map<Trial::Result, int> counts;
  std::map<std::string, int> rejections;
  {
    Progress progress(options.count);
    runner::ShareTasks(
        options.count, options.processes.jobs,
        [&](size_t task, int job) {
          if (!trials[job])
            trials[job] = std::make_unique<Trials>(
                options, options.laws ? nullptr : &firsts.For(job),
                seconds.For(job));
          Finding finding = trials[job]->Run(options.first + task);
          const std::lock_guard lock(mutex);
          waiting.emplace(task, std::move(finding));
        },
        [&](size_t task) {
          const std::lock_guard lock(mutex);
          const Finding finding = std::move(waiting.extract(task).mapped());
          ++counts[finding.result];
          if (finding.result == kRejected) ++rejections[finding.report];
          if (finding.result == kDiffer) progress.Print(finding.report);
          progress.Advance(finding.result == kDiffer);
        });
  }
  if (options.laws) PrintCommonRejections(rejections);
  std::cout << Format(
      "{} programs: {} agree, {} agree but for rounding, {} rejected{}, "
      "{} unsupported, {} differ\n",
      options.count, counts[kAgree], counts[kRounding], counts[kRejected],
      options.laws ? "" : " by both", counts[kUnsupported], counts[kDiffer]);
  const int compared = counts[kAgree] + counts[kRounding] +
                       (options.ill_formed ? counts[kRejected] : 0);
  return counts[kDiffer] == 0 && compared > 0 ? kSuccess : kFailure;
}

}  // namespace tracespec::command

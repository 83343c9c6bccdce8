// Runs the corpus on mutants of the reference that it was built with.
// Usage: judge CASES JOBS MUTANT...
// Prints each mutant's number, how many cases reach it, and one that fails.

#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <iostream>
#include <map>
#include <memory>
#include <random>
#include <string>
#include <vector>

#include "conformance/mutants/switch.h"
#include "conformance/runner/grading/checker.h"
#include "conformance/runner/protocol/adapter.h"
#include "conformance/runner/support/python.h"
#include "conformance/runner/support/workers.h"
#include "reference/base/format.h"

namespace tracespec::mutants {
namespace {

using runner::Case;
using runner::Corpus;

// A reference that is graded as `check` grades it, but for its messages'
// snapshots, which no other implementation has.
class Reference {
 public:
  Reference(const Corpus& corpus, const std::string& setting)
      : worker_(runner::Launch{
            // A mutant may loop, or ask for all the memory.
            Format("ulimit -d 4000000; export {}; {}", setting,
                   runner::PythonCommand("_serve", "cpu")),
            {.handshake = std::chrono::minutes(1),
             .one_case = std::chrono::seconds(30)},
            /*is_reference=*/true}),
        checker_(corpus, worker_, runner::SnapshotPolicy::kIgnored) {}

  bool Passes(const Case& test) {
    return checker_.Check(test).verdict.status == runner::Status::kPassed;
  }

 private:
  runner::Adapter worker_;
  runner::Checker checker_;
};

// Only a case that reaches a mutant's code can catch it.
std::map<int, runner::Selection> CasesThatReach(
    const Corpus& corpus, const std::vector<int>& mutants) {
  constexpr size_t kMostMutants = 1 << 16;
  const int file = memfd_create("marks", 0);
  if (ftruncate(file, kMostMutants) != 0)
    throw runner::InputError("there is no memory to share with the worker");
  const std::string path = Format("/proc/{}/fd/{}", getpid(), file);
  char* marks = MapMarks(path.c_str());

  std::map<int, runner::Selection> reaching;
  Reference reference(corpus, Format("{}={}", kMarksVariable, path));
  for (const Case* test : corpus.cases()) {
    if (!reference.Passes(*test))
      throw runner::InputError(test->id() + " fails with no mutant");
    for (const int mutant : mutants) {
      if (std::exchange(marks[mutant], 0)) reaching[mutant].push_back(test);
    }
  }
  return reaching;
}

struct Fate {
  size_t reached = 0;
  std::string caught_by;
};

void Hunt(const Corpus& corpus, int mutant, runner::Selection cases,
          Fate& fate) {
  fate.reached += cases.size();
  if (cases.empty()) return;
  // Neighbours are alike, so a failure comes sooner in another order.
  std::ranges::shuffle(cases, std::mt19937(mutant));
  Reference reference(corpus, Format("{}={}", kChosenVariable, mutant));
  const auto failed = std::ranges::find_if_not(
      cases, [&](const Case* test) { return reference.Passes(*test); });
  if (failed != cases.end()) fate.caught_by = (*failed)->id();
}

void Judge(const std::string& folder, int jobs, std::vector<int> alive) {
  Corpus corpus = Corpus::Read(folder);
  std::map<int, Fate> fates;
  for (const int mutant : alive) fates[mutant];
  for (const Edition& edition : AllEditions()) {
    if (alive.empty()) break;
    std::cerr << Format("trying {} in the edition {}\n",
                        CountOf(alive.size(), "mutant"), edition.name);
    corpus.ChooseEdition(edition);
    auto reaching = CasesThatReach(corpus, alive);
    for (const int mutant : alive) reaching[mutant];
    runner::ShareTasks(
        alive.size(), jobs,
        [&](size_t task, int) {
          const int mutant = alive[task];
          Hunt(corpus, mutant, reaching.at(mutant), fates.at(mutant));
        },
        [](size_t) {});
    std::erase_if(alive,
                  [&](int mutant) { return !fates[mutant].caught_by.empty(); });
  }
  for (const auto& [mutant, fate] : fates)
    std::cout << Format("{}\t{}\t{}\n", mutant, fate.reached, fate.caught_by);
}

}  // namespace
}  // namespace tracespec::mutants

int main(int argc, char** argv) {
  if (argc < 4) {
    std::cerr << "usage: judge CASES JOBS MUTANT...\n";
    return 2;
  }
  std::vector<int> mutants;
  for (int i = 3; i < argc; ++i) mutants.push_back(std::stoi(argv[i]));
  try {
    tracespec::mutants::Judge(argv[1], std::stoi(argv[2]), mutants);
  } catch (const tracespec::runner::InputError& error) {
    std::cerr << "error: " << error.what() << "\n";
    return 2;
  }
}

#include "conformance/results/next_steps.h"

#include <algorithm>
#include <map>
#include <set>

#include "conformance/runner/protocol/adapter.h"

namespace tracespec::results {
namespace {

using NameSet = std::set<std::string>;
using LackCounts = std::map<NameSet, int>;

// Whatever has a space in it is no name, and can't be implemented as one.
bool IsName(const std::string& lack) {
  return lack.find(' ') == std::string::npos;
}

void AddLacks(const runner::Identity& who, const Traits& traits,
              const Entry* entry, NameSet& lacks) {
  constexpr std::string_view kPrefix = "unsupported: ";
  if (who.api) {
    for (std::string& name : runner::NamesLacking(traits.needs, *who.api))
      lacks.insert(std::move(name));
  }
  for (const std::string& feature : traits.features) {
    if (std::ranges::count(who.features, feature) == 0)
      lacks.insert("the feature " + feature);
  }
  if (entry && entry->verdict.why.reason.starts_with(kPrefix))
    lacks.insert(entry->verdict.why.reason.substr(kPrefix.size()));
}

// How many cases lack just each set of names. A rejection counts only once its
// twin runs too.
LackCounts CountLacks(const Results& results, const TraitsById& traits) {
  std::map<std::string, const Entry*> entries;
  for (const Entry& entry : results.cases) entries[entry.id] = &entry;
  LackCounts counts;
  for (const Entry& entry : results.cases) {
    if (!entry.verdict.is_unsupported) continue;
    NameSet lacks;
    const Traits& own = traits.at(entry.id);
    AddLacks(results.implementation, own, &entry, lacks);
    if (!own.twin.empty())
      AddLacks(results.implementation, traits.at(own.twin), entries[own.twin],
               lacks);
    // A class brings its attributes.
    std::erase_if(lacks, [&](const std::string& name) {
      return name.find('.') != name.npos &&
             lacks.contains(name.substr(0, name.rfind('.')));
    });
    if (!lacks.empty() && std::ranges::all_of(lacks, IsName)) ++counts[lacks];
  }
  return counts;
}

int UnlockedBy(const NameSet& names, const LackCounts& counts) {
  int unlocked = 0;
  for (const auto& [lacks, count] : counts)
    unlocked += std::ranges::includes(names, lacks) ? count : 0;
  return unlocked;
}

}  // namespace

std::vector<NextStep> FindNextSteps(const Results& results,
                                    const TraitsById& traits) {
  constexpr size_t kMostSteps = 8, kMostNames = 3;
  const LackCounts all = CountLacks(results, traits);
  LackCounts left = all;
  std::vector<NextStep> steps;
  while (steps.size() < kMostSteps) {
    // The most for each name, of the cases that no earlier step unlocks.
    NameSet best;
    double best_gain = 0;
    for (const auto& [names, count] : left) {
      if (names.size() > kMostNames) continue;
      const double gain =
          static_cast<double>(UnlockedBy(names, left)) / names.size();
      if (gain > best_gain) std::tie(best, best_gain) = std::pair(names, gain);
    }
    if (best.empty()) break;
    steps.push_back({{best.begin(), best.end()}, UnlockedBy(best, all)});
    std::erase_if(left, [&](const auto& each) {
      return std::ranges::includes(best, each.first);
    });
  }
  std::ranges::stable_sort(steps, std::greater(), &NextStep::unlocks);
  return steps;
}

}  // namespace tracespec::results

#include "conformance/results/suspects.h"

#include <algorithm>
#include <map>

namespace tracespec::results {
namespace {

constexpr size_t kMostMarks = 3;

// Each suspect that has one mark more than `base`, and that some failing case
// fits.
std::vector<Suspect> Narrowings(const Suspect& base, const MarkedCases& failing,
                                const MarkedCases& passing) {
  std::map<std::string_view, std::pair<int, int>> counts;
  for (const Marks* marks : failing) {
    if (!base.Fits(*marks)) continue;
    for (const std::string& mark : *marks) ++counts[mark].first;
  }
  for (const Marks* marks : passing) {
    if (!base.Fits(*marks)) continue;
    for (const std::string& mark : *marks) {
      if (const auto found = counts.find(mark); found != counts.end())
        ++found->second.second;
    }
  }
  std::vector<Suspect> narrowings;
  for (const auto& [mark, count] : counts) {
    narrowings.push_back({base.marks, count.first, count.second});
    narrowings.back().marks.emplace_back(mark);
  }
  return narrowings;
}

// Adds marks one at a time, for as long as that raises the merit.
template <typename Merit>
Suspect Narrowed(Suspect suspect, const MarkedCases& failing,
                 const MarkedCases& passing, const Merit& merit) {
  while (suspect.marks.size() < kMostMarks && suspect.passing > 0) {
    const std::vector<Suspect> narrowings =
        Narrowings(suspect, failing, passing);
    const auto best = std::ranges::max_element(narrowings, {}, merit);
    if (best == narrowings.end() || merit(*best) <= merit(suspect)) break;
    suspect = *best;
  }
  return suspect;
}

}  // namespace

bool Suspect::Fits(const Marks& of_case) const {
  return std::ranges::all_of(
      marks, [&](const std::string& mark) { return of_case.contains(mark); });
}

Suspect PrimeSuspect(const MarkedCases& failing, const MarkedCases& passing) {
  // A large group of mixed causes is worth less than a small and pure one.
  const auto merit = [](const Suspect& suspect) {
    return suspect.failing * suspect.precision() * suspect.precision();
  };
  constexpr size_t kMostStarts = 30;
  std::vector<Suspect> starts = Narrowings({}, failing, passing);
  std::ranges::stable_sort(starts, std::greater(), [](const Suspect& start) {
    return start.failing * start.precision();
  });
  starts.resize(std::min(starts.size(), kMostStarts));
  Suspect best;
  for (const Suspect& start : starts) {
    Suspect narrowed = Narrowed(start, failing, passing, merit);
    if (best.marks.empty() || merit(narrowed) > merit(best))
      best = std::move(narrowed);
  }
  return best;
}

Suspect CommonSuspect(const MarkedCases& failing, const MarkedCases& passing) {
  const Suspect all = {
      {}, static_cast<int>(failing.size()), static_cast<int>(passing.size())};
  return Narrowed(all, failing, passing, [&](const Suspect& suspect) {
    return suspect.failing == all.failing ? suspect.precision() : 0;
  });
}

}  // namespace tracespec::results

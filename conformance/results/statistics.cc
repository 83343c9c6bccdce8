#include "conformance/results/statistics.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

namespace tracespec::results {
namespace {

// Twice the rank of each value among `all`, since tied values share a mean
// rank.
std::vector<size_t> DoubledRanks(const std::vector<double>& all) {
  std::vector<double> sorted = all;
  std::ranges::sort(sorted);
  std::vector<size_t> ranks;
  ranks.reserve(all.size());
  for (const double value : all) {
    const auto tied = std::ranges::equal_range(sorted, value);
    ranks.push_back((tied.begin() - sorted.begin()) +
                    (tied.end() - sorted.begin()) + 1);
  }
  return ranks;
}

// Of all ways to choose `count` of the ranks, the share whose sum is at least
// `distance` from the mean.
double ExactShare(const std::vector<size_t>& ranks, size_t count, double mean,
                  double distance) {
  const size_t largest = ranks.size() * (ranks.size() + 1);
  // By the number chosen, and then by their sum.
  std::vector ways(count + 1, std::vector<double>(largest + 1));
  ways[0][0] = 1;
  for (const size_t rank : ranks) {
    for (size_t chosen = count; chosen > 0; --chosen) {
      for (size_t sum = rank; sum <= largest; ++sum)
        ways[chosen][sum] += ways[chosen - 1][sum - rank];
    }
  }
  double all = 0, extreme = 0;
  for (size_t sum = 0; sum <= largest; ++sum) {
    all += ways[count][sum];
    if (std::abs(sum - mean) >= distance) extreme += ways[count][sum];
  }
  return extreme / all;
}

double NormalShare(const std::vector<size_t>& ranks, size_t count,
                   double distance) {
  const double total = ranks.size();
  double squares = 0;
  for (const size_t rank : ranks) squares += std::pow(rank - (total + 1), 2);
  const double variance =
      squares * count * (total - count) / (total * (total - 1));
  return distance <= 1 ? 1
                       : std::erfc((distance - 1) / std::sqrt(2 * variance));
}

}  // namespace

double RankTest(std::span<const double> one, std::span<const double> other) {
  constexpr size_t kMostExact = 60;
  std::vector<double> all(one.begin(), one.end());
  all.insert(all.end(), other.begin(), other.end());
  const std::vector<size_t> ranks = DoubledRanks(all);
  const double mean = one.size() * (all.size() + 1.0),
               distance =
                   std::abs(std::accumulate(ranks.begin(),
                                            ranks.begin() + one.size(), 0.0) -
                            mean);
  return all.size() <= kMostExact
             ? ExactShare(ranks, one.size(), mean, distance)
             : NormalShare(ranks, one.size(), distance);
}

double Quantile(std::span<const double> values, double share) {
  std::vector<double> sorted(values.begin(), values.end());
  std::ranges::sort(sorted);
  const double place = share * (sorted.size() - 1);
  return std::lerp(sorted[std::floor(place)], sorted[std::ceil(place)],
                   place - std::floor(place));
}

}  // namespace tracespec::results

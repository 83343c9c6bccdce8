// The main program of each library that is timed on the chain from C++.

#ifndef BENCHMARKS_PEERS_PEER_H_
#define BENCHMARKS_PEERS_PEER_H_

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdio>
#include <string_view>

namespace tracespec::benchmarks {

inline constexpr int kChainSteps = 50;
// The 8 inputs lie between these.
inline constexpr double kFirstInput = 1.569, kLastInput = 1.5707;

// The median of five timings, in microseconds.
template <typename Run>
double TimeOfOneCall(const Run& run) {
  using Clock = std::chrono::steady_clock;
  std::array<double, 5> samples{};
  for (double& sample : samples) {
    const Clock::time_point start = Clock::now();
    int calls = 0;
    for (; Clock::now() - start < std::chrono::milliseconds(50); ++calls) run();
    sample = std::chrono::duration<double, std::micro>(Clock::now() - start)
                 .count() /
             calls;
  }
  std::ranges::sort(samples);
  return samples[2];
}

// Prints as the Python workloads do. `total` sums what the two functions
// return.
template <typename Plain, typename Gradient, typename Total>
int PeerMain(int argc, char** argv, const Plain& plain,
             const Gradient& gradient, const Total& total) {
  const bool is_timed = argc < 2 || std::string_view(argv[1]) != "--check";
  std::printf("plain %.9g\n", is_timed ? TimeOfOneCall(plain) : total(plain()));
  std::printf("grad %.9g\n",
              is_timed ? TimeOfOneCall(gradient) : total(gradient()));
  return 0;
}

}  // namespace tracespec::benchmarks

#endif  // BENCHMARKS_PEERS_PEER_H_

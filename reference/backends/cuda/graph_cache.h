// Graphs that work on a call's own arrays.

#ifndef REFERENCE_BACKENDS_CUDA_GRAPH_CACHE_H_
#define REFERENCE_BACKENDS_CUDA_GRAPH_CACHE_H_

#include <algorithm>
#include <list>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "reference/backends/cuda/gpu.h"

namespace tracespec::cuda {

// A graph's addresses are fixed, so there is one for each set that was met
// lately. A stream's pool hands out the same few again and again.
class GraphCache {
 public:
  // `record` does the same whenever `addresses` are the same. Needs the lock.
  void Launch(Stream& stream, std::vector<Address> addresses,
              const std::function<void()>& record) {
    constexpr size_t kMostGraphs = 4;
    auto found = std::ranges::find_if(recent_, [&](const Entry& entry) {
      return entry.addresses == addresses;
    });
    if (found == recent_.end()) {
      if (recent_.size() < kMostGraphs) recent_.push_back({stream.NewGraph()});
      found = std::prev(recent_.end());
      found->addresses.reset();  // In case recording fails.
      found->graph->Record(record);
      found->addresses = std::move(addresses);
    }
    recent_.splice(recent_.begin(), recent_, found);
    found->graph->Launch();
  }

 private:
  struct Entry {
    std::unique_ptr<Graph> graph;
    std::optional<std::vector<Address>> addresses;
  };

  std::list<Entry> recent_;  // The latest first.
};

}  // namespace tracespec::cuda

#endif  // REFERENCE_BACKENDS_CUDA_GRAPH_CACHE_H_

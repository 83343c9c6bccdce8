// Cuts a plan's commands into the runs that a graph can hold.

#ifndef REFERENCE_BACKENDS_CUDA_SEGMENTS_H_
#define REFERENCE_BACKENDS_CUDA_SEGMENTS_H_

#include <utility>
#include <vector>

#include "reference/backends/cuda/work_list.h"

namespace tracespec::cuda {

struct Command {
  explicit Command(Work given);

  // The host decides nothing in it, and no library waits.
  bool suits_graph() const {
    return !std::holds_alternative<Call>(work) &&
           !std::holds_alternative<SolverStep>(work);
  }

  Work work;
  std::vector<StorageId> uses;
  std::vector<StorageId> releases;  // Those that nothing needs afterwards.
};

struct Segment {
  size_t begin, end;
  bool is_graph;
  // For a graph, the storages that nothing outside it sees, with their offsets
  // in one allocation. Those whose lives do not overlap may share a place.
  std::vector<std::pair<StorageId, size_t>> temporaries;
  size_t temporary_bytes = 0;
  std::vector<StorageId> others;
};

// They cover all the commands, in order.
std::vector<Segment> SegmentsOf(const Schedule& schedule,
                                const std::vector<Command>& commands);

}  // namespace tracespec::cuda

#endif  // REFERENCE_BACKENDS_CUDA_SEGMENTS_H_

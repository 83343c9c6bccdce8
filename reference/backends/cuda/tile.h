// How the threads of a block share lines that are long.

#ifndef REFERENCE_BACKENDS_CUDA_TILE_H_
#define REFERENCE_BACKENDS_CUDA_TILE_H_

#include <algorithm>
#include <bit>

#include "reference/backends/cuda/launch.h"

namespace tracespec::cuda {

// A block works on `width` lines, with `lanes` threads for each. Neighbouring
// threads get neighbouring addresses: those of one line if that runs along the
// memory, and otherwise those of neighbouring lines. If the lines are few, each
// is also cut into `parts` for as many blocks.
struct Tile {
  // Otherwise a thread for each line does as well.
  static bool Pays(int64_t count, int64_t length, bool runs_along_memory) {
    constexpr int64_t kManyThreads = 1 << 16;
    return length > kWarp && (runs_along_memory || count < kManyThreads);
  }

  Tile(int64_t count, int64_t length, bool runs_along_memory) : count(count) {
    constexpr int64_t kManyBlocks = 1 << 10, kLeastForLane = 4,
                      kLeastForLaneOfPart = 16, kThreads = kBlockThreads;
    const int64_t widest = std::bit_ceil<uint64_t>(count),
                  most_lanes = std::bit_floor<uint64_t>(length / kLeastForLane);
    lanes =
        std::min(most_lanes,
                 kThreads / (runs_along_memory ? 1 : std::min(kWarp, widest)));
    width = std::min(kThreads / lanes, widest);
    gap = runs_along_memory ? 1 : width;
    groups = (count + width - 1) / width;
    parts = std::max<int64_t>(
        std::min(length / (lanes * kLeastForLaneOfPart), kManyBlocks / groups),
        1);
  }

  // Opens the loop of a block. It defines `parts`, the `part`, the line `i`,
  // whether this thread `has_line`, and its `lane`, as algorithms.cuh has it.
  void Open(KernelWriter& kernel, std::string_view total) const {
    kernel.Line(Format("__shared__ {} totals[{}];", total, kBlockThreads));
    kernel.Line(Format("const i64 parts = {};", kernel.Number(parts)));
    kernel.Line(Format("const i64 lanes = {};", kernel.Number(lanes)));
    kernel.Line(Format("const Lane lane(lanes, {});", kernel.Number(gap)));
    kernel.Line(Format("const i64 count = {};", kernel.Number(count)));
    kernel.Line(Format("for (i64 b = blockIdx.x; b < {}; b += gridDim.x) {{",
                       kernel.Number(groups * parts)));
    kernel.Line("const i64 part = b % parts, wanted = lane.LineIn(b / parts);");
    kernel.Line("const bool has_line = wanted < count;");
    kernel.Line("const i64 i = has_line ? wanted : count - 1;");
  }

  Launch Finish(KernelWriter& kernel) const {
    return kernel.FinishWithBlocks(groups * parts, lanes * width);
  }

  int64_t count, lanes, width, groups, parts;
  int64_t gap;  // Between the threads of one line.
};

}  // namespace tracespec::cuda

#endif  // REFERENCE_BACKENDS_CUDA_TILE_H_

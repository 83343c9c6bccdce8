// A scan on one stream. Many steps at a time are one graph.

#ifndef REFERENCE_BACKENDS_CUDA_LOOP_H_
#define REFERENCE_BACKENDS_CUDA_LOOP_H_

#include <array>
#include <vector>

#include "reference/backends/cuda/commands.h"

namespace tracespec::cuda {

// It keeps its buffers and its graphs between runs. All calls need the lock.
class Loop {
 public:
  static bool CanRun(const CommandList& body);

  // `constants` is a new frame of the body.
  Loop(const CommandList& body, const ScanLayout& layout, Frame constants);

  // Scans of several lengths may share a body.
  bool Fits(const ScanLayout& layout) const;
  bool is_worth_keeping() const { return bytes_of_step_ <= size_t{1} << 28; }
  // It takes the carry out of `operands`.
  Arrays Run(int64_t length, Arrays& operands, const Types& types);

 private:
  // An array that the loop reads or writes row by row.
  struct Rows {
    Address At(int64_t row) const { return first + row * bytes; }

    Address first;
    size_t bytes;
  };
  using Stacks = std::vector<Rows>;  // The xs, and then the ys.

  bool IsCarry(StorageId storage) const;
  // Whether that output is the same carry, updated or as it came.
  bool IsInPlace(size_t output) const;
  void TakeCarry(Arrays& operands);
  // The steps for the rows from `first` on, in the scan's direction.
  void Steps(const Stacks& stacks, int64_t first, int64_t count);
  void StepsAsGraph(const Stacks& stacks, int64_t first);

  const CommandList& body_;
  ScanLayout layout_;
  size_t num_xs_;
  Frame frame_;
  Stream& stream_;
  // For each storage, the carry whose memory it takes over, or else itself.
  std::vector<StorageId> home_;
  size_t bytes_of_step_ = 0;
  // During a run. A step reads the first, writes the second, and swaps them.
  std::array<std::vector<Address>, 2> carry_;
  std::array<Arrays, 2> carried_;
  // Even, so that a graph ends with the carry where it found it. Zero for no
  // graph.
  int64_t steps_in_graph_;
  // That many rows, since a graph's addresses are fixed.
  Stacks staged_;
  Arrays staging_;
  GraphCache graphs_;
};

}  // namespace tracespec::cuda

#endif  // REFERENCE_BACKENDS_CUDA_LOOP_H_

// Runs a Fusion block by block, so that its values stay in the first-level
// cache.

#ifndef REFERENCE_BACKENDS_CPU_FUSED_LOOP_H_
#define REFERENCE_BACKENDS_CPU_FUSED_LOOP_H_

#include <array>
#include <cstddef>
#include <vector>

#include "reference/backends/cpu/simd.h"
#include "reference/backends/machine_code/arithmetic_code.h"
#include "reference/compiler/schedule.h"

namespace tracespec::cpu {

class FusedLoop {
 public:
  // `slots` says where each storage is.
  FusedLoop(Fusion fusion, Span<uint32_t> slots);

  // `memory` has the address of each slot.
  void Run(std::byte* const* memory) const;

 private:
  // A view, collapsed to at least two axes.
  struct Access {
    Access(const View& view, uint32_t slot, size_t element_size);
    // Where the element with that number lies.
    int64_t PositionOf(int64_t element) const;
    // Runs `kernel` on the elements from `start` on, which are in `block`.
    void Walk(RowsKernel kernel, std::byte* memory, size_t memory_element_size,
              std::byte* block, int64_t start, int64_t count) const;

    uint32_t slot;
    size_t element_size;
    Shape shape;
    Shape strides;
    int64_t offset;
  };

  struct Action {
    enum class Kind : uint8_t {
      kPoint,  // The block lies in memory as it is.
      kLoad,   // It is copied to a register.
      // Without a `map`, these two only say where `kRun` is to put the block.
      kCompute,      // Into a register.
      kComputeInto,  // Straight into memory.
      kRun,          // The machine code of a stretch.
      kStore,
      kReduce,
    };

    Kind kind;
    uint32_t value;  // The one that it makes, stores or reduces.
    std::array<uint32_t, 3> operands = {};
    uint32_t access = 0;
    // The register's offset in bytes, or the reduction's or stretch's number.
    size_t place = 0;
    MapKernel map = nullptr;
    RowsKernel rows = nullptr;
    int64_t exponent = 0;
  };

  // Its totals lie in scratch memory until all chunks are done.
  struct Reduction {
    Opcode opcode;
    DType dtype;
    DType total_dtype;
    uint32_t slot;
    int64_t size;
    // Whether chunks add to the same totals, and so each has a copy.
    bool is_shared = false;
    size_t offset = 0;
  };

  void ChooseRows(const Fusion& fusion);
  // Whether each block of it is dense.
  bool LiesInBlocks(const View& view) const;
  std::vector<Stretch> WriteMachineCode(Fusion& fusion);
  void AddActions(const Fusion& fusion, Span<Stretch> stretches,
                  Span<uint32_t> slots);
  void ChooseChunks(const Fusion& fusion);
  void ChooseStreams();

  void RunChunk(int64_t chunk, std::byte* const* memory,
                std::byte* totals) const;
  void Prefetch(std::byte* const* memory, int64_t start, int64_t count) const;
  void Start(const Reduction& reduction, std::byte* totals) const;
  void Finish(const Reduction& reduction, std::byte* totals,
              std::byte* result) const;

  int64_t size_;
  size_t num_values_;
  // No block crosses the end of a row.
  int64_t row_size_;
  int64_t block_size_ = kBlockSize;
  machine_code::ArithmeticCode code_;
  std::vector<Access> accesses_;
  // Loads of scalars, whose registers are filled once for all blocks.
  std::vector<Action> prologue_;
  std::vector<Action> actions_;
  // The accesses that are worth fetching a block ahead.
  SmallVector<uint32_t, 4> streams_;
  std::vector<Reduction> reductions_;
  size_t register_bytes_ = 0;
  size_t total_bytes_ = 0;
  // They depend on the shape alone, so results repeat whichever threads run
  // them.
  int64_t num_chunks_ = 1;
  int64_t chunk_size_;
};

}  // namespace tracespec::cpu

#endif  // REFERENCE_BACKENDS_CPU_FUSED_LOOP_H_

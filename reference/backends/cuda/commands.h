// A Schedule as kernels and calls of libraries.

#ifndef REFERENCE_BACKENDS_CUDA_COMMANDS_H_
#define REFERENCE_BACKENDS_CUDA_COMMANDS_H_

#include <optional>
#include <vector>

#include "reference/backends/cuda/graph_cache.h"
#include "reference/backends/cuda/segments.h"
#include "reference/backends/cuda/target.h"

namespace tracespec::cuda {

// The arrays of one run, by storage.
struct Frame {
  Array Get(StorageId storage, int64_t offset, const Type& type) const;

  Stream* stream;
  std::vector<Array> arrays;
  std::vector<Address> addresses;  // Zero until a kernel needs it.
  // One that may be written, though the caller still holds its array.
  std::optional<StorageId> given_up;
};

class CommandList {
 public:
  CommandList(Rc<const Program> program, const Target& target);

  const Schedule& schedule() const { return schedule_; }
  const Program& program() const { return *schedule_.program; }
  const std::vector<Command>& commands() const { return commands_; }
  size_t num_segments() const { return segments_.size(); }
  // Null unless it is a Duplicate of all of a storage that is not needed again.
  const Duplicate* AsHandOver(const Command& command) const;

  // It has only the constants, which are uploaded if a kernel reads them.
  Frame NewFrame(Stream& stream) const;
  // Gives the storage an address, where its array is if it has one.
  void Prepare(Frame& frame, StorageId storage) const;

  // Takes memory as it goes, and gives it back as early as it can. `graphs` is
  // null, or has a cache for each segment.
  void Run(Frame& frame, std::vector<GraphCache>* graphs) const;
  // For one that is no Call, once its addresses are set. Needs the lock.
  void Enqueue(Stream& stream, Span<Address> addresses,
               const Command& command) const;
  Arrays Outputs(const Frame& frame) const;

 private:
  void FindLastUses();
  void LoadKernels();
  void Prepare(Frame& frame, const Command& command) const;
  void RunAlone(Frame& frame, const Command& command) const;
  void RunAsGraph(Frame& frame, const Segment& segment,
                  GraphCache& graphs) const;
  void RunCall(Frame& frame, const Command& command) const;

  Schedule schedule_;
  const Target& target_;
  std::vector<Command> commands_;
  std::vector<Segment> segments_;
  // For each storage: by something other than a Call.
  std::vector<bool> is_read_;
};

}  // namespace tracespec::cuda

#endif  // REFERENCE_BACKENDS_CUDA_COMMANDS_H_

// What a plan asks of a stream, and the list to which the kernel writers add.

#ifndef REFERENCE_BACKENDS_CUDA_WORK_LIST_H_
#define REFERENCE_BACKENDS_CUDA_WORK_LIST_H_

#include <utility>
#include <variant>
#include <vector>

#include "reference/backends/cuda/launch.h"
#include "reference/compiler/schedule.h"

namespace tracespec::cuda {

// Fills `to` with the bytes of `from`. If nothing else needs those, `to` takes
// their memory over, and nothing moves.
struct Duplicate {
  StorageId from;
  int64_t skipped_bytes;
  StorageId to;
};

struct SolverStep {
  SolverCall call;
  std::vector<StorageId> storages;    // For each of the call's addresses.
  std::vector<StorageId> pointed_at;  // By the pointers in those.
};

using Work = std::variant<Launch, Product, Duplicate, SolverStep, Call>;

class WorkList {
 public:
  explicit WorkList(Schedule& schedule) : schedule_(schedule) {}

  void Add(Work work) { items_.push_back(std::move(work)); }
  std::vector<Work> Take() { return std::move(items_); }

  Type TypeOf(StorageId storage) const { return schedule_.storages[storage]; }
  DType DTypeOf(const View& view) const { return TypeOf(view.storage).dtype(); }
  View Whole(StorageId storage) const {
    return View::Of(storage, TypeOf(storage).shape());
  }

  StorageId Scratch(DType dtype, const Shape& shape) {
    schedule_.storages.emplace_back(dtype, shape);
    return schedule_.storages.size() - 1;
  }
  void SetConstant(StorageId storage, Array value) {
    schedule_.constants.emplace_back(storage, std::move(value));
  }
  void AddDuplicate(const View& from, StorageId to) {
    const int64_t width = SizeOf(DTypeOf(from));
    Add(Duplicate{from.storage, from.offset * width, to});
  }

 private:
  Schedule& schedule_;
  std::vector<Work> items_;
};

}  // namespace tracespec::cuda

#endif  // REFERENCE_BACKENDS_CUDA_WORK_LIST_H_

#include "reference/backends/cuda/scan_kernels.h"

#include <optional>

#include "reference/backends/cuda/reduction_kernels.h"
#include "reference/backends/cuda/tile.h"

namespace tracespec::cuda {
namespace {

class ScanWriter {
 public:
  ScanWriter(WorkList& list, const Operation& operation, const View& x)
      : list_(list),
        opcode_(operation.opcode),
        params_(operation.get<CumulativeParams>()),
        x_(x),
        lines_(x.shape, params_.axis),
        total_(TotalDType(opcode_ == Opcode::kCumsum, list.DTypeOf(x))) {}

  void AddKernels(StorageId result) const {
    if (!Tile::Pays(lines_.count(), lines_.length, lines_.inner == 1))
      return ByThreads(result);
    const Tile tile(lines_.count(), lines_.length, lines_.inner == 1);
    if (tile.parts == 1) return ByBlocks(tile, result, std::nullopt);
    // The total of each part, then their running totals, and then each part
    // again from where the one before it ends.
    const Shape shape = {lines_.count(), tile.parts};
    const StorageId of_parts = list_.Scratch(total_, shape),
                    ends = list_.Scratch(total_, shape);
    ByBlocks(tile, std::nullopt, of_parts);
    AddRunningTotals(list_, {opcode_, CumulativeParams{1, false}},
                     View::Of(of_parts, shape), ends);
    ByBlocks(tile, result, ends);
  }

 private:
  // Defines a RunningTotal of algorithms.cuh for the line `i`.
  void DefineLine(KernelWriter& kernel, std::optional<StorageId> result) const {
    const bool is_sum = opcode_ == Opcode::kCumsum;
    const DType dtype = list_.DTypeOf(x_);
    lines_.Locate(kernel, "i");
    kernel.Line(
        Format("RunningTotal<{}, {}, {}> running = {{{} + {}, {}}};",
               ElementName(dtype), ElementName(total_), is_sum,
               kernel.Pointer(dtype, x_.storage, x_.offset),
               params_.reverse ? "start + (length - 1) * inner" : "start",
               params_.reverse ? "-inner" : "inner"));
    if (!result) return;
    kernel.Line(Format("{}* const out = {} + start{};", ElementName(dtype),
                       kernel.Pointer(dtype, *result),
                       params_.reverse ? " + (length - 1) * inner" : ""));
  }

  void ByThreads(StorageId result) const {
    KernelWriter kernel(x_.size());
    kernel.ForEach(lines_.count());
    DefineLine(kernel, result);
    kernel.Line("running.Walk(0, length, out);");
    list_.Add(kernel.Finish());
  }

  // With no `result`, it writes `of_parts`. Otherwise it reads that.
  void ByBlocks(const Tile& tile, std::optional<StorageId> result,
                std::optional<StorageId> of_parts) const {
    KernelWriter kernel(x_.size());
    tile.Open(kernel, ElementName(total_));
    DefineLine(kernel, result);
    if (of_parts) {
      kernel.Line(Format("auto* const own = {} + i * parts + part;",
                         kernel.Pointer(total_, *of_parts)));
    }
    if (result && of_parts)
      kernel.Line("if (part > 0) running.total = own[-1];");
    kernel.Line(
        Format("running.WalkTogether(length * part / parts, length * (part + "
               "1) / parts, {}, totals, lane);",
               result ? "has_line ? out : nullptr" : "nullptr"));
    if (!result)
      kernel.Line("if (has_line && lane.index == 0) *own = running.total;");
    list_.Add(tile.Finish(kernel));
  }

  WorkList& list_;
  Opcode opcode_;
  CumulativeParams params_;
  const View& x_;
  Lines lines_;
  DType total_;
};

}  // namespace

void AddRunningTotals(WorkList& list, const Operation& operation, const View& x,
                      StorageId result) {
  ScanWriter(list, operation, x).AddKernels(result);
}

}  // namespace tracespec::cuda

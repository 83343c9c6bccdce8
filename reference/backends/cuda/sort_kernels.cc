#include "reference/backends/cuda/sort_kernels.h"

#include <utility>

#include "reference/base/error.h"

namespace tracespec::cuda {
namespace {

// Without `x`, it writes the places themselves.
void AddInOrder(WorkList& list, const Lines& lines, StorageId places,
                const View* x, int64_t kept, StorageId result) {
  KernelWriter kernel(lines.count() * kept);
  kernel.ForEach(lines.count() * kept);
  kernel.Coordinates("i", {lines.outer, kept, lines.inner}, {0, 1, 2});
  kernel.Line(
      Format("const i64 line = c0 * {} + c2;", kernel.Number(lines.inner)));
  lines.Locate(kernel, "line");
  kernel.Line(Format("const i64 from = {}[line * length + c1];",
                     kernel.Pointer(DType::kInt32, places)));
  const DType dtype = list.TypeOf(result).dtype();
  const std::string value = x ? kernel.Pointer(dtype, x->storage, x->offset) +
                                    "[start + from * inner]"
                              : "from";
  kernel.Line(Format("{}[i] = {};", kernel.Pointer(dtype, result), value));
  list.Add(kernel.Finish());
}

}  // namespace

StorageId AddStableOrder(WorkList& list, int64_t count, int64_t length,
                         const std::function<void(KernelWriter&)>& define) {
  if (length > INT32_MAX)
    throw Unsupported("putting 2^31 or more elements in order on a GPU");
  constexpr int64_t kFirstRun = 32;
  const auto add_pass = [&](StorageId from, StorageId to, int64_t run) {
    KernelWriter kernel(count * length);
    kernel.ForEach(count * length);
    kernel.Line(
        Format("const i64 all = {}, line = i / all;", kernel.Number(length)));
    define(kernel);
    kernel.Line(Format("i32* const to = {} + line * all;",
                       kernel.Pointer(DType::kInt32, to)));
    const std::string given = kernel.Argument(run);
    kernel.Line(
        from == to ? Format("RankInRun(to, i % all, all, {}, precedes);", given)
                   : Format("MergeRuns({} + line * all, to, i % all, "
                            "all, {}, precedes);",
                            kernel.Pointer(DType::kInt32, from), given));
    list.Add(kernel.Finish());
  };
  StorageId sorted = list.Scratch(DType::kInt32, {count, length}),
            spare = list.Scratch(DType::kInt32, {count, length});
  add_pass(sorted, sorted, kFirstRun);
  for (int64_t run = kFirstRun; run < length; run *= 2) {
    add_pass(sorted, spare, run);
    std::swap(sorted, spare);
  }
  return sorted;
}

void AddSorting(WorkList& list, const Operation& operation, Span<View> in,
                StorageId first_result) {
  const auto* top = std::get_if<TopKParams>(&operation.params);
  const Lines lines(in[0].shape,
                    top ? top->axis : operation.get<SortParams>().axis);
  const auto define = [&](KernelWriter& kernel) {
    lines.Locate(kernel, "line");
    kernel.Line("const auto precedes = [&](i64 a, i64 b) {");
    for (const View& key :
         in.first(top ? 1 : operation.get<SortParams>().num_keys)) {
      kernel.Line(Format(
          "if (const int order = {0}({1}[start + a * inner], {1}[start + b * "
          "inner])) return order {2} 0;",
          top ? "CompareBits" : "CompareWithNanLast",
          kernel.Pointer(list.DTypeOf(key), key.storage, key.offset),
          top ? ">" : "<"));
    }
    kernel.Line("return false;\n  };");
  };
  const StorageId places =
      AddStableOrder(list, lines.count(), lines.length, define);
  const int64_t kept = top ? top->k : lines.length;
  for (size_t i = 0; i < in.size(); ++i)
    AddInOrder(list, lines, places, &in[i], kept, first_result + i);
  if (top) AddInOrder(list, lines, places, nullptr, kept, first_result + 1);
}

}  // namespace tracespec::cuda

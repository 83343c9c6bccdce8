#include "reference/backends/cuda/reduction_kernels.h"

#include <algorithm>
#include <cstdlib>

#include "reference/backends/cuda/coverage.h"
#include "reference/backends/cuda/tile.h"

namespace tracespec::cuda {
namespace {

// As a kernel's source spells them.
struct Combining {
  std::string type;  // Of a total. It takes up to kWordsOfTotal words.
  std::string function;
  std::string result;  // What to store, from `total`.
};

constexpr int64_t kWordsOfTotal = 3;

class ReductionWriter {
 public:
  ReductionWriter(WorkList& list, const Combining& how, const View& source,
                  const View& result, const Expression& element)
      : list_(list), how_(how), result_(result), element_(element) {
    // From the axis that strides furthest to the one that runs along memory.
    Axes order = AxisRange(0, std::ssize(result.shape));
    std::ranges::stable_sort(order, std::greater(), [&](int64_t axis) {
      return source.strides[axis] == 0 ? INT64_MAX
                                       : std::abs(source.strides[axis]);
    });
    for (const int64_t axis : order) {
      const bool is_reduced = result.strides[axis] == 0;
      (is_reduced ? reduced_ : kept_).push_back(axis);
      if (result.shape[axis] > 1) runs_along_memory_ = is_reduced;
    }
    length_ = NumElements(Pick(result.shape, reduced_));
    count_ = NumElements(Pick(result.shape, kept_));
  }

  void AddKernels() const {
    KernelWriter kernel(count_ * length_);
    if (!Tile::Pays(count_, length_, runs_along_memory_)) {
      kernel.ForEach(count_);
      AddUp(kernel, "0", "1");
      kernel.Line(Store(kernel));
      return list_.Add(kernel.Finish());
    }
    const Tile tile(count_, length_, runs_along_memory_);
    tile.Open(kernel, how_.type);
    AddUp(kernel, "part * lanes + lane.index", "parts * lanes");
    kernel.Line(
        "total = CombineLanes(total, totals, lane, combine);\n"
        "  if (!has_line || lane.index != 0) continue;");
    if (tile.parts == 1) {
      kernel.Line(Store(kernel));
      return list_.Add(tile.Finish(kernel));
    }
    const StorageId partial =
        list_.Scratch(DType::kUint64, {count_, tile.parts, kWordsOfTotal});
    kernel.Line(Format("{}[i * parts + part] = total;",
                       kernel.PointerTo(how_.type, partial)));
    list_.Add(tile.Finish(kernel));
    CombineParts(partial, tile.parts);
  }

 private:
  // Defines `total`, of the elements from `first` on. There is at least one.
  void AddUp(KernelWriter& kernel, const std::string& first,
             const std::string& step) const {
    kernel.Coordinates("i", result_.shape, kept_);
    kernel.Line(
        Format("const auto combine = []({0} x, {0} y) {{ return {1}(x, y); }};",
               how_.type, how_.function));
    kernel.Line(Format("{} total = {{}};", how_.type));
    kernel.Line(Format("for (i64 k = {}; k < {}; k += {}) {{", first,
                       kernel.Number(length_), step));
    kernel.Coordinates("k", result_.shape, reduced_);
    kernel.Line(Format("const {} next = {};", how_.type, element_(kernel)));
    kernel.Line(
        Format("total = k == {} ? next : combine(total, next);", first));
    kernel.Line("}");
  }

  std::string Store(KernelWriter& kernel) const {
    return Format("{} = Convert<{}>({});", ElementOf(kernel, list_, result_),
                  ElementName(list_.DTypeOf(result_)), how_.result);
  }

  void CombineParts(StorageId partial, int64_t parts) const {
    const View source =
        View::Of(partial, Concat(Pick(result_.shape, kept_), {parts}));
    const View result = {result_.storage, source.shape,
                         Concat(Pick(result_.strides, kept_), {0}),
                         result_.offset};
    const Expression element = [&](KernelWriter& kernel) {
      const std::string start = kernel.PointerTo(how_.type, partial);
      return Format("{}[{}]", start, kernel.Position(source.strides));
    };
    ReductionWriter(list_, how_, source, result, element).AddKernels();
  }

  WorkList& list_;
  const Combining& how_;
  const View& result_;
  const Expression& element_;
  Axes kept_, reduced_;
  bool runs_along_memory_ = true;
  int64_t length_, count_;
};

}  // namespace

DType TotalDType(bool is_sum, DType dtype) {
  if (IsFloating(dtype) && is_sum) return DType::kFloat64;
  if (SizeOf(dtype) >= 4) return dtype;
  return IsFloating(dtype) ? DType::kFloat32
         : IsSigned(dtype) ? DType::kInt32
                           : DType::kUint32;
}

void AddReduction(WorkList& list, Opcode opcode, DType dtype,
                  const View& source, const View& result,
                  const Expression& element) {
  const bool is_sum = opcode == Opcode::kReduceSum;
  const std::string type = ElementName(TotalDType(is_sum, dtype));
  // A sum starts from +0, which -0 does not change.
  const Combining how = {type, std::string(DeviceFunctionOf(opcode)),
                         is_sum ? Format("Add({}{{}}, total)", type) : "total"};
  const Expression widened = [&](KernelWriter& kernel) {
    return Format("Convert<{}>({})", type, element(kernel));
  };
  ReductionWriter(list, how, source, result, widened).AddKernels();
}

void AddPlaceOfExtreme(WorkList& list, const Operation& operation,
                       const View& x, StorageId result) {
  const Lines lines(x.shape, operation.get<AxesParams>().axes[0]);
  View source = View::Of(x.storage, {lines.outer, lines.length, lines.inner});
  source.offset = x.offset;
  const View places = {result, source.shape, {lines.inner, 0, 1}};
  const Combining how = {
      Format("Placed<{}>", ElementName(TotalDType(false, list.DTypeOf(x)))),
      operation.opcode == Opcode::kArgmax ? "FirstGreatest" : "FirstLeast",
      "total.place"};
  const Expression element = [&](KernelWriter& kernel) {
    return Format("{{Widen({}), c1}}", ElementOf(kernel, list, source));
  };
  ReductionWriter(list, how, source, places, element).AddKernels();
}

}  // namespace tracespec::cuda

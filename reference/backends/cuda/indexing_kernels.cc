#include "reference/backends/cuda/indexing_kernels.h"

#include "reference/backends/cuda/coverage.h"
#include "reference/backends/cuda/sort_kernels.h"

namespace tracespec::cuda {
namespace {

class IndexingWriter {
 public:
  IndexingWriter(WorkList& list, const Indexing& step)
      : list_(list),
        step_(step),
        array_(step.operands[0]),
        indices_(step.operands[1]),
        dtype_(list.DTypeOf(array_)),
        depth_(indices_.shape.back()),
        count_(indices_.size() / depth_),
        block_size_(NumElements(Span<int64_t>(array_.shape).subspan(depth_))) {}

  void Gather() const {
    KernelWriter kernel = ForEachElement();
    DefineBlockAt(kernel, step_.operation->get<GatherParams>().clamp);
    kernel.Line("const Block own = block_at(which);");
    const std::string from = Start(kernel, array_);
    kernel.Line(Format(
        "{}[i] = own.number < 0 ? {}{{}} : {}[own.start + within];",
        kernel.Pointer(dtype_, step_.result), ElementName(dtype_), from));
    list_.Add(kernel.Finish());
  }

  // The thread of an element's first update makes the later ones too, in order.
  // So repeated indices need no atomics, and give the same bits every time.
  void Scatter() const {
    list_.AddDuplicate(array_, step_.result);
    constexpr int64_t kMostToSearch = 32;
    KernelWriter kernel = ForEachElement();
    DefineBlockAt(kernel, /*clamp=*/false);
    kernel.Line(Format("const i64 count = {};", kernel.Number(count_)));
    if (count_ <= kMostToSearch) {
      kernel.Line(R"(const Block own = block_at(which);
  bool is_first = own.number >= 0;
  for (i64 k = 0; k < which; ++k) is_first &= block_at(k).number != own.number;
  for (i64 k = which; is_first && k < count; ++k) {
  if (block_at(k).number != own.number) continue;)");
    } else {
      kernel.Line(Format("const i32* order = {};",
                         kernel.Pointer(DType::kInt32, OrderByBlock())));
      kernel.Line(R"(const Block own = block_at(order[which]);
  if (own.number < 0 || (which > 0 && block_at(order[which - 1]).number == own.number)) continue;
  for (i64 next = which; next < count && block_at(order[next]).number == own.number; ++next) {
  const i64 k = order[next];)");
    }
    kernel.Line(Format("auto& target = {}[own.start + within];",
                       kernel.Pointer(dtype_, step_.result)));
    kernel.Line(Format("const auto update = {}[k * size + i % size];",
                       Start(kernel, step_.operands[2])));
    const Opcode opcode = step_.operation->opcode;
    kernel.Line(opcode == Opcode::kScatter
                    ? "target = update;"
                    : Format("target = Convert<{}>({}(Widen(target), "
                             "Widen(update)));",
                             ElementName(dtype_), DeviceFunctionOf(opcode)));
    kernel.Line("}");
    list_.Add(kernel.Finish());
  }

 private:
  std::string Start(KernelWriter& kernel, const View& view) const {
    return kernel.Pointer(list_.DTypeOf(view), view.storage, view.offset);
  }

  // Defines `which` block it is, their `size`, and `within`: how far the
  // element is from its block's start.
  KernelWriter ForEachElement() const {
    KernelWriter kernel(count_ * block_size_);
    kernel.ForEach(count_ * block_size_);
    kernel.Line(Format("const i64 size = {}, which = i / size;",
                       kernel.Number(block_size_)));
    const Span<int64_t> shape = array_.shape, strides = array_.strides;
    const View block =
        View{0, Shape(shape.subspan(depth_)), Shape(strides.subspan(depth_))}
            .Collapsed();
    kernel.Coordinates("i % size", block.shape,
                       AxisRange(0, std::ssize(block.shape)));
    kernel.Line(
        Format("const i64 within = {};", kernel.Position(block.strides)));
    return kernel;
  }

  // It gives the Block of algorithms.cuh that an index names.
  void DefineBlockAt(KernelWriter& kernel, bool clamp) const {
    kernel.Line("const auto block_at = [&](i64 at) {");
    kernel.Line(Format("const auto* index = {} + at * {};",
                       Start(kernel, indices_), depth_));
    kernel.Line("Block block = {};");
    for (int64_t axis = 0; axis < depth_; ++axis) {
      const std::string extent = kernel.Number(array_.shape[axis]);
      kernel.Line(
          Format("const i64 p{0} = Min(Max(i64(index[{0}]), i64(0)), {1} - 1);",
                 axis, extent));
      if (!clamp)
        kernel.Line(
            Format("if (p{0} != i64(index[{0}])) return Block{{-1}};", axis));
      kernel.Line(
          Format("block.number = block.number * {} + p{};", extent, axis));
      kernel.Line(Format("block.start += p{} * {};", axis,
                         kernel.Number(array_.strides[axis])));
    }
    kernel.Line("return block;\n  };");
  }

  StorageId OrderByBlock() const {
    return AddStableOrder(list_, 1, count_, [&](KernelWriter& kernel) {
      DefineBlockAt(kernel, /*clamp=*/false);
      kernel.Line(
          "const auto precedes = [&](i64 a, i64 b) { return "
          "block_at(a).number < block_at(b).number; };");
    });
  }

  WorkList& list_;
  const Indexing& step_;
  const View &array_, &indices_;
  DType dtype_;
  int64_t depth_, count_, block_size_;
};

}  // namespace

void AddIndexing(WorkList& list, const Indexing& step) {
  const IndexingWriter writer(list, step);
  step.operation->opcode == Opcode::kGather ? writer.Gather()
                                            : writer.Scatter();
}

}  // namespace tracespec::cuda

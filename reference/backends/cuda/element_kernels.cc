#include "reference/backends/cuda/element_kernels.h"

namespace tracespec::cuda {

std::string ElementOf(KernelWriter& kernel, const WorkList& list,
                      const View& view) {
  const std::string start =
      kernel.Pointer(list.DTypeOf(view), view.storage, view.offset);
  return Format("{}[{}]", start, kernel.Position(view.strides));
}

void AddFill(WorkList& list, const View& to, const Expression& value) {
  KernelWriter kernel(to.size());
  kernel.ForEach(to.size());
  kernel.Coordinates("i", to.shape, AxisRange(0, std::ssize(to.shape)));
  const std::string place = ElementOf(kernel, list, to);
  kernel.Line(Format("{} = Convert<{}>({});", place,
                     ElementName(list.DTypeOf(to)), value(kernel)));
  list.Add(kernel.Finish());
}

void AddMove(WorkList& list, const View& from, const View& to) {
  AddFill(list, to,
          [&](KernelWriter& kernel) { return ElementOf(kernel, list, from); });
}

}  // namespace tracespec::cuda

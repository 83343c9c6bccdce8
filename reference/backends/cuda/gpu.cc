#include "reference/backends/cuda/gpu.h"

#include <set>
#include <string_view>

#include "reference/core/format.h"

namespace tracespec::cuda {

KernelSource::KernelSource(const std::string& body, size_t num_words) {
  const std::string rest =
      Format("(Words<{}> arguments) {{\n  const i64* w = arguments.w;\n{}}}\n",
             num_words, body);
  name = Format("kernel_{:016x}", std::hash<std::string>()(rest));
  text = Format("extern \"C\" __global__ void {}{}", name, rest);
}

std::vector<Gpu::Kernel> Gpu::Load(
    const std::vector<const KernelSource*>& sources) {
  std::vector<KernelSource> fresh;
  std::set<std::string_view> names;
  for (const KernelSource* source : sources) {
    if (!kernels_.contains(source->name) && names.insert(source->name).second)
      fresh.push_back(*source);
  }
  if (!fresh.empty()) {
    const std::vector<Kernel> compiled = Compile(fresh);
    for (size_t i = 0; i < fresh.size(); ++i)
      kernels_[fresh[i].name] = compiled[i];
    loaded_.insert(loaded_.end(), fresh.begin(), fresh.end());
  }
  std::vector<Kernel> kernels;
  kernels.reserve(sources.size());
  for (const KernelSource* source : sources)
    kernels.push_back(kernels_.at(source->name));
  return kernels;
}

}  // namespace tracespec::cuda

#include "reference/backends/cuda/nvrtc.h"

#include <nvrtc.h>

#include <cstdlib>
#include <fstream>
#include <memory>
#include <vector>

#include "reference/base/error.h"
#include "reference/base/format.h"

namespace tracespec::cuda {
namespace {

void CheckNvrtc(nvrtcResult result, const char* call) {
  if (result != NVRTC_SUCCESS)
    throw RuntimeError(
        Format("{} failed: {}", call, nvrtcGetErrorString(result)));
}

std::string LogOf(nvrtcProgram program) {
  size_t size = 0;
  CheckNvrtc(nvrtcGetProgramLogSize(program, &size), "nvrtcGetProgramLogSize");
  std::string log(size, 0);
  CheckNvrtc(nvrtcGetProgramLog(program, log.data()), "nvrtcGetProgramLog");
  return log.substr(0, size - 1);
}

}  // namespace

std::string CompileToCubin(Span<KernelSource> sources, int architecture) {
  std::string text = kPrelude;
  for (const KernelSource& source : sources) text += source.text;
  const char* folder = std::getenv("TRACESPEC_KERNEL_SOURCES");
  const std::string path = Format("{}/{:016x}.cu", folder ? folder : ".",
                                  std::hash<std::string>()(text));
  if (folder && !(std::ofstream(path) << text << std::flush))
    throw RuntimeError(Format("can't write the source of kernels to {}", path));
  nvrtcProgram program = nullptr;
  CheckNvrtc(nvrtcCreateProgram(&program, text.c_str(), path.c_str(), 0,
                                nullptr, nullptr),
             "nvrtcCreateProgram");
  const std::unique_ptr<nvrtcProgram, decltype(&nvrtcDestroyProgram)> owner(
      &program, nvrtcDestroyProgram);

  const std::string target = Format("--gpu-architecture=sm_{}", architecture);
  // Without fused multiply-adds, a value is the same whichever kernel it falls
  // into.
  std::vector options = {target.c_str(), "--std=c++17",
                         "--device-as-default-execution-space", "--fmad=false",
                         "--disable-warnings"};
  if (folder) options.push_back("--generate-line-info");
  if (const nvrtcResult result =
          nvrtcCompileProgram(program, options.size(), options.data());
      result != NVRTC_SUCCESS) {
    throw RuntimeError(Format("a kernel does not compile: {}\n{}",
                              nvrtcGetErrorString(result), LogOf(program)));
  }
  size_t size = 0;
  CheckNvrtc(nvrtcGetCUBINSize(program, &size), "nvrtcGetCUBINSize");
  std::string cubin(size, 0);
  CheckNvrtc(nvrtcGetCUBIN(program, cubin.data()), "nvrtcGetCUBIN");
  return cubin;
}

}  // namespace tracespec::cuda

#include "reference/backends/cuda/host_kernels.h"

#include <dlfcn.h>
#include <spawn.h>
#include <sys/wait.h>
#include <ucontext.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <deque>
#include <filesystem>
#include <fstream>
#include <stdexcept>

#include "reference/base/error.h"
#include "reference/base/format.h"

namespace tracespec::cuda {
namespace {

namespace fs = std::filesystem;

// As device/emulation.cuh has it.
struct Place {
  unsigned thread, block, threads, blocks;
  void (*barrier)();
};

struct HostKernel {
  void (*run)(const int64_t* words, const Place* place);
  bool has_barriers;
};

fs::path CacheFolder() {
  const char *own = std::getenv("TRACESPEC_CACHE"),
             *shared = std::getenv("XDG_CACHE_HOME"),
             *home = std::getenv("HOME");
  const fs::path root =
      own ? own
          : (shared ? shared : fs::path(home ? home : ".") / ".cache") /
                "tracespec";
  const fs::path folder =
      root / Format("kernels-{:016x}", std::hash<std::string>()(Format(
                                           "{}{}", kEmulation, kPrelude)));
  fs::create_directories(folder);
  return fs::absolute(folder);
}

void RunCompiler(const std::string& source, const std::string& library) {
  const char* chosen = std::getenv("CXX");
  const char* compiler = chosen ? chosen : TRACESPEC_HOST_COMPILER;
  const std::array<const char*, 12> arguments = {
      compiler,  "-std=c++17", "-O0",          "-w", "-pipe",         "-fPIC",
      "-shared", "-nostdlib",  source.c_str(), "-o", library.c_str(), nullptr};
  pid_t child = 0;
  int status = 0;
  if (posix_spawnp(&child, compiler, nullptr, nullptr,
                   const_cast<char**>(arguments.data()), environ) != 0 ||
      waitpid(child, &status, 0) != child || status != 0) {
    throw RuntimeError(
        Format("{} could not compile {}; CXX names another compiler", compiler,
               source));
  }
}

// One library has the whole batch, and is linked under the name of each kernel.
// The kernel's text lies beside it, to be read or given to NVRTC.
void AddToCache(const fs::path& folder,
                const std::vector<const KernelSource*>& batch) {
  const std::string draft =
      folder / Format("draft-{}-{}", getpid(), batch[0]->name);
  {
    std::ofstream file(draft + ".cc");
    file << kEmulation << kPrelude;
    for (const KernelSource* source : batch)
      file << source->text << "ENTRY_POINT(" << source->name << ")\n";
  }
  RunCompiler(draft + ".cc", draft + ".so");
  for (const KernelSource* source : batch) {
    std::ofstream(folder / (source->name + ".cu")) << source->text;
    std::error_code error;
    fs::create_hard_link(draft + ".so", folder / (source->name + ".so"), error);
    // Another process may have got there first.
    if (error && error != std::errc::file_exists)
      throw fs::filesystem_error("can't cache a kernel", folder, error);
  }
  fs::remove(draft + ".cc");
  fs::remove(draft + ".so");
}

// Runs the threads of one block in turn, each up to its next barrier.
class Fibers {
 public:
  void RunBlock(const HostKernel& kernel, const int64_t* words, Place place) {
    constexpr size_t kStackBytes = size_t{64} << 10;
    kernel_ = &kernel;
    words_ = words;
    place_ = place;
    place_.barrier = [] {
      swapcontext(&current->fibers_[current->place_.thread].context,
                  &current->scheduler_);
    };
    current = this;
    if (fibers_.size() < place.threads) fibers_.resize(place.threads);
    for (unsigned i = 0; i < place.threads; ++i) {
      auto& [context, stack] = fibers_[i];
      stack.resize(kStackBytes);
      getcontext(&context);
      context.uc_stack = {stack.data(), 0, stack.size()};
      context.uc_link = &scheduler_;
      makecontext(&context, Enter, 0);
    }
    // The order changes each time, so that a missing barrier shows.
    for (finished_ = 0; finished_ == 0; is_backwards_ = !is_backwards_) {
      for (unsigned i = 0; i < place.threads; ++i) {
        place_.thread = is_backwards_ ? place.threads - 1 - i : i;
        swapcontext(&scheduler_, &fibers_[place_.thread].context);
      }
    }
    if (finished_ != place.threads)
      throw std::logic_error("some threads of a block did not reach a barrier");
  }

 private:
  struct Fiber {
    ucontext_t context;
    std::vector<std::byte> stack;
  };

  static void Enter() {
    current->kernel_->run(current->words_, &current->place_);
    ++current->finished_;
  }

  static inline Fibers* current = nullptr;
  const HostKernel* kernel_ = nullptr;
  const int64_t* words_ = nullptr;
  Place place_ = {};
  ucontext_t scheduler_ = {};
  std::deque<Fiber> fibers_;
  unsigned finished_ = 0;
  bool is_backwards_ = false;
};

}  // namespace

std::vector<Kernel> CompileForHost(Span<KernelSource> sources) {
  static const fs::path kFolder = CacheFolder();
  static auto* const loaded = new std::deque<HostKernel>;
  const auto path_of = [](const KernelSource& source) {
    return kFolder / (source.name + ".so");
  };
  std::vector<const KernelSource*> batch;
  for (const KernelSource& source : sources) {
    if (!fs::exists(path_of(source))) batch.push_back(&source);
  }
  if (!batch.empty()) AddToCache(kFolder, batch);

  std::vector<Kernel> kernels;
  for (const KernelSource& source : sources) {
    void* library = dlopen(path_of(source).c_str(), RTLD_NOW | RTLD_LOCAL);
    void* entry =
        library ? dlsym(library, ("enter_" + source.name).c_str()) : nullptr;
    if (!entry)
      throw RuntimeError(Format("a cached kernel is damaged; delete {}: {}",
                                kFolder.string(), dlerror()));
    kernels.push_back(&loaded->emplace_back(
        HostKernel{reinterpret_cast<decltype(HostKernel::run)>(entry),
                   source.text.find("__shared__") != std::string::npos}));
  }
  return kernels;
}

void RunOnHost(Kernel kernel, Grid grid, const int64_t* words) {
  static auto* const fibers = new Fibers;
  const auto& own = *static_cast<const HostKernel*>(kernel);
  for (Place place = {0, 0, grid.threads, grid.blocks};
       place.block < grid.blocks; ++place.block) {
    if (own.has_barriers) {
      fibers->RunBlock(own, words, place);
      continue;
    }
    for (place.thread = 0; place.thread < grid.threads; ++place.thread)
      own.run(words, &place);
  }
}

}  // namespace tracespec::cuda

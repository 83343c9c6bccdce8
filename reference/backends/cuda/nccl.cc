#include "reference/backends/cuda/nccl.h"

#include <dlfcn.h>
#if __has_include(<nccl.h>)
#include <nccl.h>
#endif

#include <utility>

#include "reference/backends/cuda/real_stream.h"
#include "reference/base/error.h"
#include "reference/base/format.h"

namespace tracespec::cuda {
namespace {

// NCCL is no part of the CUDA Toolkit, so the build must not need its header.
constexpr int kSum = 0, kUint8 = 1, kInt32 = 2, kInt64 = 4, kFloat32 = 7,
              kFloat64 = 8;
#ifdef NCCL_VERSION_CODE
static_assert(kSum == ncclSum && kUint8 == ncclUint8 && kInt32 == ncclInt32 &&
              kInt64 == ncclInt64 && kFloat32 == ncclFloat32 &&
              kFloat64 == ncclFloat64 && ncclSuccess == 0);
#endif

class Library {
  void* handle_ = dlopen("libnccl.so.2", RTLD_NOW | RTLD_LOCAL);

  template <typename Function>
  Function* Find(const char* name) const {
    if (void* function = handle_ ? dlsym(handle_, name) : nullptr)
      return reinterpret_cast<Function*>(function);
    throw RuntimeError(
        Format("a collective between GPUs needs NCCL ({}); install it, or keep "
               "to one GPU with CUDA_VISIBLE_DEVICES=0",
               dlerror()));
  }

 public:
  using InitAll = int(void** communicators, int count, const int* gpus);
  using AllReduce = int(const void* from, void* to, size_t count, int dtype,
                        int operation, void* communicator, cudaStream_t stream);
  using AllGather = int(const void* from, void* to, size_t count, int dtype,
                        void* communicator, cudaStream_t stream);

  void Check(int result, const char* call) const {
    if (result != 0)
      throw RuntimeError(
          Format("{} failed: {}", call,
                 Find<const char*(int)>("ncclGetErrorString")(result)));
  }

  InitAll* const init_all = Find<InitAll>("ncclCommInitAll");
  AllReduce* const all_reduce = Find<AllReduce>("ncclAllReduce");
  AllGather* const all_gather = Find<AllGather>("ncclAllGather");
  int (*const group_start)() = Find<int()>("ncclGroupStart");
  int (*const group_end)() = Find<int()>("ncclGroupEnd");
  int (*const abort)(void*) = Find<int(void*)>("ncclCommAbort");
};

const Library& TheLibrary() {
  static const Library kLibrary;
  return kLibrary;
}

// The sum of unsigned integers has the bits of that of signed ones.
int NcclDType(DType dtype) {
  if (IsFloating(dtype)) return SizeOf(dtype) == 4 ? kFloat32 : kFloat64;
  return SizeOf(dtype) == 4 ? kInt32 : kInt64;
}

class Nccl final : public Communicators {
 public:
  explicit Nccl(const std::vector<int>& gpus)
      : communicators_(gpus.size()), staging_(gpus.size()) {
    TheLibrary().Check(
        TheLibrary().init_all(communicators_.data(), gpus.size(), gpus.data()),
        "ncclCommInitAll");
  }

  void Exchange(const ExchangeCall& call) override;

  void Abort() noexcept override {
    for (void* communicator : communicators_) abort_(communicator);
    for (const Staging& staging : staging_)
      Defer(cudaFree(Pointer(staging.address)), "cudaFree");
  }

 private:
  struct Staging {
    Address address = 0;
    size_t bytes = 0;
  };

  Address StagingFor(size_t rank, Stream& stream, size_t bytes);

  int (*abort_)(void*) = TheLibrary().abort;
  // By rank.
  std::vector<void*> communicators_;
  std::vector<Staging> staging_;
};

// Within a process, NCCL's kernels may reach into a peer's buffers. The peer
// access that it turns on covers cudaMalloc's memory, and not a pool's.
Address Nccl::StagingFor(size_t rank, Stream& stream, size_t bytes) {
  Staging& staging = staging_[rank];
  if (staging.bytes >= bytes) return staging.address;
  stream.gpus().WaitForAll();
  static_cast<RealStream&>(stream).Select();
  Check(cudaFree(Pointer(std::exchange(staging, {}).address)), "cudaFree");
  void* memory = nullptr;
  Check(cudaMalloc(&memory, bytes), "cudaMalloc");
  staging = {reinterpret_cast<Address>(memory), bytes};
  return staging.address;
}

// It works in place: a rank's operand lies where it belongs in the result.
void Nccl::Exchange(const ExchangeCall& call) {
  const Library& nccl = TheLibrary();
  const size_t count = call.ranks.size(),
               result_bytes = call.bytes * (call.summed ? 1 : count);
  std::vector<Address> sent, received;
  for (size_t i = 0; i < count; ++i) {
    received.push_back(StagingFor(i, *call.ranks[i].stream, result_bytes));
    sent.push_back(received[i] + (call.summed ? 0 : i * call.bytes));
    call.ranks[i].stream->Copy(sent[i], call.ranks[i].from, call.bytes);
  }
  std::vector<cudaStream_t> streams;
  streams.reserve(count);
  for (const ExchangeCall::Rank& rank : call.ranks)
    streams.push_back(static_cast<RealStream*>(rank.stream)->Select());

  nccl.Check(nccl.group_start(), "ncclGroupStart");
  int result = 0;
  for (size_t i = 0; i < count && result == 0; ++i) {
    result = call.summed
                 ? nccl.all_reduce(Pointer(sent[i]), Pointer(received[i]),
                                   call.bytes / SizeOf(*call.summed),
                                   NcclDType(*call.summed), kSum,
                                   communicators_[i], streams[i])
                 : nccl.all_gather(Pointer(sent[i]), Pointer(received[i]),
                                   call.bytes, kUint8, communicators_[i],
                                   streams[i]);
  }
  const int ended = nccl.group_end();
  nccl.Check(result, call.summed ? "ncclAllReduce" : "ncclAllGather");
  nccl.Check(ended, "ncclGroupEnd");
  for (size_t i = 0; i < count; ++i)
    call.ranks[i].stream->Copy(call.ranks[i].to, received[i], result_bytes);
}

}  // namespace

std::unique_ptr<Communicators> ConnectByNccl(const std::vector<int>& gpus) {
  return std::make_unique<Nccl>(gpus);
}

}  // namespace tracespec::cuda

// What the CUDA backend asks of a GPU, as the emulator counts it.

#include <gtest/gtest.h>

#include "reference/backends/cuda/backend.h"
#include "reference/backends/cuda/coverage.h"
#include "reference/backends/cuda/emulator.h"
#include "reference/backends/cuda/gpu.h"
#include "reference/tracespec.h"

namespace tracespec {
namespace {

using cuda::Counts;

class CudaCounts : public testing::Test {
 protected:
  CudaCounts() { InstallBackend(EmulatedCudaBackend()); }
};

// Of the second call, since the first compiles.
template <typename Work>
Counts CountsOf(const Work& work) {
  work();
  CurrentBackend().Wait();
  cuda::TheEmulation().counts = {};
  work();
  CurrentBackend().Wait();
  return cuda::TheEmulation().counts;
}

Array Ramp(const Shape& shape) {
  return reshape(sin(arange(static_cast<double>(NumElements(shape)))), shape);
}

TEST_F(CudaCounts, EveryOperationStaysOnTheDevice) {
  for (const OperationInfo& row : kOperations)
    EXPECT_TRUE(cuda::HasKernel(row.opcode)) << row.name;
  const auto f = jit([](Array x) {
    const Array square = matmul(x, transpose(x)) + eye(8);
    return sum(linalg::solve(square, sort(x))) + sum(cumprod(x, 0)) +
           sum(linalg::cholesky(square)) + linalg::det(square);
  });
  const Array x = Ramp({8, 8});
  const Counts counts = CountsOf([&] { f(x); });
  EXPECT_EQ(counts.uploaded_bytes + counts.downloaded_bytes, 0);
  EXPECT_EQ(counts.solver_calls, 4);
}

TEST_F(CudaCounts, AStackIsFactorizedByOneCall) {
  const Array stack = Ramp({64, 3, 3}) + 4 * eye(3);
  EXPECT_EQ(CountsOf([&] { linalg::solve(stack, stack); }).solver_calls, 2);
  EXPECT_EQ(CountsOf([&] { linalg::cholesky(stack); }).solver_calls, 1);
  EXPECT_EQ(CountsOf([&] { linalg::qr(stack); }).solver_calls, 1);
  EXPECT_EQ(CountsOf([&] { linalg::eigh(stack); }).solver_calls, 1);
  EXPECT_EQ(CountsOf([&] { linalg::svd(stack); }).solver_calls, 1);
}

TEST_F(CudaCounts, ALoopFillsAnArrayInPlace) {
  constexpr int64_t kRows = 100, kBytes = kRows * 64 * 4;
  const auto set = [](Array i, Array x) { return at(x, {i}).set(i * 1.0); };
  const auto set_in_branch = [&](Array i, Array x) {
    return lax::cond(
        i > 3, [&](Array y) { return set(i, y); }, [](Array y) { return y; },
        x);
  };
  const Array start = Ramp({kRows, 64});
  const auto copied_by = [&](const auto& step) {
    const auto fill =
        jit([&](Array x) { return lax::fori_loop(0, kRows, step, x); });
    return CountsOf([&] { fill(start); }).copied_bytes;
  };
  // The caller keeps the argument, so that is copied once.
  EXPECT_EQ(copied_by(set), kBytes);
  EXPECT_EQ(copied_by(set_in_branch), kBytes);
}

TEST_F(CudaCounts, ARefIsWrittenInPlace) {
  const auto counts_for = [](int64_t rows) {
    const Array ref = new_ref(Ramp({rows, 32}));
    const Array row = Ramp({32});
    return CountsOf([&] { ref_set(ref, {1}, row); });
  };
  EXPECT_EQ(counts_for(1000).copied_bytes, 0);
  EXPECT_EQ(counts_for(1000).threads, counts_for(100).threads);
}

TEST_F(CudaCounts, AScatterHasAThreadForEachUpdate) {
  const auto f = jit([](Array x, Array i) { return at(x, {i}).add(1.0); });
  const Array table = Ramp({50'000});
  for (const auto& [updates, passes] :
       {std::pair{32, 0}, {1024, 6}, {4096, 8}}) {
    const Array indices = arange(updates) * 7;
    const Counts counts = CountsOf([&] { f(table, indices); });
    EXPECT_EQ(counts.kernels, 2 + passes);
    EXPECT_EQ(counts.threads, updates * counts.kernels);
  }
}

TEST_F(CudaCounts, HalvesAreMultipliedAsTheyAre) {
  for (const DType dtype : {DType::kFloat16, DType::kBfloat16}) {
    const Array x = astype(Ramp({16, 16}), dtype);
    const Counts counts = CountsOf([&] { matmul(x, x); });
    EXPECT_EQ(counts.half_products, 1);
    EXPECT_EQ(counts.kernels, 0);
  }
}

TEST_F(CudaCounts, ABroadcastBatchIsOneProduct) {
  const auto f = jit([](Array stack, Array w) {
    return matmul(stack, broadcast_to(w, {512, 4, 4}));
  });
  const Array stack = Ramp({512, 4, 4}), w = Ramp({4, 4});
  const Counts counts = CountsOf([&] { f(stack, w); });
  EXPECT_EQ(counts.products, 1);
  EXPECT_EQ(counts.kernels, 0);
}

TEST_F(CudaCounts, ALongAxisIsSharedAmongThreads) {
  constexpr int64_t kSize = 1 << 15;
  for (const Shape& shape : {Shape{kSize, 1}, Shape{kSize / 4, 4}}) {
    const Array x = Ramp(shape);
    const auto expect = [&](const Counts& counts, int64_t kernels,
                            int64_t elements_for_thread) {
      EXPECT_EQ(counts.kernels, kernels);
      EXPECT_EQ(counts.most_threads, kSize / elements_for_thread);
    };
    expect(CountsOf([&] { sum(x, 0); }), 2, 16);
    expect(CountsOf([&] { argmax(x, 0); }), 2, 16);
    expect(CountsOf([&] { cumsum(x, 0); }), 3, 16);
    expect(CountsOf([&] { sort(x, 0); }), shape[1] == 1 ? 12 : 10, 1);
  }
}

TEST_F(CudaCounts, AnEagerOperationWritesItsKernelOnce) {
  const Array x = Ramp({5, 7});
  const auto work = [&] { argmax(sum(sin(x) * x, 0)); };
  work();
  const size_t loads = cuda::EmulatedGpus().num_loads();
  EXPECT_EQ(CountsOf(work).kernels, 4);
  EXPECT_EQ(cuda::EmulatedGpus().num_loads(), loads);
}

TEST_F(CudaCounts, AStraightPlanIsOneGraphOnItsOwnArguments) {
  const auto f = jit([](Array w, Array x) {
    for (int i = 0; i < 5; ++i) x = tanh(matmul(x, w));
    return argmax(cumsum(sort(x) + arange(96), 0), 1);
  });
  for (const DType dtype : {DType::kFloat32, DType::kBfloat16}) {
    const Array w = astype(Ramp({96, 96}), dtype),
                x = astype(Ramp({4, 96}), dtype);
    const Counts counts = CountsOf([&] { f(w, x); });
    EXPECT_EQ(counts.graphs, 1);
    EXPECT_EQ(counts.outside_graphs, 0);
    EXPECT_EQ(counts.products, 5);
    EXPECT_EQ(counts.copied_bytes + counts.uploaded_bytes, 0);
    EXPECT_EQ(counts.allocations, 2);  // The temporaries, and the result.
  }
}

TEST_F(CudaCounts, GraphsRunBetweenTheCallsOfASolver) {
  const auto f = jit([](Array a) {
    const Array x = linalg::solve(tanh(matmul(a, a)) + 3 * eye(4), a);
    return sum(tanh(matmul(x, x)));
  });
  const Array a = Ramp({4, 4});
  const Counts counts = CountsOf([&] { f(a); });
  EXPECT_EQ(counts.graphs, 3);
  EXPECT_EQ(counts.outside_graphs, 0);
  EXPECT_EQ(counts.solver_calls, 2);
}

// Of two groups on the same GPUs, each has communicators of its own.
TEST_F(CudaCounts, CollectivesOnOneGpuKeepTheirOrder) {
  cuda::Gpus& gpus = cuda::EmulatedGpus();
  const auto lock = gpus.Lock();
  const auto exchange = [&](int64_t first, int64_t second) {
    cuda::ExchangeCall call = {DType::kFloat32, 4};
    for (const int64_t id : {first, second}) {
      cuda::Stream& stream = gpus.StreamOfDevice(id);
      const cuda::Address place = stream.Allocate(4);
      call.ranks.push_back({&stream, place, place});
    }
    gpus.Exchange(call);
    for (const auto& rank : call.ranks) rank.stream->Free(rank.to);
  };
  exchange(0, 1);
  exchange(5, 4);
  EXPECT_NO_THROW(gpus.StreamOfDevice(4).Wait());
  gpus.WaitForAll();
}

TEST_F(CudaCounts, AFailedCommunicatorIsAbortedAndReplaced) {
  const auto total = pmap([](Array x) { return lax::psum(x, "i"); }, {"i"});
  const Array x = ones({2});
  EXPECT_EQ(CountsOf([&] { total(x); }).connections, 0);
  cuda::TheEmulation().fails_next_exchange = true;
  EXPECT_THROW(total(x), RuntimeError);
  EXPECT_EQ(cuda::TheEmulation().counts.aborts, 1);
  EXPECT_EQ(sum(total(x)).item().real(), 4);
  EXPECT_EQ(cuda::TheEmulation().counts.connections, 1);
}

}  // namespace
}  // namespace tracespec

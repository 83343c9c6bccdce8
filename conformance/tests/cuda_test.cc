// The CUDA backend, on the emulator or, with the argument `gpu`, on a GPU.

#include <gtest/gtest.h>

#include <filesystem>
#include <iostream>

#include "conformance/runner/built_in_corpus.h"
#include "conformance/runner/grading/checker.h"
#include "conformance/runner/grading/compare.h"
#include "conformance/runner/grading/report.h"
#include "conformance/runner/protocol/reference.h"
#include "conformance/runner/support/workers.h"
#include "reference/backends/cuda/backend.h"
#include "reference/backends/cuda/nvrtc.h"
#include "reference/base/format.h"
#include "reference/tracespec.h"

namespace tracespec::runner {
namespace {

bool is_on_gpu = false;

const char* NameOfTested() { return is_on_gpu ? "cuda" : "cuda-emulated"; }

const Backend& Tested() {
  return is_on_gpu ? CudaBackend() : EmulatedCudaBackend();
}

class Cuda : public testing::Test {
 protected:
  Cuda() { InstallBackend(Tested()); }
};

void ExpectSameAsCpu(const char* cases) {
  const Corpus corpus("root", {{"cases.py", cases}});
  const auto on_cpu = MakeReference(), tested = MakeReference(NameOfTested());
  for (const Case* test : corpus.cases()) {
    const Outcome expected = on_cpu->Run(*test, {});
    const Outcome actual = tested->Run(*test, {});
    ASSERT_TRUE(std::holds_alternative<ValueTree>(expected))
        << Describe(expected);
    ASSERT_TRUE(std::holds_alternative<ValueTree>(actual)) << Describe(actual);
    const auto difference = FirstDifference(std::get<ValueTree>(expected),
                                            std::get<ValueTree>(actual));
    EXPECT_FALSE(difference) << test->id() << ": " << difference->reason;
  }
}

TEST_F(Cuda, PassesTheCorpus) {
  const Corpus corpus(kCorpusFolder, BuiltInFiles());
  const auto reference = MakeReference(NameOfTested());
  Checker checker(corpus, *reference, SnapshotPolicy::kRequired);
  const std::string rerun = Format(
      "tools/bazel run --config=cuda //tools:tracespec -- check --backend {}",
      NameOfTested());
  for (const Case* test : corpus.cases()) {
    // The emulator compiles each kernel, and most of the grid only runs one
    // operation under further transforms, which no backend sees.
    if (!is_on_gpu && test->file->stem.starts_with("grid/") &&
        !test->name.ends_with("__plain"))
      continue;
    const CaseResult result = checker.Check(*test);
    EXPECT_EQ(result.verdict.status, Status::kPassed)
        << DescribeFailure(corpus, result, rerun);
  }
}

// The corpus has few arrays large enough for blocks, partial totals or fixed
// sizes. All numbers here are small integers, so every order of summing is
// exact.
TEST_F(Cuda, AgreesWithTheCpuOnLargeArrays) {
  ExpectSameAsCpu(R"(
import jax
import jax.numpy as jnp
from tracespec import accepts

def summary(x):
    return (x.ravel() * (jnp.arange(x.size) % 7)).sum(), x.ravel()[:: max(1, x.size // 50)]

def chain(x):
    for i in range(40):
        x = (x + i) % 5
    return x

@accepts(each={
    "shape": {"long": (1, 1, 70001), "tall": (300, 3, 5), "wide": (2, 257, 130), "broad": (2, 8200, 2)},
    "dtype": {"float": jnp.float32, "int": jnp.int32}})
def large(shape, dtype):
    def f(x):
        rows = jnp.arange(600) * 7 % (shape[0] + 1)
        return [summary(y) for y in [
            x.sum(), x.sum(0), x.sum((0, 2)), x.max(2), x.min(1), x.argmax(2), x.cumsum(1), chain(x).T,
            x[::-1, :, :9] @ x[:, :4, :9].swapaxes(1, 2), x[..., :3].at[rows].add(1), x[rows, :2, :2],
            jnp.concatenate([x, -x], 1), x[:, ::-1, rows[1]], x.at[:, rows[1]].add(x[:, rows[2]]),
            x.at[..., rows[1]].set(5)]]
    jitted = jax.jit(f)
    graph = jax.jit(lambda x: chain(x - x.max(2, keepdims=True)).sum(0) * x.sum() + x[0])
    xs = [(jnp.arange(shape[0] * shape[1] * shape[2]) % n - 1).reshape(shape).astype(dtype) for n in (3, 4, 2)]
    results = [graph(x) for x in xs]
    return f(xs[0]), jitted(xs[1]), [y.ravel()[::97] for y in results]
)");
}

TEST_F(Cuda, MultipliesAStackThatIsLongerThanAnAxisOfAGrid) {
  const Array scales = reshape(arange(70'000.0) % 1000, {-1, 1, 1}),
              squares = scales * ones({2, 2});
  EXPECT_TRUE(
      ToBool(array_equal(matmul(squares, squares), 2 * scales * squares)));
}

TEST_F(Cuda, AgreesWithTheCpuOnLongScans) {
  ExpectSameAsCpu(R"(
import jax
import jax.numpy as jnp
from tracespec import accepts

@accepts(each={"reverse": {"forwards": False, "backwards": True}, "length": {"odd": 101, "even": 66}})
def long(reverse, length):
    def f(w, xs):
        def step(carry, x):
            a, b, kept, count = carry
            mixed = (w @ a + x) % 7
            return (b, mixed, kept, count + 1), (mixed, mixed, a, x, kept, 2.0, w[0])
        return jax.lax.scan(step, (xs[0], xs[1], xs[2], 0), xs, reverse=reverse)
    jitted = jax.jit(f)
    xs = jnp.arange(length * 3.0).reshape(length, 3) % 5
    return [jitted(xs[i : i + 3], xs + i) for i in range(3)]
)");
}

TEST_F(Cuda, AgreesWithTheCpuOnCollectives) {
  ExpectSameAsCpu(R"(
import jax
import jax.numpy as jnp
from jax import lax
from tracespec import accepts

@accepts(each={
    "devices": {"two": 2, "four": 4, "eight": 8},
    "dtype": {"float": jnp.float32, "unsigned": jnp.uint32, "short": jnp.int16}})
def repeated(devices, dtype):
    def f(x, shared):
        total = lax.psum(x * shared, "i")
        return (total + lax.pmax(x, "i") + lax.all_gather(x + total, "i")[::-1][lax.axis_index("i")]) % 11
    mapped = jax.pmap(f, "i", in_axes=(0, None))
    x = jnp.arange(devices * 5).reshape(devices, 5).astype(dtype)
    for i in range(4):
        x = mapped(mapped(x, x[0] + 1), jnp.arange(5).astype(dtype))
    return x

@accepts()
def nan_and_complex():
    f = jax.pmap(lambda x: (lax.pmax(x, "i"), lax.psum(x[1] * (1 - 2j), "i")), "i")
    return f(jnp.array([[1.0, 2.0], [jnp.nan, 3.0]]))
)");
}

TEST_F(Cuda, RoundsToTf32OnlyOnRequest) {
  constexpr float kFine = 1 + 0x1p-15F;
  const auto product = [&] {
    return max(matmul(ones({256, 256}) * kFine, eye(256))).item().real();
  };
  EXPECT_EQ(product(), kFine);
  InstallBackend(is_on_gpu ? CudaTf32Backend() : EmulatedCudaTf32Backend());
  EXPECT_EQ(product(), 1);
}

TEST_F(Cuda, TimesWorkOnTheDevice) {
  Array total;
  EXPECT_GT(Tested().TimeOnDevice([&] { total = sum(ones({1000})); }), 0);
  EXPECT_EQ(total.item().real(), 1000);
}

TEST_F(Cuda, KeepsResultsOnTheDevice) {
  const Array x = sin(ones({3}));
  for (const Array& result :
       {x, sum(x) * x, astype(sum(x), DType::kInt32),
        jit(grad([](Array v) { return sum(v * v); }))(x)}) {
    EXPECT_NE(result.buffer()->device_memory(), nullptr);
  }
}

TEST_F(Cuda, RunsOutOfMemoryAndGoesOn) {
  EXPECT_THROW(ones({1 << 20, 1 << 20}), MemoryError);
  EXPECT_EQ(sum(ones({5})).item().real(), 5);
}

// It comes last, to see the kernels of all the tests above.
TEST_F(Cuda, EveryKernelCompilesForAmpereAndHopper) {
  constexpr size_t kBatch = 100;
  constexpr int kThreads = 2;
  const char* cache = std::getenv("TEST_TMPDIR");
  if (is_on_gpu || !cache)
    GTEST_SKIP() << "it reads the emulator's cache under Bazel";
  EXPECT_EQ(sum(cos(zeros({3}))).item().real(), 3);  // So that there are some.
  std::vector<cuda::KernelSource> cached;
  for (const auto& file :
       std::filesystem::recursive_directory_iterator(cache)) {
    if (file.path().extension() != ".cu") continue;
    cuda::KernelSource& kernel = cached.emplace_back("", 0);
    kernel.name = file.path().stem();
    kernel.text = ReadFile(file.path());
  }
  const Span<cuda::KernelSource> kernels = cached;
  ASSERT_FALSE(kernels.empty());
  std::cout << kernels.size() << " distinct kernels\n";
  ShareTasks(
      (kernels.size() + kBatch - 1) / kBatch, kThreads,
      [&](size_t task, int) {
        const auto batch = kernels.subspan(
            task * kBatch, std::min(kBatch, kernels.size() - task * kBatch));
        for (const int architecture : {80, 90}) {
          const std::string cubin = cuda::CompileToCubin(batch, architecture);
          for (const cuda::KernelSource& kernel : batch)
            EXPECT_NE(cubin.find(kernel.name), std::string::npos);
        }
      },
      [](size_t) {});
}

}  // namespace
}  // namespace tracespec::runner

int main(int argc, char** argv) {
  testing::InitGoogleTest(&argc, argv);
  tracespec::runner::is_on_gpu = argc > 1 && std::string_view(argv[1]) == "gpu";
  if (const char* scratch = std::getenv("TEST_TMPDIR"))
    setenv("TRACESPEC_CACHE", scratch, 1);
  return RUN_ALL_TESTS();
}

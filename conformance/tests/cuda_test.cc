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

TEST_F(Cuda, AgreesWithTheCpuAlongLongAxes) {
  ExpectSameAsCpu(R"(
import jax
import jax.numpy as jnp
from jax import lax
from tracespec import accepts

def summary(x):
    return (x.ravel() * (jnp.arange(x.size) % 7)).sum(), x.ravel()[:: max(1, x.size // 50)]

@accepts(each={"shape": {"line": (1, 9001, 1), "rows": (5, 70, 1), "columns": (2, 4100, 3)}})
def ordered(shape):
    def f(x):
        spiked = jnp.where(x == 40, jnp.nan, x)
        bins = (x[0, :, 0] - 3).astype(int)
        table = jnp.ones((90, 2))
        updates = x[0, :, :1] % 3 - 1
        return [summary(y) for y in [
            x.argmax(1), x.argmin(1), spiked.argmin(1), lax.cumsum(x % 3, 1, reverse=True),
            jnp.cumprod(jnp.where(x == 5, -1, 1), 1), *lax.sort((x % 9, -x, x + jnp.arange(shape[1])[:, None]), 1, num_keys=2),
            jnp.argsort(spiked, 1), *lax.top_k(x.swapaxes(1, 2), 40), (x % 3).T.sum(1),
            table.at[bins].add(updates), table.at[bins].set(x[0, :, :1]), table.at[bins].max(updates),
            x.astype(int)[0].T @ x.astype(int)[-1] % 11]]
    jitted = jax.jit(f)
    xs = jnp.arange(shape[0] * shape[1] * shape[2]).reshape(shape)
    return [jitted((xs * n % 101).astype(float)) for n in (37, 12)]
)");
}

// Few and large, they take other routines than a stack of small ones.
TEST_F(Cuda, AgreesWithTheCpuOnFactorizations) {
  ExpectSameAsCpu(R"(
import jax
import jax.numpy as jnp
from jax.numpy import linalg
from tracespec import accepts

@accepts(each={"shape": {"large": (1, 130, 130), "stack": (3, 34, 34)}, "unit": {"real": 1, "complex": 0.6 + 0.8j}})
def residuals(shape, unit):
    def f(a):
        tall = a[..., :20]
        q, r = linalg.qr(tall, mode="complete")
        wide_q, wide_r = linalg.qr(tall.mT)
        u, s, vh = linalg.svd(tall, full_matrices=False)
        square = a @ a.mT.conj()
        root, (w, v) = linalg.cholesky(square), linalg.eigh(square)
        misses = [a @ linalg.solve(a, tall) - tall, q @ r - tall, q @ q.mT.conj() - jnp.eye(shape[1]),
                  wide_q @ wide_r - tall.mT, u * s[:, None] @ vh - tall, root @ root.mT.conj() - square,
                  square @ v - v * w[:, None]]
        return [jnp.abs(miss).max() < 1e-3 for miss in misses]
    noise = jnp.sin(jnp.arange(shape[0] * shape[1] ** 2) % 997 * 1.7).reshape(shape)
    jitted = jax.jit(f)
    checks = [jitted(noise * unit / n + jnp.eye(shape[1])[::-1]) for n in (200, 300)]
    assert all(map(bool, jax.tree.leaves(checks)))
    return checks
)");
}

// An update in place must never show through another array.
TEST_F(Cuda, AgreesWithTheCpuOnUpdates) {
  ExpectSameAsCpu(R"(
import jax
import jax.numpy as jnp
from jax import lax
from tracespec import accepts

@accepts(each={"branches": {"straight": False, "branching": True}})
def carries(branches):
    def f(start, kept):
        def step(carry, i):
            a, b, c, same = carry
            a = lax.cond(i % 3 > 0, lambda: a.at[i].add(1), lambda: a) if branches else a.at[i].add(1)
            return (a.at[i // 2].set(b[i]), c.at[i].set(a[0]), b, same), (a[i], c[i], same[i])
        return lax.scan(step, (start, start, start * 2, kept), jnp.arange(70) % 40)
    jitted = jax.jit(f)
    start = jnp.arange(80.0).reshape(40, 2) + 1
    first = jitted(start, start)
    return first, jitted(first[0][0], first[0][3]), start

@accepts
def refs():
    start = jnp.arange(60.0).reshape(20, 3) + 1
    ref = jax.new_ref(start)
    seen = []
    for i in range(4):
        ref[i] = ref[i + 1] * 2
        seen.append(float(ref[...].sum()))
        ref[:, i % 3] = start[:, 0] + i
        ref[i + 5, 1] += 3.0
        seen.append(ref[...] if i % 2 else ref[i])
    return start, seen, ref[...]
)");
}

TEST_F(Cuda, LosesOneCaseToAFault) {
  if (is_on_gpu) GTEST_SKIP() << "only the emulator can be told to fault";
  const Corpus corpus("root", {{"cases.py", R"(
import jax.numpy as jnp
from tracespec import accepts

@accepts
def faults():
    jnp.cosh(jnp.ones(2))
    return 1

@accepts
def is_sound():
    return jnp.cos(jnp.ones(2))
)"}});
  setenv("TRACESPEC_EMULATED_FAULT", "Cosh", 1);
  const auto tested = MakeReference(NameOfTested());
  std::vector<std::string> outcomes;
  for (const int index : {1, 0, 1}) {
    const Outcome outcome = tested->Run(*corpus.cases()[index], {});
    outcomes.push_back(
        std::holds_alternative<ValueTree>(outcome) ? "" : Describe(outcome));
  }
  unsetenv("TRACESPEC_EMULATED_FAULT");
  EXPECT_EQ(outcomes[0], "");
  EXPECT_NE(outcomes[1].find("a kernel has faulted"), std::string::npos)
      << outcomes[1];
  EXPECT_EQ(outcomes[2], "");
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

// What the benchmarks count, which does not depend on the machine. No test
// looks at a time.

#include <gtest/gtest.h>

#include <map>

#include "benchmarks/heap.h"
#include "benchmarks/subjects.h"

namespace tracespec::benchmarks {
namespace {

HeapUse HeapUseOf(const ArrayFunction& f, const Array& x) {
  f(x);
  return MeasureHeap([&] { f(x); });
}

Subject Make(std::string_view name, int64_t size) {
  return std::ranges::find(ScalingFamilies(), name, &Family::name)->make(size);
}

TEST(Heap, IsMeasuredExactly) {
  const HeapUse use = MeasureHeap([] {
    for (int i = 0; i < 3; ++i) ::operator delete(::operator new(1000));
  });
  EXPECT_EQ(use.allocations, 3);
  EXPECT_NEAR(use.peak_bytes, 1000, 16);
}

// If a count falls, lower it here. If one rises, find out why.
TEST(Counts, OfEachTransformAreExact) {
  struct Counts {
    int64_t allocations;
    int64_t equations;
  };
  const std::map<std::string_view, Counts> expected = {
      {"plain", {103, 101}},
      {"trace", {141, 101}},
      {"jvp", {466, 352}},
      {"linearize", {729, 352}},
      {"grad", {695, 352}},
      {"linear_transpose", {412, 150}},
      {"vmap", {220, 101}},
      {"custom_jvp", {1066, 402}},
      {"hiprim", {1199, 352}},
      {"quaxify", {1124, 101}},
      {"jit_first_call", {312, 102}},
      {"jit_cached_call", {2, 102}},
      {"pmap", {234, 105}},
  };
  for (const Family& family : OverheadFamilies()) {
    const Subject subject = family.make(family.sizes[0]);
    const Counts& counts = expected.at(family.name);
    EXPECT_EQ(HeapUseOf(subject.transformed, subject.input).allocations,
              counts.allocations)
        << family.name;
    EXPECT_EQ(subject.CountEquations(), counts.equations) << family.name;
  }
}

TEST(Counts, GrowNoFasterThanTheSize) {
  for (const Family& family : ScalingFamilies()) {
    const Subject small = family.make(family.sizes[1]),
                  large = family.make(family.sizes[2]);
    const double growth = 1.1 * family.sizes[2] / family.sizes[1];
    EXPECT_LE(large.CountEquations(), growth * small.CountEquations())
        << family.name;
    // There, each level also adds an axis to the shapes of all the others.
    if (family.name == "depth/vmap") continue;
    EXPECT_LE(HeapUseOf(large.transformed, large.input).allocations,
              growth * HeapUseOf(small.transformed, small.input).allocations)
        << family.name;
  }
}

TEST(Memory, OfGradIsUnder400BytesAnOperation) {
  for (const int64_t length : {1'000, 10'000, 33'000, 75'000}) {
    const Subject subject = Make("length/grad", length);
    EXPECT_LT(HeapUseOf(subject.transformed, subject.input).peak_bytes,
              400 * length)
        << length;
  }
}

TEST(Scan, AllocatesNothingForAStep) {
  const auto allocations = [](int64_t length) {
    const Array w = eye(16) * 0.5;
    const auto step = [&](Array h, Array x) {
      return std::pair(tanh(matmul(w, h) + x), sum(h));
    };
    const auto loss = [&](Array xs) {
      return sum(lax::scan(step, zeros({16}), xs).second);
    };
    return HeapUseOf(jit(grad(loss)), ones({length, 16})).allocations;
  };
  EXPECT_EQ(allocations(20), allocations(2000));
}

TEST(Scan, UpdatesALargeCarryInPlace) {
  const Array large = zeros({100'000});
  const auto fill = [](Array x) {
    return lax::fori_loop(
        0, 50, [](Array i, Array v) { return at(v, {i}).set(1); }, x);
  };
  // The result, and no second buffer to copy it to.
  EXPECT_LT(HeapUseOf(jit(fill), large).peak_bytes,
            1.1 * large.buffer()->num_bytes());
}

}  // namespace
}  // namespace tracespec::benchmarks

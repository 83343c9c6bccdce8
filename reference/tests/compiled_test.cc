// The compiled path at sizes and values that the corpus does not reach.

#include <algorithm>
#include <cmath>
#include <limits>
#include <random>

#include "reference/tests/testing.h"

namespace tracespec {
namespace {

// A random program of views, arithmetic, reductions, products and loops. Its
// values stay small whole numbers, so every order of summing gives the same
// bits.
class Tangle {
 public:
  Tangle(uint32_t seed, std::vector<Array> inputs, int num_steps = 14)
      : random_(seed), values_(std::move(inputs)), num_steps_(num_steps) {}

  std::vector<Array> Run() {
    for (int i = 0; i < num_steps_; ++i) values_.push_back(Step());
    return {values_.back(), Any(), Any(), sum(Any())};
  }

 private:
  int64_t Below(int64_t count) { return random_() % count; }
  Array Any() {
    return values_[values_.size() - 1 -
                   Below(std::min<size_t>(values_.size(), 5))];
  }
  static Array Small(const Array& x) { return clip(x, -3, 4); }

  // Another value that broadcasts against `x`.
  Array Partner(const Array& x) {
    for (int tries = 0; tries < 4; ++tries) {
      const Array y = Any();
      if (y.shape() == x.shape()) return y;
    }
    return max(x, Below(3), true);
  }

  Array Step() {
    const Array x = Any();
    const int64_t axis = Below(3), extent = x.shape()[axis];
    Index index(3, Slice{});
    index[axis] = Slice{Below(extent), {}, 1 + Below(2)};
    switch (Below(19)) {
      case 0:
        return Small(x - Partner(x));
      case 1:
        return Small(x * Partner(x) - 1);
      case 2:
        return where(x > Partner(x), x, -Partner(x));
      case 3:
        return swapaxes(x, axis, Below(3));
      case 4:
        return flip(x, axis);
      case 5:
        return at(x, index).get();
      case 6:
        return reshape(x, {x.shape()[2], x.shape()[0], -1});
      case 7:
        return Small(sum(x, axis, true) - x);
      case 8:
        return min(x, {axis, (axis + 1) % 3}, true);
      case 9:
        return extent > 200 ? x : concatenate({x, -x}, axis);
      case 10:
        return extent > 200 ? x : pad(x, {{Below(2), Below(2)}}, 2);
      case 11:
        return Small(at(x, index).add(1));
      case 12:
        return Small(einsum(
            x.shape()[1] < x.shape()[2] ? "bik,bjk->bji" : "bki,bkj->bij",
            {x, flip(x, 0)}));
      case 13:
        return take(x, arange(extent) * 5 % extent, axis);
      case 14:
        index[(axis + 1) % 3] = Slice{{}, {}, -1 - Below(2)};
        return at(x, index).set(-at(x, index).get());
      case 15:
        index[axis] = arange(extent) * Below(3) - Below(2);
        return Small(at(x, index).add(x));
      case 16:
        index[axis] = astype(max(Any()), DType::kInt32) - Below(3);
        return Small(at(x, index).add(at(x, index).get())) -
               (Below(2) ? x : Small(x));
      case 17:
        index[axis] = arange(2) * Below(extent + 2);
        return at(x, index).set(max(at(x, index).get(), axis, true));
      default:
        return Scanned(x);
    }
  }

  Array Scanned(const Array& x) {
    using Pair = std::pair<Array, Array>;
    const auto swap = [](const Pair& carry, const Array& row) {
      return std::pair(Pair(carry.second, Small(carry.first + row)),
                       carry.first);
    };
    const Array first = at(x, {0}).get();
    const auto [last, rows] =
        lax::scan(swap, Pair(first, first), x, {.reverse = Below(2) == 0});
    return Small(rows - last.second);
  }

  std::mt19937 random_;
  std::vector<Array> values_;
  int num_steps_;
};

TEST(Compiled, AgreesWithEagerOnRandomShapesAndLayouts) {
  const ConfigScope wide({.enable_x64 = true});
  const std::vector<Shape> shapes = {{1, 1, 1},   {2, 3, 5},   {1, 17, 33},
                                     {3, 513, 2}, {40, 1, 70}, {5, 64, 130}};
  const std::vector<DType> dtypes = {DType::kFloat32, DType::kFloat64,
                                     DType::kInt32};
  for (uint32_t seed = 0; seed < 360; ++seed) {
    const Shape& shape = shapes[seed % 6];
    const Array counts = reshape(arange(shape[0] * shape[1] * shape[2]), shape);
    const auto input = [&](int period) {
      return astype(counts % period - 2, dtypes[seed / 6 % 3]);
    };
    const auto f = [seed](std::vector<Array> in) {
      return Tangle(seed, std::move(in)).Run();
    };
    const auto compiled = jit(f);
    const std::vector<Array> one = {input(5), input(7)},
                             other = {input(3), input(4)};
    // The second call reuses buffers, and must leave the first's results alone.
    const std::vector<Array> first = compiled(one), second = compiled(other);
    for (const auto& [actual, expected] :
         {std::pair(first, f(one)), std::pair(second, f(other))}) {
      for (size_t i = 0; i < expected.size(); ++i)
        ASSERT_TRUE(ToBool(array_equal(actual[i], expected[i])))
            << "seed " << seed << ", result " << i;
    }
  }
}

// Those that have only tiny steps become machine code.
TEST(Compiled, AgreesWithEagerOnRandomLoopsOfTinyArrays) {
  const std::vector<Shape> shapes = {
      {1, 1, 1}, {2, 1, 2}, {1, 3, 1}, {2, 2, 2}};
  for (uint32_t seed = 0; seed < 400; ++seed) {
    const Shape& shape = shapes[seed % 4];
    const auto step = [seed](const Array& carry, const Array& x) {
      const std::vector<Array> made = Tangle(seed, {carry, x}, 4).Run();
      return std::pair(clip(carry - x + sum(made[0]), -3, 4), made[1]);
    };
    const Array xs = astype(
        reshape(arange(32 * NumElements(shape)) % 7 - 3, Concat({32}, shape)),
        seed % 3 ? DType::kFloat32 : DType::kInt32);
    Array carry = at(xs, {5}).get();
    const auto [last, rows] = lax::scan(step, carry, xs);
    std::vector<Array> expected;
    for (int64_t i = 0; i < 32; ++i)
      std::tie(carry, expected.emplace_back()) = step(carry, at(xs, {i}).get());
    ASSERT_TRUE(ToBool(array_equal(last, carry))) << "seed " << seed;
    ASSERT_TRUE(ToBool(array_equal(rows, stack(expected)))) << "seed " << seed;
  }
}

TEST(Compiled, AFactorOfOneStillBroadcastsAndPromotes) {
  const auto f = [](Array x) {
    return std::vector{x * 1.0, ones({300}) * x, max(x) * ones({300}),
                       astype(x, DType::kInt32) * ones({300})};
  };
  const Array x = linspace(-3.0, 5.0, 300);
  const std::vector<Array> actual = jit(f)(x), expected = f(x);
  for (size_t i = 0; i < expected.size(); ++i) {
    EXPECT_EQ(actual[i].type(), expected[i].type());
    EXPECT_EQ(actual[i].tolist(), expected[i].tolist());
  }
}

TEST(Compiled, ALongFusionOfALargeArrayAgreesWithEager) {
  const auto f = [](Array x) {
    for (int i = 0; i < 8; ++i) x = (x * 3 + i) % 1001;
    return x;
  };
  const Array x = arange(300'007);
  EXPECT_TRUE(ToBool(array_equal(jit(f)(x), f(x))));
}

struct Elementary {
  const char* name;
  Array (*ours)(const Array&);
  double (*exact)(double);
};

std::vector<double> HardArguments() {
  constexpr double kInfinity = std::numeric_limits<double>::infinity();
  std::vector<double> arguments = {0,   kInfinity, -kInfinity, std::nan(""),
                                   1,   -1,        88.7,       89,
                                   -87, 709,       710,        -700};
  arguments.push_back(-0.0);
  for (int step = -220; step < 220; ++step)
    arguments.insert(arguments.end(),
                     {std::pow(1.37, step), -std::pow(1.37, step)});
  return arguments;
}

TEST(Compiled, VectorFunctionsAgreeWithTheCLibrary) {
  const ConfigScope wide({.enable_x64 = true});
  const std::vector<Elementary> functions = {
      {"exp", exp, std::exp},
      {"expm1", expm1, std::expm1},
      {"log", log, std::log},
      {"log1p", log1p, std::log1p},
      {"sin", sin, std::sin},
      {"cos", cos, std::cos},
      {"tanh", tanh, std::tanh},
      {"sqrt", sqrt, std::sqrt},
      {"sigmoid", [](const Array& x) { return sigmoid(x); },
       [](double x) { return 1 / (1 + std::exp(-x)); }}};
  for (const DType dtype : {DType::kFloat32, DType::kFloat64}) {
    const FloatInfo limits = finfo(dtype);
    const Array x = array(HardArguments(), dtype);
    const std::vector<double> arguments = x.tolist();
    for (const Elementary& f : functions) {
      const std::vector<double> actual =
          jit([&](Array v) { return f.ours(v); })(x).tolist();
      for (size_t i = 0; i < arguments.size(); ++i) {
        const double exact = f.exact(arguments[i]);
        const bool is_close =
            std::isnan(exact) ? std::isnan(actual[i])
            : std::abs(exact) > limits.max
                ? actual[i] == exact * std::numeric_limits<double>::infinity()
                : std::abs(actual[i] - exact) <=
                      6 * limits.eps * std::abs(exact) + limits.tiny;
        ASSERT_TRUE(is_close && (exact != 0 || std::signbit(exact) ==
                                                   std::signbit(actual[i])))
            << f.name << "(" << arguments[i] << ") in " << NameOf(dtype)
            << " is " << actual[i] << ", not " << exact;
      }
    }
  }
}

TEST(Compiled, ANanAnywhereReachesTheMaximum) {
  const auto largest = jit([](Array x) { return max(x); });
  for (const int64_t place : {0, 15, 16, 511, 512, 99'999})
    EXPECT_TRUE(
        ToBool(isnan(largest(at(ones({100'000}), {place}).set(std::nan(""))))))
        << place;
}

TEST(Compiled, ALongSumKeepsItsPrecision) {
  EXPECT_TRUE(
      Holds(jit([](Array x) { return mean(x * 0.1); })(ones({20'000'000})),
            {0.1}, 1e-6));
}

TEST(Compiled, AnUpdateInALoopLeavesItsArgumentAlone) {
  const Array x = zeros({100});
  const Array y = lax::fori_loop(
      0, 3, [](Array i, Array v) { return at(v, {i}).set(1); }, x);
  EXPECT_TRUE(Holds(sum(x), {0}));
  EXPECT_TRUE(Holds(sum(y), {3}));
}

TEST(Compiled, TheGradientOfReadsAlongAnyAxisAgreesWithEager) {
  const Array x = reshape(arange(17.0 * 18 * 19), {17, 18, 19}) % 5;
  for (const int64_t axis : {0, 1, 2}) {
    const auto slopes = grad([&](Array v, Array i) {
      return sum(take(v, i, axis) * take(v, i + 1, axis)) + sum(v * v) +
             sum(take(v, i, 2 - axis));
    });
    EXPECT_TRUE(
        ToBool(array_equal(jit(slopes)(x, Array(3)), slopes(x, Array(3)))))
        << axis;
  }
}

TEST(Compiled, AWriteToARefLeavesWhatWasReadFromItAlone) {
  const Array x = zeros({40, 40}), ref = new_ref(x);
  const auto write = jit([](Array target, Array i) {
    const Array row = ref_get(target, {0}),
                rows = ref_get(target, {Slice{0, 2}});
    ref_set(target, {Slice{}, i}, ones({40}));
    return sum(row) + sum(rows);
  });
  EXPECT_TRUE(Holds(write(ref, Array(0)), {0}));
  EXPECT_TRUE(Holds(write(ref, Array(1)), {3}));
  const Array frozen = freeze(ref);
  for (const int64_t i : {5, 6}) ref_set(ref, {0, i}, 1.0);
  EXPECT_TRUE(
      Holds(stack({sum(x), sum(frozen), sum(freeze(ref))}), {0, 80, 82}));
}

}  // namespace
}  // namespace tracespec

// Machine code and the kernels for thin products, against the plain backend.

#include <cmath>
#include <limits>

#include "reference/backends/cpu/backend.h"
#include "reference/compiler/scalar_loop.h"
#include "reference/tests/testing.h"

namespace tracespec {
namespace {

using Results = std::vector<Array>;
using BinaryFunction = std::function<Array(const Array&, const Array&)>;

// `run` must trace afresh, since a program keeps the backend that compiled it.
testing::AssertionResult AgreesWithPlain(const std::function<Results()>& run) {
  const Results actual = run();
  const Backend& usual = CurrentBackend();
  InstallBackend(PlainCpuBackend());
  const Results expected = run();
  InstallBackend(usual);
  for (size_t i = 0; i < expected.size(); ++i) {
    if (actual[i].type() != expected[i].type())
      return testing::AssertionFailure()
             << "result " << i << " has another type";
    const std::vector<Scalar> ours = actual[i].elements(),
                              plain = expected[i].elements();
    for (size_t j = 0; j < ours.size(); ++j) {
      const bool are_nans =
          std::isnan(ours[j].real()) && std::isnan(plain[j].real());
      if (are_nans || ours[j].ToString() == plain[j].ToString()) continue;
      return testing::AssertionFailure()
             << "element " << j << " of result " << i << " is "
             << ours[j].ToString() << ", not " << plain[j].ToString();
    }
  }
  return testing::AssertionSuccess();
}

// Each of some hard numbers with each.
std::pair<Array, Array> HardPairs(DType dtype) {
  constexpr double kInfinity = std::numeric_limits<double>::infinity();
  const Array numbers =
      astype(array({0.0, -0.0, 1.0, -1.0, 2.5, -7.0, 3e9, -3e9, 1e-40, 1e19,
                    kInfinity, -kInfinity, std::nan("")}),
             dtype);
  const Shape square = {numbers.size(), numbers.size()};
  return {reshape(broadcast_to(numbers, square), {-1}),
          reshape(transpose(broadcast_to(numbers, square)), {-1})};
}

Array InALoop(const BinaryFunction& f, const std::pair<Array, Array>& xs) {
  const auto step = [&](Array carry, const std::pair<Array, Array>& pair) {
    return std::pair(carry, f(pair.first, pair.second));
  };
  return lax::scan(step, Array(0), xs).second;
}

std::vector<BinaryFunction> OperationsOn(DType dtype) {
  std::vector<BinaryFunction> all;
  for (const DType to : {DType::kBool, DType::kInt32, DType::kInt64,
                         DType::kFloat32, DType::kFloat64})
    all.emplace_back([to](auto& x, auto&) { return astype(x, to); });
  if (!IsFloating(dtype)) {
    all.insert(all.end(), {lax::bitwise_and, lax::bitwise_or, lax::bitwise_xor,
                           [](auto& x, auto&) { return lax::bitwise_not(x); }});
  }
  if (dtype == DType::kBool) return all;
  all.insert(all.end(),
             {lax::add, lax::sub, lax::mul, lax::div, lax::rem, lax::max,
              lax::min, lax::eq, lax::ne, lax::lt, lax::le, lax::gt, lax::ge,
              [](auto& x, auto& y) { return where(x < y, -x, abs(y)); },
              [](auto& x, auto&) { return lax::sign(x); }});
  for (const int power : {0, 1, 2, 3, 7, -1, -2}) {
    if (power >= 0 || IsFloating(dtype))
      all.emplace_back(
          [=](auto& x, auto&) { return lax::integer_pow(x, power); });
  }
  if (!IsFloating(dtype)) return all;
  all.insert(all.end(), {lax::pow, lax::atan2});
  for (const auto f : {lax::sqrt, lax::rsqrt, lax::sin, lax::exp, lax::tanh,
                       lax::floor, lax::is_finite})
    all.emplace_back([f](auto& x, auto&) { return f(x); });
  return all;
}

TEST(ScalarCode, ComputesEachOperationAsThePlainKernelDoes) {
  const ConfigScope wide({.enable_x64 = true});
  for (const DType dtype : {DType::kBool, DType::kInt32, DType::kInt64,
                            DType::kFloat32, DType::kFloat64}) {
    for (int number = 0; const BinaryFunction& f : OperationsOn(dtype)) {
      EXPECT_TRUE(AgreesWithPlain([&] {
        return Results{InALoop(f, HardPairs(dtype))};
      })) << "operation "
          << number << " on " << NameOf(dtype);
      ++number;
    }
  }
}

// More of them than have registers, around a call that clears those.
TEST(ScalarCode, PassesManyCarriesOnThatChangePlaces) {
  const auto step = [](Results carry, const Array& x) {
    std::ranges::rotate(carry, carry.begin() + 1);
    carry[0] = carry[0] * 0.5f + x;
    carry[4] = sin(carry[4]) - carry[1];
    carry[7] = carry[2];
    return std::pair(carry, carry[3]);
  };
  for (const bool reverse : {false, true}) {
    EXPECT_TRUE(AgreesWithPlain([&] {
      Results start;
      for (int i = 0; i < 9; ++i)
        start.push_back(full({}, 0.25 * i, DType::kFloat32));
      auto [last, rows] =
          lax::scan(step, start, arange(50.0), {.reverse = reverse});
      last.push_back(rows);
      return last;
    }));
  }
}

TEST(ScalarCode, IndexesLargeArraysInAndOutOfRange) {
  const Array table = reshape(arange(600.0), {200, 3}), start = ones({100});
  EXPECT_TRUE(AgreesWithPlain([&] {
    return Results{lax::fori_loop(
        -40, 120,
        [&](Array i, Array v) {
          v = at(v, {i * 3 - 20}).add(sum(at(table, {i * 2}).get()));
          return at(v, {i}).set(at(v, {i - 1}).get() / 2);
        },
        start)};
  }));
  EXPECT_TRUE(Holds(sum(start), {100}));
}

TEST(ScalarCode, RunsAWhileLoopAnyNumberOfTimes) {
  using State = std::pair<Array, Array>;
  const auto steps_from = [](int start) {
    return lax::while_loop(
               [](const State& s) { return s.first != 1; },
               [](const State& s) {
                 return State(where(s.first % 2 == 0, floor_divide(s.first, 2),
                                    3 * s.first + 1),
                              s.second + 1);
               },
               State(start, 0))
        .second;
  };
  EXPECT_TRUE(Holds(stack({steps_from(1), steps_from(2), steps_from(27)}),
                    {0, 1, 111}));
}

TEST(ScalarCode, IsForTinyWorkAlone) {
  const auto unrolls = [](const auto& body, const Shape& carry) {
    const Schedule schedule =
        MakeSchedule(make_jaxpr(body)(zeros(carry)).closure.program);
    return UnrollLoop(schedule, nullptr, 0, 1).has_value();
  };
  const auto mix = [](Array x) { return matmul(x, transpose(x)) - sum(x); };
  const auto update = [](Array x) {
    return at(x, {astype(at(x, {0}).get(), DType::kInt32)}).add(1);
  };
  EXPECT_TRUE(unrolls(mix, {3, 3}));
  EXPECT_FALSE(unrolls(mix, {9, 9}));
  EXPECT_TRUE(unrolls(update, {1000}));
}

TEST(VectorCode, ComputesAsThePlainKernelsDo) {
  const ConfigScope wide({.enable_x64 = true});
  const auto f = [](Array x, Array y) {
    Array z = lax::rsqrt(abs(x)) - sqrt(y) / lax::integer_pow(x, 3);
    const Array early = -(x * x) + y;
    for (int i = 0; i < 20; ++i) z = floor(early) * i + z / 2;
    return Results{z, early, -x * 2, x - y + 1};
  };
  for (const DType dtype : {DType::kFloat32, DType::kFloat64}) {
    const auto [x, y] = HardPairs(dtype);
    // Last blocks that are shorter than a vector, and that end within one.
    for (const int64_t size : {1025, 1027, 1037}) {
      const Array which = arange(size) % x.size();
      EXPECT_TRUE(AgreesWithPlain([&] {
        return jit([&](Array u, Array v) { return f(u, v); })(
            take(x, which, 0), take(y, which, 0));
      })) << size
          << " of " << NameOf(dtype);
    }
  }
}

TEST(VectorCode, ReadsAndWritesWindowsWhereTheyLie) {
  const auto f = [](Array u) {
    const auto window = [&](int64_t row, int64_t column) {
      return at(u, {Slice{row, row - 3}, Slice{column, column - 3}}).get();
    };
    const Array mixed = window(0, 1) * 2 - window(2, 0) + window(1, 2);
    return Results{at(u, {Slice{1, -2}, Slice{2, -1}}).set(mixed),
                   at(u, {Slice{3, {}}, Slice{{}, -3}}).add(mixed),
                   pad(mixed, {{0, 2}, {1, 3}}), sum(mixed, 0), sum(mixed, 1)};
  };
  for (const int64_t columns : {131, 517, 1100}) {
    const Array u = reshape(arange(300.0 * columns) % 11, {300, columns});
    EXPECT_TRUE(AgreesWithPlain([&] {
      return jit([&](Array v) { return f(v); })(u);
    })) << columns;
  }
}

TEST(ThinProduct, AgreesWithASumOfProductsInEveryLayout) {
  const auto numbers = [](int64_t rows, int64_t columns, bool is_transposed) {
    const Array flat = arange(1.0 * rows * columns) % 7 - 3;
    return is_transposed ? reshape(flat, {columns, rows})
                         : reshape(flat, {rows, columns});
  };
  for (const auto [m, k, n] :
       std::vector<std::array<int64_t, 3>>{{2, 2, 8},
                                           {7, 5, 33},
                                           {16, 130, 64},
                                           {13, 67, 45},
                                           {40, 3, 17},
                                           {33, 1024, 70}}) {
    for (int layout = 0; layout < 4; ++layout) {
      const auto factors = [&](const Array& x, const Array& y) {
        return std::pair(layout % 2 ? transpose(x) : x,
                         layout / 2 ? transpose(y) : y);
      };
      const Array x = numbers(m, k, layout % 2), y = numbers(k, n, layout / 2);
      const Array product = jit([&](Array u, Array v) {
        const auto [left, right] = factors(u, v);
        return matmul(left, right);
      })(x, y);
      const auto [left, right] = factors(x, y);
      EXPECT_TRUE(
          ToBool(array_equal(product, sum(expand_dims(left, {2}) * right, 1))))
          << m << " by " << k << " by " << n << " in layout " << layout;
    }
  }
}

}  // namespace
}  // namespace tracespec

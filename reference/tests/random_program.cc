#include "reference/tests/random_program.h"

namespace tracespec {
namespace {

constexpr int64_t kSize = 3;

}  // namespace

Array RandomPrograms::Matrix() {
  std::vector<double> elements(kSize * kSize);
  for (double& element : elements) element = Below(2001) / 1000.0 - 1;
  return reshape(array(elements), {kSize, kSize});
}

MatrixFunction RandomPrograms::NonlinearStep() {
  const Array m = Matrix();
  switch (Below(10)) {
    case 0:
      return [](Array x) { return sin(x); };
    case 1:
      return [=](Array x) { return tanh(x * m + m); };
    case 2:
      return [](Array x) { return x / sqrt(1 + x * x); };
    case 3:
      return [](Array x) { return softmax(x, 0); };
    case 4:
      return [=](Array x) { return logaddexp(x, m) / 2; };
    case 5:
      return [](Array x) { return matmul(tanh(x), x) / kSize; };
    case 6:
      return [](Array x) { return x * prod(cos(x), 1); };
    case 7:
      return [](Array x) { return linalg::solve(4 * eye(kSize) + tanh(x), x); };
    case 8:
      return [=](Array x) { return arctan2(x, 2 + m) * power(2 + sin(x), m); };
    default:
      return [](Array x) {
        return log1p(exp(-x * x)) + var(x, 0, /*keepdims=*/true) / 4;
      };
  }
}

MatrixFunction RandomPrograms::LinearStep() {
  const Array m = Matrix();
  const Array rows =
      array({1.0 * Below(kSize), 1.0 * Below(kSize), 1.0 * Below(kSize)},
            DType::kInt32);
  switch (Below(10)) {
    case 0:
      return [=](Array x) { return transpose(x) * m; };
    case 1:
      return [=](Array x) { return einsum("ij,kj->ki", {m, x}); };
    case 2:
      return [](Array x) { return x - mean(x, 1); };
    case 3:
      return [](Array x) { return cumsum(flip(x, 0), 1) / 2; };
    case 4:
      return [=](Array x) { return take(x, rows, 1); };
    case 5:
      return [=](Array x) { return at(x, {rows}).set(x * m); };
    case 6:
      return [=](Array x) { return at(x / 2, {Slice(), rows}).add(x / 2); };
    case 7:
      return [](Array x) {
        return pad(at(x, {Slice{1}, Slice{{}, {}, -2}}).get(),
                   {{0, 1}, {1, 0}});
      };
    case 8:
      return [=](Array x) {
        return where(m > 0, x,
                     reshape(concatenate(split(x, kSize, 1)), x.shape()));
      };
    default:
      return [=](Array x) {
        return linalg::solve(4 * eye(kSize) + m, x) + diag(diag(x));
      };
  }
}

MatrixFunction RandomPrograms::Combine(MatrixFunction f, MatrixFunction g) {
  const Array m = Matrix();
  const bool flag = Below(2) == 0;
  switch (Below(7)) {
    case 0:
      return [=](Array x) { return g(f(x)); };
    case 1:
      return [=](Array x) { return (f(x) + m * g(x)) / 2; };
    case 2:
      return [=, staged = jit(f)](Array x) { return g(staged(x)); };
    case 3:
      return checkpoint([=](Array x) { return g(f(x)); });
    case 4:
      return [=](Array x) {
        return lax::cond(flag, f, [&](Array y) { return (g(y) + x) / 2; }, x);
      };
    case 5:
      return [=](Array x) {
        const auto step = [&](Array carry, Array row) {
          return std::pair((f(carry) + x * row) / 2, mean(carry, 0));
        };
        auto [last, means] =
            lax::scan(step, zeros_like(x), m, {.reverse = flag});
        return g((last + means) / 2);
      };
    default:
      return [=](Array x) {
        const auto share = [](Array row) {
          return (row + lax::pmean(row, "i")) / 2;
        };
        return g(
            vmap(share, {.in_axes = flag ? 1 : 0, .axis_name = "i"})(f(x)));
      };
  }
}

MatrixFunction RandomPrograms::Smooth(int depth) {
  if (depth == 0) return Below(3) == 0 ? LinearStep() : NonlinearStep();
  const MatrixFunction first = Smooth(depth - 1);
  return Combine(first, Smooth(depth - 1));
}

MatrixFunction RandomPrograms::Linear(int depth) {
  if (depth == 0) return LinearStep();
  const MatrixFunction first = Linear(depth - 1);
  return Combine(first, Linear(depth - 1));
}

}  // namespace tracespec

// A function with its own derivative, under three transforms.

#include <cstdio>
#include <utility>

#include "reference/tracespec.h"

namespace ts = tracespec;

int main() {
  auto softplus = ts::CustomJvp(
      "softplus", [](ts::Array x) { return ts::log1p(ts::exp(x)); });
  softplus.defjvp([](const auto& self, ts::Array x, ts::Array dx) {
    return std::pair{self(x), dx * ts::sigmoid(x)};
  });

  // At 100, exp overflows, and the body's own derivative would be NaN.
  const ts::Array x = ts::array({-1.0, 0.0, 1.0, 100.0});
  const ts::Array slopes = ts::jit(ts::vmap(ts::grad(softplus)))(x);
  for (const double slope : slopes.tolist()) std::printf("%.4f\n", slope);
}

#include <mlx/mlx.h>

#include <functional>

#include "benchmarks/peers/peer.h"

namespace mx = mlx::core;
namespace peer = tracespec::benchmarks;

int main(int argc, char** argv) {
  const std::function<mx::array(const mx::array&)> chain = [](mx::array x) {
    for (int i = 0; i < peer::kChainSteps; ++i) x = mx::sin(x) * x;
    return mx::sum(x);
  };
  // MLX computes nothing until it is asked to.
  const auto computed = [](mx::array y) {
    y.eval();
    return y;
  };
  const mx::array x =
      computed(mx::linspace(peer::kFirstInput, peer::kLastInput, 8));
  return peer::PeerMain(
      argc, argv, [&] { return computed(chain(x)); },
      [&] { return computed(mx::grad(chain)(x)); },
      [](const mx::array& y) -> double { return mx::sum(y).item<float>(); });
}

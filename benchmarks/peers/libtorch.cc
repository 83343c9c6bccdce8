#include <ATen/ops/linspace.h>
#include <ATen/ops/sin.h>
#include <torch/csrc/autograd/autograd.h>

#include "benchmarks/peers/peer.h"

namespace peer = tracespec::benchmarks;

int main(int argc, char** argv) {
  const auto chain = [](at::Tensor x) {
    for (int i = 0; i < peer::kChainSteps; ++i) x = at::sin(x).mul(x);
    return x.sum();
  };
  const at::Tensor x = at::linspace(peer::kFirstInput, peer::kLastInput, 8);
  const at::Tensor leaf = x.clone().requires_grad_();
  return peer::PeerMain(
      argc, argv, [&] { return chain(x); },
      [&] { return torch::autograd::grad({chain(leaf)}, {leaf})[0]; },
      [](const at::Tensor& y) { return y.sum().item<double>(); });
}

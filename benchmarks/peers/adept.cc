#include <adept_arrays.h>

#include "benchmarks/peers/peer.h"

namespace peer = tracespec::benchmarks;

namespace {

template <typename Vector>
auto Chain(Vector x) {
  for (int i = 0; i < peer::kChainSteps; ++i) x = sin(x) * x;
  return x;
}

}  // namespace

// Adept computes in float64, and keeps its tape's memory from call to call.
int main(int argc, char** argv) {
  adept::Stack tape;
  const adept::Vector start =
      adept::linspace(peer::kFirstInput, peer::kLastInput, 8);
  // Its copy constructor shares the numbers, and a product copies them.
  const auto plain = [&] { return Chain(adept::Vector(1.0 * start)); };
  const auto gradient = [&] {
    const adept::aVector x = 1.0 * start;
    tape.new_recording();
    adept::aReal total = sum(Chain(adept::aVector(1.0 * x)));
    total.set_gradient(1.0);
    tape.reverse();
    return adept::Vector(x.get_gradient());
  };
  return peer::PeerMain(
      argc, argv, plain, gradient,
      [](const adept::Vector& y) -> double { return sum(y); });
}

#include "benchmarks/peers/peer.h"
#include "reference/tracespec.h"

namespace ts = tracespec;
namespace peer = tracespec::benchmarks;

int main(int argc, char** argv) {
  const auto chain = [](ts::Array x) {
    for (int i = 0; i < peer::kChainSteps; ++i) x = ts::sin(x) * x;
    return ts::sum(x);
  };
  const ts::Array x = ts::linspace(peer::kFirstInput, peer::kLastInput, 8);
  return peer::PeerMain(
      argc, argv, [&] { return chain(x); }, [&] { return ts::grad(chain)(x); },
      [](const ts::Array& y) { return ts::sum(y).tolist()[0]; });
}

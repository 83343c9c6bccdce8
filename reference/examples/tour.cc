// Prints the programs that docs/tour.md shows.

#include <cstdio>
#include <tuple>
#include <utility>

#include "reference/tracespec.h"

namespace ts = tracespec;

namespace {

template <typename F, typename... Args>
void Show(const char* title, const F& f, const Args&... args) {
  std::printf("// %s\n%s\n\n", title,
              ts::make_jaxpr(f)(args...).ToString().c_str());
}

ts::Array F(ts::Array x) { return ts::sin(x) * x; }

auto Softplus() {
  auto softplus = ts::CustomJvp(
      "softplus", [](ts::Array x) { return ts::log1p(ts::exp(x)); });
  softplus.defjvp([](const auto& self, ts::Array x, ts::Array dx) {
    return std::pair{self(x), dx * ts::sigmoid(x)};
  });
  return softplus;
}

class Cube : public ts::HiPrim {
 public:
  explicit Cube(const ts::Type& type)
      : HiPrim("Cube", ts::Tree::Tuple({type}), type) {}

  ts::Tree expand(const ts::Tree& args) const override {
    return ts::power(args[0].array(), 3);
  }

  Forward vjp_fwd(const ts::Tree&, const ts::Tree& args) const override {
    return {.result = call(args), .residuals = ts::square(args[0].array())};
  }

  ts::Tree vjp_bwd_retval(const ts::Tree& square,
                          const ts::Tree& cotangent) const override {
    return ts::Tree::Tuple({3 * square.array() * cotangent.array()});
  }
};

ts::Array CubeOf(ts::Array x) {
  return ts::MakeHiPrim<Cube>(x.type())(x).array();
}

}  // namespace

int main() {
  const ts::Array x = ts::ones({});
  Show("f", F, x);
  Show(
      "jvp of f",
      [](ts::Array at, ts::Array dx) {
        return ts::jvp(F, std::tuple(at), std::tuple(dx));
      },
      x, x);

  const auto [y, linear] = ts::linearize(F, 2 * x);
  Show("the linear map of f at 2", linear, x);
  Show("its transpose", ts::linear_transpose(linear, x), x);

  Show("vmap of sum(x * w), over x alone",
       ts::vmap([](ts::Array row, ts::Array w) { return ts::sum(row * w); },
                {.in_axes = {0, std::nullopt}}),
       ts::ones({5, 3}), ts::ones({3}));

  Show("softplus", Softplus(), x);
  Show("grad of softplus", ts::grad(Softplus()), x);
  Show("grad of a HiPrim", ts::grad(CubeOf), x);

  Show("pmap of x / psum(x)",
       ts::pmap([](ts::Array own) { return own / ts::lax::psum(own, {"i"}); },
                {.axis_name = "i"}),
       ts::ones({2}));
}

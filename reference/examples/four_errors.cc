// Four mistakes with transforms, each made and then fixed.

#include <cstdio>
#include <cstdlib>
#include <string>
#include <utility>

#include "reference/tracespec.h"

namespace ts = tracespec;

namespace {

// 1. A custom_jvp function must not capture a traced value.

ts::Array CapturedWeight(ts::Array x, ts::Array w) {
  auto rescale = ts::CustomJvp("rescale", [&](ts::Array v) { return v * w; });
  rescale.defjvp([&](const auto& self, ts::Array v, ts::Array dv) {
    return std::pair{self(v), dv * w};
  });
  return rescale(x);
}

ts::Array ExplicitWeight(ts::Array x, ts::Array w) {
  auto rescale =
      ts::CustomJvp("rescale", [](ts::Array v, ts::Array u) { return v * u; });
  rescale.defjvp(
      [](const auto& self, ts::Array v, ts::Array u, ts::Array dv,
         ts::Array du) { return std::pair{self(v, u), dv * u + v * du}; });
  return rescale(x, w);
}

// 2. A HiPrim that saves structured residuals needs a vjp_bwd that takes them.

class Cube : public ts::HiPrim {
 public:
  explicit Cube(const ts::Type& type)
      : HiPrim("Cube", ts::Tree::Tuple({type}), type) {}

  ts::Tree expand(const ts::Tree& args) const override {
    return ts::power(args[0].array(), 3);
  }

  Forward vjp_fwd(const ts::Tree&, const ts::Tree& args) const override {
    const ts::Array square = ts::square(args[0].array());
    return {.result = call(args),
            .structured_residuals =
                ts::Tree::Dict({{ts::Opaque::String("square"), square}})};
  }
};

class CubeWithBackward : public Cube {
 public:
  using Cube::Cube;

  ts::Tree vjp_bwd(const ts::Tree&, const ts::Tree& saved,
                   const ts::Tree& cotangent,
                   const ts::Tree& accumulators) const override {
    ts::GradAccum::Of(accumulators[0])
        .accum(3 * saved.at("square").array() * cotangent.array());
    return {};
  }
};

template <typename Prim>
ts::Array SumOfCubes(ts::Array x) {
  return ts::sum(ts::MakeHiPrim<Prim>(x.type())(x).array());
}

// 3. The cotangent for linear_transpose has the type of the function's result.

ts::Array TransposeAt(const ts::Array& cotangent) {
  const auto twice_transposed = [](ts::Array m) {
    return 2 * ts::transpose(m);
  };
  auto [result] =
      ts::linear_transpose(twice_transposed, ts::ones({2, 3}))(cotangent);
  return result;
}

// 4. pmap's in_axes is a tree prefix of the arguments.

ts::Array MultiplyAdd(ts::Array a, ts::Array b, ts::Array c) {
  return a + b * c;
}

template <typename Mistake, typename Fix>
void Show(ts::Rule rule, const Mistake& mistake, const Fix& fix) {
  try {
    mistake();
    std::exit(EXIT_FAILURE);
  } catch (const ts::Error& error) {
    if (error.rule() != rule) throw;
    std::printf("%s: %s\n", std::string(error.class_name()).c_str(),
                error.what());
  }
  std::printf("fixed:");
  for (const double number : fix().tolist()) std::printf(" %g", number);
  std::printf("\n\n");
}

}  // namespace

int main() {
  // The classic custom_jvp lets a function capture a value of jit.
  const ts::ConfigScope scope({.custom_jvp3 = true});
  const ts::Array x = ts::array({1.0, 2.0, 3.0});
  Show(
      ts::Rule::kCustomJvpClosedOverTracer,
      [&] { return ts::jit(CapturedWeight)(x, x); },
      [&] { return ts::jit(ExplicitWeight)(x, x); });
  Show(
      ts::Rule::kHiprimStructuredResidualsNeedVjpBwd,
      [&] { return ts::grad(SumOfCubes<Cube>)(x); },
      [&] { return ts::grad(SumOfCubes<CubeWithBackward>)(x); });
  Show(
      ts::Rule::kLinearTransposeCotangentType,
      [&] { return TransposeAt(ts::ones({2, 3})); },
      [&] { return TransposeAt(ts::reshape(ts::arange(6.0), {3, 2})); });
  Show(
      ts::Rule::kPmapInAxesNotPrefix,
      [&] { return ts::pmap(MultiplyAdd, {.in_axes = {0, 0}})(x, x, x); },
      [&] { return ts::pmap(MultiplyAdd, {.in_axes = {0, 0, 0}})(x, x, x); });
}

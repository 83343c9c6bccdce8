#include "benchmarks/subjects.h"

#include <tuple>
#include <utility>

namespace tracespec::benchmarks {
namespace {

constexpr int64_t kUsualLength = 100;

ArrayFunction ChainOf(int64_t operations) {
  return [=](Array x) { return Chain(std::move(x), operations); };
}

template <typename Step>
ArrayFunction Repeated(int64_t times, Step step) {
  return [=](Array x) {
    for (int64_t i = 0; i < times; ++i) x = step(x);
    return x;
  };
}

ArrayFunction Unchanged(const ArrayFunction& f) { return f; }

ArrayFunction Traced(const ArrayFunction& f) {
  return [f](Array x) {
    const Jaxpr traced = make_jaxpr(f)(x);
    // So that CountEquations sees the program.
    return x.tracer() ? EvalProgram(*traced.closure.program, {x})[0] : x;
  };
}

ArrayFunction Tangent(const ArrayFunction& f) {
  return [f](Array x) { return jvp(f, std::tuple(x), std::tuple(x)).second; };
}

ArrayFunction Linearized(const ArrayFunction& f) {
  return [f](Array x) { return linearize(f, x).map(x); };
}

ArrayFunction Gradient(const ArrayFunction& f) { return grad(f); }

ArrayFunction FreshlyJitted(const ArrayFunction& f) {
  return [f](Array x) { return jit(f)(x); };
}

ArrayFunction Jitted(const ArrayFunction& f) { return jit(f); }

template <ArrayFunction (*kTransform)(const ArrayFunction&)>
Subject OnVector(int64_t length) {
  return {ChainInput(), length, kTransform(ChainOf(length)), ChainOf(length)};
}

template <ArrayFunction (*kTransform)(const ArrayFunction&)>
Subject OnScalar(int64_t length) {
  Subject subject = OnVector<kTransform>(length);
  subject.input = max(subject.input);
  return subject;
}

Subject Transposed(int64_t length) {
  const ArrayFunction f =
      Repeated(length / 2, [](const Array& x) { return x - x * 0.01; });
  return {ChainInput(), length,
          [f](Array x) { return std::get<0>(linear_transpose(f, x)(x)); }, f};
}

Subject Vmapped(int64_t length) {
  return {reshape(ChainInput(), {2, 4}), length, vmap(ChainOf(length)),
          ChainOf(length)};
}

Subject Pmapped(int64_t length) {
  return {reshape(ChainInput(), {2, 4}), length, pmap(ChainOf(length)),
          ChainOf(length)};
}

Array Sine(Array x) { return sin(x); }

// The gradient of the chain, with `sine` in the place of sin.
Subject WithOwnSine(int64_t length, const ArrayFunction& sine) {
  const ArrayFunction f =
      Repeated(length / 2, [sine](const Array& x) { return sine(x) * x; });
  return {ChainInput(), length, grad([f](Array x) { return sum(f(x)); }),
          ChainOf(length)};
}

Subject WithCustomJvp(int64_t length) {
  const ConfigScope traced_bodies({.custom_jvp3 = true});
  auto sine = CustomJvp("sine", [](Array x) { return Sine(x); });
  sine.defjvp([](const auto& self, Array x, Array dx) {
    return std::pair{self(x), dx * cos(x)};
  });
  return WithOwnSine(length, sine);
}

class SinePrim final : public HiPrim {
 public:
  explicit SinePrim(const Type& type)
      : HiPrim("Sine", Tree::Tuple({type}), type) {}

  Tree expand(const Tree& args) const override { return Sine(args[0].array()); }
  Forward vjp_fwd(const Tree&, const Tree& args) const override {
    return {.result = call(args), .residuals = args[0]};
  }
  Tree vjp_bwd_retval(const Tree& x, const Tree& cotangent) const override {
    return Tree::Tuple({cotangent.array() * cos(x.array())});
  }
};

Subject WithHiPrim(int64_t length) {
  const auto sine = MakeHiPrim<SinePrim>(ChainInput().type());
  return WithOwnSine(length, [sine](Array x) { return sine(x).array(); });
}

// A value that every operation of the chain has a rule for.
struct Tagged : quax::ArrayValue {
  static auto tree_fields() {
    return std::tuple(TreeField{"array", &Tagged::array});
  }

  Tagged() = default;
  explicit Tagged(Array array) : array(std::move(array)) {}

  Type aval() const override { return array.type(); }
  Array materialise() const override { return array; }

  Array array;
};

Subject Quaxified(int64_t length) {
  [[maybe_unused]] static const bool kRegistered = [] {
    quax::Register("sin", [](const Primitive&, const Tagged& x) {
      return Tagged(sin(x.array));
    });
    quax::Register("mul",
                   [](const Primitive&, const Tagged& x, const Tagged& y) {
                     return Tagged(x.array * y.array);
                   });
    return true;
  }();
  const ArrayFunction f = ChainOf(length);
  return {ChainInput(), length,
          [f](Array x) { return quax::quaxify<Array>(f)(Tagged(x)); }, f};
}

// Two operations for each leaf.
Array SumOfSines(const std::vector<Array>& leaves) {
  Array total = 0.0;
  for (const Array& leaf : leaves) total = total + sin(leaf);
  return total;
}

Subject OnWideTree(int64_t width,
                   std::function<Array(std::vector<Array>)> transformed) {
  const auto spread = [width](auto f) {
    return [=](Array x) { return f(std::vector<Array>(width, x)); };
  };
  return {max(ChainInput()), 2 * width, spread(std::move(transformed)),
          spread(SumOfSines)};
}

Subject GradOfWideTree(int64_t width) {
  return OnWideTree(
      width, [slopes = grad(SumOfSines)](const std::vector<Array>& leaves) {
        return slopes(leaves).back();
      });
}

Subject JitOfWideTree(int64_t width) {
  return OnWideTree(width, jit(SumOfSines));
}

Subject NestedVmap(int64_t depth) {
  ArrayFunction f = ChainOf(kUsualLength);
  for (int64_t i = 0; i < depth; ++i) f = vmap(f);
  Shape shape(depth, 1);
  shape.push_back(ChainInput().size());
  return {reshape(ChainInput(), shape), kUsualLength, f, ChainOf(kUsualLength)};
}

Subject NestedJit(int64_t depth) {
  return {ChainInput(), kUsualLength,
          [depth](Array x) {
            ArrayFunction f = ChainOf(kUsualLength);
            for (int64_t i = 0; i < depth; ++i) f = jit(f);
            return grad(f)(x);
          },
          ChainOf(kUsualLength)};
}

}  // namespace

int64_t Subject::CountEquations() const {
  return make_jaxpr(transformed)(input).closure.program->CountEquations();
}

const std::vector<Family>& OverheadFamilies() {
  static const std::vector<Family> kFamilies = {
      {"plain", OnVector<Unchanged>, {kUsualLength}},
      {"trace", OnVector<Traced>, {kUsualLength}},
      {"jvp", OnVector<Tangent>, {kUsualLength}},
      {"linearize", OnVector<Linearized>, {kUsualLength}},
      {"grad", OnVector<Gradient>, {kUsualLength}},
      {"linear_transpose", Transposed, {kUsualLength}},
      {"vmap", Vmapped, {kUsualLength}},
      {"custom_jvp", WithCustomJvp, {kUsualLength}},
      {"hiprim", WithHiPrim, {kUsualLength}},
      {"quaxify", Quaxified, {kUsualLength}},
      {"jit_first_call", OnVector<FreshlyJitted>, {kUsualLength}},
      {"jit_cached_call", OnVector<Jitted>, {kUsualLength}},
      {"pmap", Pmapped, {kUsualLength}},
  };
  return kFamilies;
}

const std::vector<Family>& ScalingFamilies() {
  const std::vector<int64_t> lengths = {100, 1'000, 10'000, 100'000, 1'000'000},
                             widths = {10, 100, 1'000, 10'000, 100'000},
                             depths = {1, 2, 4, 8, 16};
  static const std::vector<Family> kFamilies = {
      {"length/trace", OnScalar<Traced>, lengths},
      {"length/jvp", OnScalar<Tangent>, lengths},
      {"length/grad", OnScalar<Gradient>, lengths},
      {"length/jit_first_call", OnScalar<FreshlyJitted>, lengths},
      {"width/grad", GradOfWideTree, widths},
      {"width/jit_cached_call", JitOfWideTree, widths},
      {"depth/vmap", NestedVmap, depths},
      {"depth/grad_of_jit", NestedJit, depths},
  };
  return kFamilies;
}

Array Chain(Array x, int64_t operations) {
  for (int64_t i = 0; i < operations / 2; ++i) x = sin(x) * x;
  return sum(x);
}

Array ChainInput() { return linspace(1.569, 1.5707, 8); }

}  // namespace tracespec::benchmarks

#include "reference/tests/testing.h"

namespace tracespec {
namespace {

// Its rule says 10 where the truth is 2x, so a lost rule shows.
auto MakeSquare() {
  auto square = CustomJvp("square", [](Array x) { return x * x; });
  square.defjvp([](const auto& self, Array x, Array dx) {
    return std::pair{self(x), 10 * dx};
  });
  return square;
}

class CustomJvpTest : public testing::TestWithParam<bool> {
  ConfigScope mode_{{.custom_jvp3 = GetParam()}};
};
INSTANTIATE_TEST_SUITE_P(BothModes, CustomJvpTest, testing::Bool());

TEST_P(CustomJvpTest, TheRuleSurvivesEveryTransform) {
  const auto square = MakeSquare();
  const Array x = array({1.0, 2.0});
  EXPECT_TRUE(Holds(square(x), {1, 4}));
  EXPECT_TRUE(Holds(jvp(jit(vmap(square)), std::tuple(x), std::tuple(x)).second,
                    {10, 20}));
  EXPECT_TRUE(Holds(linearize(vmap(jit(square)), x).map(x), {10, 20}));
  EXPECT_TRUE(Holds(std::get<0>(vjp(pmap(square), x).pullback(x)), {10, 20}));
}

TEST_P(CustomJvpTest, OnlyTheClassicBodyRunsUntraced) {
  auto leaky =
      CustomJvp("leaky", [](Array x) { return ToBool(x > 0) ? x : x / 4; });
  leaky.defjvp([](const auto& self, Array x, Array dx) {
    return std::pair{self(x), 10 * dx};
  });
  if (GetParam()) {
    EXPECT_TRUE(Breaks(Rule::kCustomJvpBodyBranchesOnValue,
                       [&] { leaky(-2.0); }, {"leaky"}));
  } else {
    EXPECT_TRUE(Holds(value_and_grad(leaky)(-2.0).first, {-0.5}));
  }
}

class Scale : public HiPrim {
 public:
  Scale(const Type& type, double gain)
      : HiPrim("Scale", Tree::Tuple({type}), type), gain_(gain) {}

  Tree expand(const Tree& args) const override {
    return gain_ * args[0].array();
  }
  Dual jvp(const Tree& args, const Tree& tangents) const override {
    return {call(args), 10 * tangents[0].array()};
  }
  Forward lin(const Tree& nonzero, const Tree& args) const override {
    return LinFromJvp(*this, nonzero, args);
  }
  Tree linearized(const Tree& residuals, const Tree&,
                  const Tree& tangents) const override {
    return LinearizedFromJvp(*this, residuals, tangents);
  }
  Forward vjp_fwd(const Tree&, const Tree& args) const override {
    return {call(args), args[0]};
  }
  Tree vjp_bwd_retval(const Tree& x, const Tree& cotangent) const override {
    return Tree::Tuple({100 * x.array() * cotangent.array()});
  }
  Tree batch_dim_rule(const NamedAxis&, const Tree& dims) const override {
    return dims[0];
  }

 private:
  double gain_;
};

Array Triple(Array x) { return MakeHiPrim<Scale>(x.type(), 3.0)(x).array(); }

TEST(HiPrimTest, EachTransformUsesItsOwnRule) {
  const Array x = array({1.0, 2.0});
  EXPECT_TRUE(Holds(jit(vmap(Triple))(x), {3, 6}));
  EXPECT_TRUE(
      Holds(jvp(Triple, std::tuple(x), std::tuple(x)).second, {10, 20}));
  EXPECT_TRUE(Holds(linearize(jit(Triple), x).map(x), {10, 20}));
  EXPECT_TRUE(Holds(std::get<0>(vjp(vmap(Triple), x).pullback(x)), {100, 400}));
  EXPECT_TRUE(Breaks(Rule::kHiprimNoTranspose,
                     [&] { linear_transpose(Triple, x)(x); }, {"Scale"}));
}

TEST(HiPrimTest, StaysOneEquationUntilLowering) {
  const Rc<const Program> program = make_jaxpr(Triple)(1.0).closure.program;
  ASSERT_EQ(program->equations.size(), 1);
  EXPECT_EQ(program->equations[0].primitive->name(), "Scale");
}

class Hoarder : public Scale {
 public:
  Hoarder(const Type& type, Tree* hoard) : Scale(type, 1), hoard_(hoard) {}

  Tree vjp_bwd(const Tree&, const Tree&, const Tree&,
               const Tree& accumulators) const override {
    *hoard_ = accumulators[0];
    return {};
  }

 private:
  Tree* hoard_;
};

TEST(HiPrimTest, AKeptAccumulatorIsAnErrorToUse) {
  Tree hoard;
  EXPECT_TRUE(Holds(grad([&](Array x) {
                      return MakeHiPrim<Hoarder>(x.type(), &hoard)(x).array();
                    })(1.0),
                    {0}));
  EXPECT_THROW(GradAccum::Of(hoard).accum(Array(1.0)), RuntimeError);
}

}  // namespace
}  // namespace tracespec

#include "reference/tests/testing.h"

namespace tracespec {
namespace {

Config InLaterEdition() { return {.edition = EditionNamed("0.12").switches}; }

TEST(EditionTest, EachSwitchIsOffInTheFirstAndOnInTheLast) {
  for (const SwitchInfo& each : AllSwitches()) {
    EXPECT_FALSE(Config().edition.Has(each.id)) << each.name;
    EXPECT_TRUE(AllEditions().back().switches.Has(each.id)) << each.name;
  }
  EXPECT_THROW(EditionNamed("0.9"), ValueError);
}

TEST(EditionTest, JitTracesAgainForAnother) {
  const auto slope = jit(grad([](Array x) { return logaddexp(x, INFINITY); }));
  EXPECT_TRUE(Holds(slope(0.0), {1}));
  const ConfigScope scope(InLaterEdition());
  EXPECT_TRUE(Holds(slope(0.0), {0}));
}

TEST(EditionTest, OnlyTheLaterTakesARuleWithAccumulators) {
  auto twice = CustomVjp("twice", [](Array x) { return 2 * x; });
  const CustomVjpFunction::Rules rules = {
      .forward = Function("forward",
                          [](const Arguments& in) {
                            return Tree::Tuple({2 * in[0].array(), Tree()});
                          }),
      .backward = Function("backward",
                           [](const Arguments& in) {
                             GradAccum::Of(in[2]).accum(10 * in[1].array());
                             return Tree();
                           }),
      .with_accums = true};
  EXPECT_THROW(twice.defvjp(rules), AttributeError);
  const ConfigScope scope(InLaterEdition());
  twice.defvjp(rules);
  EXPECT_TRUE(Holds(grad(twice)(1.0), {10}));
}

TEST(EditionTest, VmapRuleSumsAndChecksItsAxes) {
  const Function same("same", [](const Arguments& in) { return in[0]; });
  const Tree first(Scalar(int64_t{0}));
  const std::vector<Tree> args = {array({1.0, 2.0})};
  EXPECT_TRUE(
      Holds(VmapRule({"", 2}, same, args, first, Tree(), /*sums=*/true).array(),
            {3}));
  EXPECT_THROW(VmapRule({"", 3}, same, args, first, first), ValueError);
}

}  // namespace
}  // namespace tracespec

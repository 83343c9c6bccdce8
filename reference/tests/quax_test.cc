// Quax's dispatch, from C++. The examples test it under the other transforms.

#include <string>
#include <variant>
#include <vector>

#include "reference/tests/testing.h"

namespace tracespec {
namespace {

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

struct Red : Tagged {
  using Tagged::Tagged;
};

struct Blue : Tagged {
  using Tagged::Tagged;
};

// Adds a constant to the result of each primitive that has no rule.
template <int kOffset>
struct Offset : Tagged {
  using Tagged::Tagged;

  static Tree default_rule(const Primitive& primitive, const Trees& operands) {
    return quax::MaterialiseAndBind(primitive, operands).array() + kOffset;
  }
};

Array Add(const Array& x, const Array& y) { return x + y; }

class QuaxTest : public testing::Test {
 protected:
  // A rule for `add` that returns `mark`.
  template <typename X, typename Y>
  void Mark(double mark, int64_t precedence = 0) {
    quax::Register(
        "add",
        [mark](const Primitive&, const X&, const Y&) { return Array(mark); },
        precedence, *rules_);
  }

  template <typename F, typename... Args>
  Array Run(F f, const Args&... args) const {
    return quax::quaxify<Array>(f, {.rules = rules_})(args...);
  }

  Rc<quax::RuleTable> rules_ = MakeRc<quax::RuleTable>();
};

TEST_F(QuaxTest, MostSpecificRuleRuns) {
  Mark<Tagged, Tree>(10);
  Mark<Red, std::variant<Blue, Array>>(20);
  Mark<Red, Blue>(30);
  EXPECT_TRUE(Holds(Run(Add, Blue(1.0), Red(2.0)), {10}));
  EXPECT_TRUE(Holds(Run(Add, Red(1.0), 2.0), {20}));
  EXPECT_TRUE(Holds(Run(Add, Red(1.0), Blue(2.0)), {30}));
  EXPECT_TRUE(Holds(Run(Add, 1.0, Blue(2.0)), {3}));
}

TEST_F(QuaxTest, PrecedenceSettlesAnAmbiguity) {
  Mark<Red, Tagged>(10);
  Mark<Tagged, Red>(20);
  EXPECT_TRUE(Breaks(Rule::kQuaxAmbiguousRules,
                     [&] { Run(Add, Red(1.0), Red(2.0)); },
                     {"(Red, Tagged)", "(Tagged, Red)"}));
  Mark<Tagged, Red>(20, /*precedence=*/1);
  EXPECT_TRUE(Holds(Run(Add, Red(1.0), Red(2.0)), {20}));
}

TEST_F(QuaxTest, VectorTakesTheRemainingOperands) {
  quax::Register(
      "concatenate",
      [](const Primitive&, const Array&, const std::vector<Red>& rest) {
        return Array(rest.size());
      },
      0, *rules_);
  const auto join = [](const Array& x, const Array& y) {
    return lax::concatenate({x, y, y}, 0);
  };
  EXPECT_TRUE(Holds(Run(join, ones({1}), Red(ones({1}))), {2}));
}

TEST_F(QuaxTest, OneOperandMayBringADefaultRule) {
  EXPECT_TRUE(Holds(Run(Add, Offset<10>(1.0), Red(2.0)), {13}));
  EXPECT_TRUE(Holds(Run(Add, Offset<10>(1.0), Offset<10>(2.0)), {13}));
  EXPECT_TRUE(Breaks(Rule::kQuaxTwoDefaults,
                     [&] { Run(Add, Offset<10>(1.0), Offset<20>(2.0)); }));
}

TEST_F(QuaxTest, JitSeesARuleThatIsRegisteredLater) {
  const auto jitted = jit(Add);
  EXPECT_TRUE(Holds(Run(jitted, Red(1.0), Red(2.0)), {3}));
  Mark<Red, Red>(10);
  EXPECT_TRUE(Holds(Run(jitted, Red(1.0), Red(2.0)), {10}));
}

TEST_F(QuaxTest, ResultIsCheckedAgainstTheTypeAskedFor) {
  const auto same = [](const Array& x) { return x; };
  EXPECT_TRUE(quax::Is<Tagged>(quax::quaxify(same)(Red(1.0))));
  EXPECT_FALSE(quax::Is<Blue>(quax::quaxify(same)(Red(1.0))));
  EXPECT_THROW(quax::quaxify<Blue>(same)(Red(1.0)), TypeError);
}

TEST_F(QuaxTest, RuleMustReturnAnArrayOrAValue) {
  quax::Register(
      "add", [](const Primitive&, const Red&, const Red&) { return Tree(); }, 0,
      *rules_);
  EXPECT_TRUE(Breaks(Rule::kQuaxRuleBadResult,
                     [&] { Run(Add, Red(1.0), Red(2.0)); }, {"None"}));
}

}  // namespace

}  // namespace tracespec

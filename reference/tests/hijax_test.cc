// HiPrim's backward rules and dce, and HiType's defaults, from C++.

#include <string>
#include <vector>

#include "reference/tests/testing.h"

namespace tracespec {
namespace {

// (2x, 3y). Its backward rule logs, and says which accumulators it was given.
class Scales final : public HiPrim {
 public:
  Scales(const Type& type, std::vector<Destination>* seen)
      : HiPrim("scales", Tree::Tuple({type, type}), Tree::Tuple({type, type})),
        seen_(seen) {}

  Tree expand(const Tree& args) const override {
    return Tree::Tuple({2 * args[0].array(), 3 * args[1].array()});
  }
  Forward vjp_fwd(const Tree&, const Tree& args) const override {
    return {call(args), {}, {}, Tree::Dict({{Opaque::String("x"), args[0]}})};
  }
  Tree vjp_bwd(const Tree&, const Tree&, const Tree& cotangent,
               const Tree& accumulators) const override {
    for (size_t i = 0; i < 2; ++i) {
      const GradAccum& accumulator = GradAccum::Of(accumulators[i]);
      seen_->push_back(accumulator.destination());
      const Array ref = accumulator.ref();
      ref_set(ref, {}, ref_get(ref, {}) + (2 + i) * cotangent[i].array());
    }
    return Tree::Dict({{Opaque::String("first"), cotangent[0].array()}});
  }

 private:
  std::vector<Destination>* seen_;
};

class BackwardRuleTest : public testing::Test {
 protected:
  Function Pullback() {
    const Function f("f", [&](const Arguments& in) {
      return MakeHiPrim<Scales>(scalar_, &seen_)(in[0].array(), in[1].array());
    });
    return Vjp(Jit(f), {Array::Filled(scalar_, 5), Array::Filled(scalar_, 7)})
        .map;
  }

  const Type scalar_ = {DType::kFloat32, {}};
  const Arguments ones_ = {{Tree::Tuple({ones({}), ones({})})}};
  std::vector<Destination> seen_;
};

TEST_F(BackwardRuleTest, LogsAndStructuredResidualsComeOutOfJit) {
  const Function pullback = Pullback();
  const Tree result = WithLogs(pullback)(ones_);
  EXPECT_TRUE(Holds(result[0][1].array(), {3}));
  EXPECT_TRUE(Holds(result[1].at("first").array(), {1}));
  EXPECT_TRUE(Holds(StructuredResiduals(pullback)[0][0].at("x").array(), {5}));
}

TEST_F(BackwardRuleTest, AccumulatorsKnowWhereTheGradientGoes) {
  const Array total = new_ref(Array::Filled(scalar_, 10));
  WithRefs(Pullback(), {total, MarkOf(GradientMark::kDontWant)})(ones_);
  EXPECT_EQ(seen_, (std::vector{Destination::kRef, Destination::kNowhere}));
  EXPECT_TRUE(Holds(freeze(total), {12}));
}

// `count` copies of its argument, of which it drops the unused last ones.
class Copies final : public HiPrim {
 public:
  Copies(const Type& type, size_t count)
      : HiPrim("copies" + std::to_string(count), Tree::Tuple({type}),
               Tree::Tuple(Trees(count, type))) {}

  Remainder dce(const Tree& used_outputs) const override {
    size_t count = used_outputs.size();
    while (count > 0 && !used_outputs[count - 1].As<Scalar>()->ToBool())
      --count;
    Mask kept(count, true);
    kept.resize(used_outputs.size());
    return {Tree(Scalar(true)), outputs().FlagTree(kept),
            NewHiPrim<Copies>(inputs().types[0], count)};
  }
  Tree transpose(const Tree& cotangent, const Tree& args) const override {
    GradAccum::Of(args[0]).accum(cotangent.size() * cotangent[0].array());
    return {};
  }
};

TEST(Dce, ReplacesAPrimitiveInALinearProgram) {
  const auto first = [](const Array& x) {
    return MakeHiPrim<Copies>(x.type(), 3)(x)[0].array();
  };
  EXPECT_TRUE(
      Holds(std::get<0>(linear_transpose(first, ones({}))(ones({}))), {1}));
}

struct Bare final : HiType {};

TEST(HiType, NamesTheMethodThatATransformNeeds) {
  const Array value = MakeHiValue(MakeHiType<Bare>(), Box(3));
  const auto constant = [](const Array&) { return Array(1.0); };
  EXPECT_EQ(Unbox<int>(HiObjectOf(value)), 3);
  EXPECT_TRUE(
      Breaks(Rule::kHitypeNoEquality, [&] { jit(constant)(value); }, {"Bare"}));
  EXPECT_TRUE(Breaks(Rule::kHitypeNoTangentType, [&] { grad(constant)(value); },
                     {"Bare"}));
  EXPECT_THROW(Unbox<double>(HiObjectOf(value)), TypeError);
  EXPECT_THROW(HiObjectOf(ones({})), TypeError);
}

}  // namespace

}  // namespace tracespec

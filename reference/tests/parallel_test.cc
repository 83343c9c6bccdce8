#include "reference/tests/testing.h"

namespace tracespec {
namespace {

TEST(PmapTest, CollectivesSpanTheDevices) {
  const auto body = [](Array x) {
    return std::tuple(lax::psum(x, "i"), lax::pmean(x, "i"), lax::pmax(x, "i"),
                      lax::axis_index("i"));
  };
  auto [total, average, largest, index] =
      pmap(body, {"i"})(array({1.0, 5.0, 3.0}));
  EXPECT_TRUE(Holds(total, {9, 9, 9}));
  EXPECT_TRUE(Holds(average, {3, 3, 3}));
  EXPECT_TRUE(Holds(largest, {5, 5, 5}));
  EXPECT_TRUE(Holds(index, {0, 1, 2}));
}

TEST(PmapTest, TheGradientOfASharedArgumentIsSummed) {
  const auto mapped = pmap([](Array w, Array x) { return w * x; },
                           {.in_axes = {std::nullopt, 0}});
  EXPECT_TRUE(Holds(grad([&](Array w) {
                      return sum(mapped(w, array({1.0, 2.0, 4.0})));
                    })(1.0),
                    {7}));
}

// JAX's compiler aborts on it, so it can have no golden.
TEST(PmapTest, AnAxisCannotBeNamedTwice) {
  const auto twice =
      pmap([](Array x) { return lax::psum(x, {"i", "i"}); }, {"i"});
  EXPECT_THROW(twice(ones({2})), ValueError);
}

TEST(ShardMapTest, BlocksVaryUntilTheyAreSummed) {
  const MeshScope scope(make_mesh({2, 2}, {"i", "j"}));
  const Array x = device_put(reshape(arange(8.0), {2, 4}), P("i", "j"));
  EXPECT_EQ(x.type().ToString(), "float32[2@i,4@j]");
  const auto add_columns = [](Array block) {
    EXPECT_EQ(block.type().ToString(), "float32[1,2]{V:(i,j)}");
    return lax::psum(block, "j");
  };
  const Array sums = shard_map(add_columns, {.out_specs = P("i")})(x);
  EXPECT_EQ(sums.type().ToString(), "float32[2@i,2]");
  EXPECT_TRUE(Holds(sums, {2, 4, 10, 12}));
  EXPECT_TRUE(Breaks(Rule::kShardMapOutputNotReplicated,
                     [&] { shard_map(add_columns, {.out_specs = P()})(x); }));
}

TEST(ShardMapTest, TheGradientIsTheSameWithAndWithoutTheCheck) {
  const Mesh mesh = make_mesh({4}, {"i"}, {.axis_type = AxisType::kAuto});
  for (const bool check_vma : {true, false}) {
    const auto loss = shard_map(
        [](Array w, Array x) { return lax::psum(sum(w * w * x), "i"); },
        {.mesh = mesh, .in_specs = {P(), P("i")}, .check_vma = check_vma});
    EXPECT_TRUE(Holds(grad(loss)(3.0, arange(8.0)), {2 * 3 * 28}));
  }
}

TEST(ShardMapTest, AMapOverOneAxisHoldsOneOverTheOther) {
  const MeshScope scope(make_mesh({2, 2}, {"i", "j"}));
  const auto inner = shard_map([](Array x) { return lax::psum(x * x, "j"); },
                               {.axis_names = {"j"}});
  const auto outer = shard_map(
      [&](Array x) {
        EXPECT_EQ(x.type().ToString(), "float32[1,2@j]{V:i}");
        EXPECT_EQ(get_abstract_mesh().AxesOfType(AxisType::kManual),
                  AxisNames{"i"});
        return inner(x);
      },
      {.out_specs = P("i"), .axis_names = {"i"}});
  const Array x = device_put(reshape(arange(4.0), {2, 2}), P("i", "j"));
  EXPECT_TRUE(Holds(outer(x), {1, 13}));
  EXPECT_TRUE(
      Holds(grad([&](Array y) { return sum(outer(y)); })(x), {0, 2, 4, 6}));
}

TEST(ShardingTest, ConstraintsAndJitSayWhereAResultLies) {
  const Mesh mesh =
      make_mesh({2, 2}, {"i", "j"}, {.axis_type = AxisType::kAuto});
  const NamedSharding rows = {mesh, P("i")}, tiles = {mesh, P("i", "j")};
  const Array x = reshape(arange(4.0), {2, 2});
  EXPECT_FALSE(IsCommitted(x));
  EXPECT_EQ(ShardingOf(sin(lax::with_sharding_constraint(x, rows))), rows);
  const Array y = jit([](Array z) { return 2 * z; },
                      {.placement = Placement({.out_shardings = tiles})})(x);
  EXPECT_EQ(ShardingOf(y), tiles);
  EXPECT_TRUE(Holds(addressable_shards(y)[2], {4}));
  // JAX's compiler would choose.
  EXPECT_THROW(ShardingOf(at(y, {int64_t{0}}).get()), Unsupported);
}

TEST(ShardingTest, AnOutShardingSettlesWhatNoRuleCan) {
  const MeshScope scope(make_mesh({2}, {"i"}));
  const Array x = device_put(arange(4.0), P("i"));
  const auto square = [](ArraySpan y) { return dot(y[0], y[0]); };
  EXPECT_TRUE(
      Breaks(Rule::kShardingAmbiguousContraction, [&] { square({x}); }));
  EXPECT_TRUE(Holds(WithOutSharding(square, {x}, P()), {14}));
}

struct Contents {
  Array numbers;
};

// A vector that is no array.
struct Wrapped final : HiType {
  explicit Wrapped(Type inner) : inner(std::move(inner)) {}

  bool Equals(const TypeNode& other) const override {
    const auto* that = dynamic_cast<const Wrapped*>(&other);
    return that && inner == that->inner;
  }
  Types lo_ty() const override { return {inner}; }
  Arrays lower_val(const Opaque& value) const override {
    return {Unbox<Contents>(value).numbers};
  }
  Opaque raise_val(ArraySpan arrays) const override {
    return Box(Contents{arrays[0]});
  }
  Type shard(const Mesh& mesh, bool check_vma,
             const Opaque& spec) const override {
    return MakeHiType<Wrapped>(
        BlockType(mesh, check_vma, SpecOfInner(spec), inner));
  }
  Type unshard(const Mesh& mesh, bool check_vma,
               const Opaque& spec) const override {
    return MakeHiType<Wrapped>(
        WholeType(mesh, check_vma, SpecOfInner(spec), inner));
  }

  static Opaque SpecOfInner(const Opaque& spec) {
    return BoxSpec(spec.As<HiPspec>()->to_lo()[0]);
  }

  Type inner;
};

struct Along final : HiPspec {
  explicit Along(AxisName axis) : axis(std::move(axis)) {}
  std::vector<PartitionSpec> to_lo() const override { return {P(axis)}; }
  AxisName axis;
};

TEST(ShardMapTest, AHiPspecSplitsAHijaxValue) {
  const Array numbers = arange(4.0);
  const Array value =
      MakeHiValue(MakeHiType<Wrapped>(numbers.type()), Box(Contents{numbers}));
  const Array first_halves = shard_map([](Array block) { return block; },
                                       {.mesh = make_mesh({2, 3}, {"i", "j"}),
                                        .in_specs = Opaque(MakeRc<Along>("i")),
                                        .out_specs = Opaque(MakeRc<Along>("j")),
                                        .check_vma = false})(value);
  EXPECT_TRUE(Holds(Unbox<Contents>(HiObjectOf(first_halves)).numbers,
                    {0, 1, 0, 1, 0, 1}));
}

}  // namespace
}  // namespace tracespec

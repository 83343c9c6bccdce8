// The snippets of docs/ that no other example has.

#include <gtest/gtest.h>

#include <utility>
#include <vector>

#include "reference/tracespec.h"

namespace ts = tracespec;

namespace tracespec {
namespace {

TEST(Manual, ShardMapSumsAlongOneAxis) {
  const MeshScope scope(make_mesh({2, 2}, {"i", "j"}));
  const Array x = device_put(reshape(arange(8.0), {2, 4}), P("i", "j"));
  const Array sums =
      shard_map([](Array block) { return lax::psum(block, "j"); },
                {.out_specs = P("i")})(x);
  EXPECT_EQ(sums.tolist(), (std::vector<double>{2, 4, 10, 12}));
}

struct Scaled : ts::quax::ArrayValue {
  static auto tree_fields() {
    return std::tuple(ts::TreeField{"array", &Scaled::array});
  }
  static auto tree_metadata() { return &Scaled::factor; }

  Scaled() = default;
  Scaled(ts::Array array, double factor)
      : array(std::move(array)), factor(factor) {}

  ts::Type aval() const override { return array.type(); }
  ts::Array materialise() const override { return factor * array; }

  ts::Array array;
  double factor = 1;
};

TEST(Manual, AQuaxRuleKeepsTheValue) {
  ts::quax::Register("neg", [](const ts::Primitive&, const Scaled& x) {
    return Scaled(x.array, -x.factor);
  });
  Scaled y = ts::quax::quaxify<Scaled>([](ts::Array x) { return -x; })(
      Scaled(ts::ones({2}), 3));
  EXPECT_EQ(y.factor, -3);
  EXPECT_EQ(y.array.tolist(), (std::vector<double>{1, 1}));
}

}  // namespace
}  // namespace tracespec

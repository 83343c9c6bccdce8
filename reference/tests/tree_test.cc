#include <map>
#include <optional>
#include <string>

#include "reference/tests/testing.h"

namespace tracespec {
namespace {

struct Layer {
  static auto tree_fields() {
    return std::tuple(TreeField{"w", &Layer::w}, TreeField{"b", &Layer::b});
  }

  Array w;
  std::optional<Array> b;
};

using Model = std::map<std::string, std::vector<Layer>>;

TEST(TreeTest, LeavesHaveKeyPaths) {
  const Tree tree =
      ToTree(Model{{"z", {{1.0, 2.0}}}, {"a", {{3.0, std::nullopt}}}});
  EXPECT_EQ(TreeDef(tree).ToString(),
            "{'a': [Layer(w=*, b=None)], 'z': [Layer(w=*, b=*)]}");
  EXPECT_EQ(PathToLeaf(tree, 0), "['a'][0].w");
  EXPECT_EQ(PathToLeaf(tree, 2), "['z'][0].b");
}

TEST(TreeTest, AStructGetsAGradientOfItsOwnType) {
  const auto loss = [](const Layer& layer, Array x) {
    return sum(layer.w * x + *layer.b);
  };
  const Layer gradient =
      grad(loss)(Layer{array({1.0, 2.0}), 0.5}, array({3.0, 4.0}));
  EXPECT_TRUE(Holds(gradient.w, {3, 4}));
  EXPECT_TRUE(Holds(*gradient.b, {2}));
}

TEST(TreeTest, APrefixCoversWholeSubtrees) {
  const Tree tree = ToTree(std::tuple(std::vector{1, 2}, 3));
  std::vector<Tree> leaves;
  EXPECT_FALSE(BroadcastPrefix(Tree::Tuple({Tree(), ToTree(7)}), tree,
                               NoneIs::kLeaf, leaves));
  EXPECT_EQ(Tree::List(leaves).ToString(), "[None, None, 7]");
}

TEST(TreeTest, AMismatchSaysWhereAndHow) {
  const Tree prefix = ToTree(std::tuple(0, std::tuple(0, 0))),
             tree = ToTree(std::tuple(1, std::vector{2, 3}));
  std::vector<Tree> leaves;
  EXPECT_EQ(BroadcastPrefix(prefix, tree, NoneIs::kLeaf, leaves)
                ->Explain("in_axes", "the call"),
            "at [1], in_axes has a tuple of 2 items, but the call has a list "
            "of 2 items");
}

TEST(TreeTest, NestingIsLimited) {
  Tree tree;
  for (int depth = 0; depth < Tree::kMaxDepth; ++depth)
    tree = Tree::List({tree});
  EXPECT_THROW(Tree::List({tree}), RecursionError);
}

}  // namespace
}  // namespace tracespec

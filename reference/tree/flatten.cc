#include "reference/tree/flatten.h"

#include <algorithm>

#include "reference/base/error.h"
#include "reference/base/format.h"

namespace tracespec {
namespace {

void CheckLeafCount(const TreeDef& structure, size_t count) {
  if (count == structure.num_leaves()) return;
  Reject(
      Rule::kTreeUnflattenLeafCount,
      Format("the structure {} has {}, but was given {}", structure.ToString(),
             CountOf(structure.num_leaves(), "leaf", "leaves"), count));
}

}  // namespace

bool SameStructure(const Tree& a, const Tree& b) {
  if (a.is_leaf()) return b.is_leaf();
  return a.HasSameNodeAs(b) &&
         std::ranges::equal(a.children(), b.children(), SameStructure);
}

std::vector<Tree> Leaves(const Tree& tree) {
  std::vector<Tree> leaves;
  leaves.reserve(tree.num_leaves());
  ForEachLeaf(tree, [&](const Tree& leaf) { leaves.push_back(leaf); });
  return leaves;
}

Tree MapLeaves(const Tree& tree, FunctionRef<Tree(const Tree&)> f) {
  if (tree.is_leaf()) return f(tree);
  if (tree.num_leaves() == 0) return tree;
  return tree.MapChildren(
      [&](const Tree& child) { return MapLeaves(child, f); });
}

TreeDef::TreeDef(const Tree& tree)
    : skeleton_(MapLeaves(tree, [](const Tree&) { return Array(); })) {}

Tree TreeDef::Build(FunctionRef<Tree(size_t)> leaf) const {
  size_t next = 0;
  return MapLeaves(skeleton_, [&](const Tree&) { return leaf(next++); });
}

Tree TreeDef::Unflatten(Span<Tree> leaves) const {
  CheckLeafCount(*this, leaves.size());
  return Build([&](size_t i) { return leaves[i]; });
}

Tree TreeDef::Unflatten(ArraySpan leaves) const {
  if (skeleton_.is_leaf() && leaves.size() == 1) return leaves[0];
  CheckLeafCount(*this, leaves.size());
  return Build([&](size_t i) { return leaves[i]; });
}

bool TreeDef::Describes(const Tree& tree) const {
  return SameStructure(skeleton_, tree);
}

std::string KeyOfChild(const Tree& tree, size_t child_index) {
  const std::vector<Opaque>& keys = tree.node()->keys;
  if (keys.empty()) return Format("[{}]", child_index);
  if (tree.kind() == Tree::Kind::kDict)
    return Format("[{}]", keys[child_index]->Repr());
  return Format(".{}", *keys[child_index]->text());
}

std::string PathToLeaf(const Tree& tree, size_t leaf_index) {
  for (size_t i = 0; i < tree.size(); ++i) {
    if (leaf_index < tree[i].num_leaves())
      return KeyOfChild(tree, i) + PathToLeaf(tree[i], leaf_index);
    leaf_index -= tree[i].num_leaves();
  }
  return "";
}

Arrays ArraysOf(const Tree& tree) {
  Arrays arrays;
  ForEachLeaf(tree, [&](const Tree& leaf) { arrays.push_back(leaf.array()); });
  return arrays;
}

void AppendArrays(const Tree& tree, Rule rule,
                  FunctionRef<std::string(std::string_view)> describe,
                  Arrays& arrays) {
  const size_t first = arrays.size();
  ForEachLeaf(tree, [&](const Tree& leaf) {
    const Scalar* number = leaf.As<Scalar>();
    const bool overflows = number && !number->FitsDefaultDType();
    Array array = overflows ? Array()
                  : number  ? Literal(*number)
                            : leaf.ToArrayOrNull();
    if (array.is_null()) {
      Reject(overflows ? Rule::kJitArgIntOverflow : rule,
             Format("{} is {}{}",
                    describe(PathToLeaf(tree, arrays.size() - first)),
                    leaf.Describe(),
                    overflows ? ", which does not fit int32" : ""));
    }
    arrays.push_back(std::move(array));
  });
}

ArrayHoles::ArrayHoles(const Tree& tree, Arrays& arrays)
    : tree_(MapLeaves(tree, [&](const Tree& leaf) -> Tree {
        if (!leaf.As<Array>()) return leaf;
        arrays.push_back(*leaf.As<Array>());
        return Array();
      })) {}

Tree ArrayHoles::Fill(ArraySpan arrays) const {
  size_t next = 0;
  return MapLeaves(tree_, [&](const Tree& leaf) {
    return leaf.As<Array>() ? Tree(arrays[next++]) : leaf;
  });
}

}  // namespace tracespec

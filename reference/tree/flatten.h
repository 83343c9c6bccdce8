// Taking a pytree apart into its leaves and its structure, and back.

#ifndef REFERENCE_TREE_FLATTEN_H_
#define REFERENCE_TREE_FLATTEN_H_

#include <string>
#include <vector>

#include "reference/base/function_ref.h"
#include "reference/rules/rules.h"
#include "reference/tree/tree.h"

namespace tracespec {

template <typename F>
void ForEachLeaf(const Tree& tree, const F& f) {
  if (tree.is_leaf()) f(tree);
  for (const Tree& child : tree.children()) ForEachLeaf(child, f);
}

std::vector<Tree> Leaves(const Tree& tree);
// `tree` with each leaf replaced, from left to right.
Tree MapLeaves(const Tree& tree, FunctionRef<Tree(const Tree&)> f);
// Whatever their leaves are.
bool SameStructure(const Tree& a, const Tree& b);

// The leaves, each of which is or stands for an array.
Arrays ArraysOf(const Tree& tree);

// The structure of a pytree, without its leaves.
class TreeDef {
 public:
  TreeDef() = default;  // The structure of None.
  explicit TreeDef(const Tree& tree);

  size_t num_leaves() const { return skeleton_.num_leaves(); }
  // A tree of this structure whose leaves are null arrays.
  const Tree& skeleton() const { return skeleton_; }

  Tree Unflatten(Span<Tree> leaves) const;
  Tree Unflatten(ArraySpan leaves) const;
  // `leaf(i)` makes the leaf at position i.
  Tree Build(FunctionRef<Tree(size_t)> leaf) const;
  bool Describes(const Tree& tree) const;

  // "{'a': (*, *), 'b': None}"
  std::string ToString() const { return skeleton_.ToString(); }
  bool operator==(const TreeDef&) const = default;

 private:
  Tree skeleton_;
};

// The key path from the root to a leaf, such as "[1]['w'].bias".
std::string PathToLeaf(const Tree& tree, size_t leaf_index);
std::string KeyOfChild(const Tree& tree, size_t child_index);

// Appends the leaves as arrays, and a number as a Literal. Any other leaf
// breaks `rule`; `describe(path)` is what the message calls it.
void AppendArrays(const Tree& tree, Rule rule,
                  FunctionRef<std::string(std::string_view)> describe,
                  Arrays& arrays);

// A tree with only its arrays taken out. Every other leaf stays in place, so it
// can pass through a transform untouched.
class ArrayHoles {
 public:
  ArrayHoles() = default;
  // Appends the arrays of `tree` to `arrays`.
  ArrayHoles(const Tree& tree, Arrays& arrays);

  Tree Fill(ArraySpan arrays) const;
  const Tree& tree() const { return tree_; }

 private:
  Tree tree_;
};

}  // namespace tracespec

#endif  // REFERENCE_TREE_FLATTEN_H_

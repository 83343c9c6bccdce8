#include "reference/tree/prefix.h"

#include "reference/base/error.h"
#include "reference/base/format.h"

namespace tracespec {

std::string TreeMismatch::Explain(std::string_view left_name,
                                  std::string_view right_name) const {
  return Format("{}{} has {}, but {} has {}",
                path.empty() ? "" : Format("at {}, ", path), left_name,
                left.Describe(), right_name, right.Describe());
}

std::optional<TreeMismatch> FirstDifference(const Tree& left,
                                            const Tree& right) {
  if (!left.HasSameNodeAs(right)) return TreeMismatch{"", left, right};
  for (size_t i = 0; i < left.size(); ++i) {
    if (auto mismatch = FirstDifference(left[i], right[i])) {
      mismatch->path.insert(0, KeyOfChild(left, i));
      return mismatch;
    }
  }
  return std::nullopt;
}

std::optional<TreeMismatch> MatchPrefix(
    const Tree& prefix, const Tree& tree, NoneIs none,
    FunctionRef<void(const Tree& leaf, const Tree& subtree)> visit) {
  if (prefix.is_leaf() || (prefix.is_none() && none == NoneIs::kLeaf)) {
    visit(prefix, tree);
    return std::nullopt;
  }
  if (!prefix.HasSameNodeAs(tree)) return TreeMismatch{"", prefix, tree};
  for (size_t i = 0; i < prefix.size(); ++i) {
    if (auto mismatch = MatchPrefix(prefix[i], tree[i], none, visit)) {
      mismatch->path.insert(0, KeyOfChild(prefix, i));
      return mismatch;
    }
  }
  return std::nullopt;
}

std::optional<TreeMismatch> BroadcastPrefix(const Tree& prefix,
                                            const Tree& tree, NoneIs none,
                                            std::vector<Tree>& leaves) {
  return MatchPrefix(prefix, tree, none,
                     [&](const Tree& leaf, const Tree& subtree) {
                       leaves.insert(leaves.end(), subtree.num_leaves(), leaf);
                     });
}

Tree WithContainersOf(const Tree& tree, const Tree& prefix) {
  const bool both_are_dicts =
      prefix.kind() == Tree::Kind::kDict && tree.kind() == Tree::Kind::kDict;
  if (prefix.is_leaf() || prefix.is_none() || tree.is_leaf() ||
      prefix.size() != tree.size() ||
      (both_are_dicts && !prefix.HasSameNodeAs(tree)))
    return prefix;
  if (tree.size() == 0) return tree;
  std::vector<Tree> items;
  items.reserve(tree.size());
  for (size_t i = 0; i < tree.size(); ++i)
    items.push_back(WithContainersOf(tree[i], prefix[i]));
  return tree.WithChildren(std::move(items));
}

void RequireStructure(const TreeDef& expected, const Tree& actual, Rule rule,
                      FunctionRef<std::string()> subject) {
  if (expected.Describes(actual)) return;
  const TreeDef given(actual);
  const auto [path, wanted, found] =
      *FirstDifference(expected.skeleton(), given.skeleton());
  Reject(rule, Format("{}{}\n{}there is {} in place of {}", subject(),
                      ExpectedAndGot(expected.ToString(), given.ToString()),
                      path.empty() ? "" : Format("at {}, ", path),
                      found.Describe(), wanted.Describe()));
}

Tree TreeMap(FunctionRef<Tree(Span<Tree>)> f, const Tree& first,
             Span<Tree> rest) {
  std::vector<std::vector<Tree>> subtrees(rest.size());
  for (size_t i = 0; i < rest.size(); ++i) {
    const auto mismatch = MatchPrefix(first, rest[i], NoneIs::kEmpty,
                                      [&](const Tree&, const Tree& subtree) {
                                        subtrees[i].push_back(subtree);
                                      });
    if (mismatch) {
      Reject(mismatch->left.is_none() ? Rule::kTreeMapNoneAgainstLeaf
                                      : Rule::kTreeMapStructuresDiffer,
             mismatch->Explain("tree 1", Format("tree {}", i + 2)));
    }
  }
  size_t position = 0;
  return MapLeaves(first, [&](const Tree& leaf) {
    std::vector<Tree> arguments = {leaf};
    for (const std::vector<Tree>& other : subtrees)
      arguments.push_back(other[position]);
    ++position;
    return f(arguments);
  });
}

}  // namespace tracespec

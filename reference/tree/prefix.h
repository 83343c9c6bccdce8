// Matching a pytree against the top part of a larger one.

#ifndef REFERENCE_TREE_PREFIX_H_
#define REFERENCE_TREE_PREFIX_H_

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "reference/base/function_ref.h"
#include "reference/tree/flatten.h"

namespace tracespec {

// The first place at which two trees differ in structure.
struct TreeMismatch {
  // "at [1], `left_name` has ... but `right_name` has ..."
  std::string Explain(std::string_view left_name,
                      std::string_view right_name) const;

  std::string path;
  Tree left;
  Tree right;
};

std::optional<TreeMismatch> FirstDifference(const Tree& left,
                                            const Tree& right);

// In an axis specification None stands for a whole subtree, as a leaf does.
enum class NoneIs : bool { kEmpty, kLeaf };

// Calls `visit` with each leaf of `prefix` and the subtree of `tree` under it.
// Stops at the first mismatch and returns it.
std::optional<TreeMismatch> MatchPrefix(
    const Tree& prefix, const Tree& tree, NoneIs none,
    FunctionRef<void(const Tree& leaf, const Tree& subtree)> visit);

// Appends, for each leaf of `tree`, the leaf of `prefix` above it.
std::optional<TreeMismatch> BroadcastPrefix(const Tree& prefix,
                                            const Tree& tree, NoneIs none,
                                            std::vector<Tree>& leaves);

// `prefix`, with the containers of `tree` wherever the two have as many items.
// Two dicts must have the same keys.
Tree WithContainersOf(const Tree& tree, const Tree& prefix);

// Breaks `rule` unless `actual` has the structure `expected`. `subject()` says
// what was compared with what.
void RequireStructure(const TreeDef& expected, const Tree& actual, Rule rule,
                      FunctionRef<std::string()> subject);

// jax.tree.map: `first` must be a prefix of each of `rest`. `f` gets a leaf of
// `first`, followed by what the others have in its place.
Tree TreeMap(FunctionRef<Tree(Span<Tree>)> f, const Tree& first,
             Span<Tree> rest = {});

}  // namespace tracespec

#endif  // REFERENCE_TREE_PREFIX_H_

#include "reference/parallel/spec_tree.h"

#include <utility>

namespace tracespec {

SpecTree::SpecTree(std::initializer_list<SpecTree> items) {
  Trees trees;
  for (const SpecTree& item : items) trees.push_back(item.tree_);
  tree_ = Tree::Tuple(std::move(trees));
}

SpecTree SpecTree::Infer() {
  struct FromTypes {};
  static const auto* const kMark = new Opaque(Box(FromTypes()));
  return *kMark;
}

}  // namespace tracespec

// Pytrees: nested containers whose leaves the transforms work on.

#ifndef REFERENCE_TREE_TREE_H_
#define REFERENCE_TREE_TREE_H_

#include <cstddef>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "reference/base/function_ref.h"
#include "reference/core/array.h"
#include "reference/core/opaque.h"

namespace tracespec {

// A tangent or cotangent that is known to be zero.
struct Zero {
  Type type;
  bool operator==(const Zero&) const = default;
};

struct TreeNode;

// An immutable pytree whose structure is known only at run time. A leaf is an
// array, a host number, a type, a Zero, or any other object.
class Tree {
 public:
  enum class Kind : uint8_t { kLeaf, kNone, kTuple, kList, kDict, kCustom };
  static constexpr int kMaxDepth = 500;

  // Adds up the children of one node, and throws MemoryError past the limits. A
  // few lists that each hold the next twice can stand for any number of leaves.
  struct Size {
    void Add(const Tree& child);

    size_t leaves = 0;
    size_t containers = 1;
  };

  Tree() = default;  // None, which has no leaves.
  Tree(Array leaf) : value_(std::move(leaf)) {}
  Tree(Type leaf) : value_(std::move(leaf)) {}
  Tree(Zero leaf) : value_(std::move(leaf)) {}
  Tree(Opaque leaf) : value_(std::move(leaf)) {}
  explicit Tree(const Scalar& leaf) : value_(leaf) {}

  static Tree Tuple(std::vector<Tree> children);
  static Tree Tuple(std::initializer_list<Tree> children);
  static Tree List(std::vector<Tree> children);
  // The children are put in the order of their keys.
  static Tree Dict(std::vector<std::pair<Opaque, Tree>> entries);
  // A node of a user's class. `fields` names the children, or is empty.
  static Tree Custom(Opaque node_class, Opaque metadata,
                     std::vector<Tree> children,
                     std::vector<Opaque> fields = {});

  Kind kind() const;
  bool is_leaf() const { return kind() == Kind::kLeaf; }
  bool is_none() const { return kind() == Kind::kNone; }
  bool is_sequence() const {
    return kind() == Kind::kTuple || kind() == Kind::kList;
  }

  // The leaf, if it is a T: Array, Scalar, Type, Zero or Opaque. Otherwise
  // null.
  template <typename T>
  const T* As() const {
    return std::get_if<T>(&value_);
  }
  // The leaf, if it is an OpaqueObject of class T. Otherwise null.
  template <typename T>
  const T* AsObject() const {
    return As<Opaque>() ? As<Opaque>()->As<T>() : nullptr;
  }
  // The array that this leaf is or stands for, or a null one.
  Array ToArrayOrNull() const;
  // The same, with a Zero made real. Throws if there is none.
  Array array() const;

  // Null for a leaf or None.
  const TreeNode* node() const;
  Span<Tree> children() const;
  size_t size() const { return children().size(); }
  size_t num_leaves() const;
  // They throw if there is no such child.
  const Tree& operator[](size_t index) const;
  const Tree& at(std::string_view key) const;

  // Whether the top nodes agree in kind, class, keys, metadata and length.
  bool HasSameNodeAs(const Tree& other) const;
  Tree WithChildren(std::vector<Tree> children) const;
  Tree MapChildren(FunctionRef<Tree(const Tree&)> f) const;

  // Like Python's repr, with each array shown as its type.
  std::string ToString() const;
  std::string ToString(
      const std::function<std::string(const Tree&)>& show_leaf) const;
  // A phrase for messages, such as "a tuple of 3 items" or "the str 'x'".
  std::string Describe() const;

  // For use as a static argument. Lists, dicts and arrays have no hash, and an
  // array equals only itself.
  std::optional<size_t> Hash() const;
  bool operator==(const Tree& other) const;

  void VisitChildren(ChildVisitor& visit) const;

 private:
  static Tree Make(Rc<TreeNode> node);

  std::variant<std::monostate, Rc<const TreeNode>, Array, Scalar, Type, Zero,
               Opaque>
      value_;
};

using Trees = std::vector<Tree>;

inline Trees ChildrenOf(const Tree& tree) {
  return {tree.children().begin(), tree.children().end()};
}

struct TreeNode final : Counted {
  explicit TreeNode(Tree::Kind kind) : kind(kind) {}
  TreeNode(Tree::Kind kind, std::vector<Tree> items);
  void VisitChildren(ChildVisitor& visit) const override;

  Tree::Kind kind;
  SmallVector<Tree, 2> children;
  std::vector<Opaque> keys;  // A dict's keys, or a custom node's field names.
  Opaque node_class;         // Its Repr is the class's name.
  Opaque metadata;
  size_t num_leaves = 0;
  int depth = 0;
  uint32_t num_containers = 1;
};

inline Tree::Kind Tree::kind() const {
  if (node()) return node()->kind;
  return As<std::monostate>() ? Kind::kNone : Kind::kLeaf;
}

inline const TreeNode* Tree::node() const {
  const auto* node = As<Rc<const TreeNode>>();
  return node ? node->get() : nullptr;
}

inline Span<Tree> Tree::children() const {
  return node() ? Span<Tree>(node()->children) : Span<Tree>();
}

inline size_t Tree::num_leaves() const {
  return node() ? node()->num_leaves : is_leaf();
}

}  // namespace tracespec

#endif  // REFERENCE_TREE_TREE_H_

#include "reference/tree/tree.h"

#include <algorithm>

#include "reference/base/error.h"
#include "reference/base/format.h"

namespace tracespec {
namespace {

std::string ShowLeaf(const Tree& leaf) {
  if (const auto* array = leaf.As<Array>())
    return array->is_null() ? "*" : array->type().ToString();
  if (const auto* number = leaf.As<Scalar>()) return number->ToString();
  if (const auto* type = leaf.As<Type>()) return type->ToString();
  if (const auto* zero = leaf.As<Zero>())
    return Format("Zero({})", zero->type.ToString());
  return (*leaf.As<Opaque>())->Repr();
}

bool KeyIsLess(const Opaque& a, const Opaque& b) {
  if (const std::optional<bool> less = a->IsLess(*b.object())) return *less;
  Reject(Rule::kTreeDictKeysUnsortable,
         Format("the {} {} cannot be ordered against the {} {}", a->TypeName(),
                a->Repr(), b->TypeName(), b->Repr()));
}

Rc<TreeNode> WithLabelsOf(const TreeNode& node, Rc<TreeNode> copy) {
  if (node.kind == Tree::Kind::kTuple) return copy;
  copy->keys = node.keys;
  copy->node_class = node.node_class;
  copy->metadata = node.metadata;
  return copy;
}

}  // namespace

void Tree::Size::Add(const Tree& child) {
  constexpr size_t kMaxLeaves = 1 << 25, kMaxContainers = 1 << 21;
  leaves += child.num_leaves();
  if (child.node()) containers += child.node()->num_containers;
  if (leaves > kMaxLeaves || containers > kMaxContainers) {
    throw MemoryError(
        Format("a pytree may have up to {} leaves in {} containers", kMaxLeaves,
               kMaxContainers));
  }
}

TreeNode::TreeNode(Tree::Kind kind, std::vector<Tree> items) : kind(kind) {
  children.reserve(items.size());
  for (Tree& item : items) children.emplace_back(std::move(item));
}

Tree Tree::Make(Rc<TreeNode> node) {
  Size size;
  for (const Tree& child : node->children) {
    size.Add(child);
    if (child.node()) node->depth = std::max(node->depth, child.node()->depth);
  }
  node->num_leaves = size.leaves;
  node->num_containers = size.containers;
  if (++node->depth > kMaxDepth) {
    throw RecursionError(Format("a pytree nests more than {} deep", kMaxDepth));
  }
  Tree tree;
  tree.value_ = Rc<const TreeNode>(std::move(node));
  return tree;
}

Tree Tree::Tuple(std::vector<Tree> children) {
  return Make(MakeRc<TreeNode>(Kind::kTuple, std::move(children)));
}

Tree Tree::Tuple(std::initializer_list<Tree> children) {
  auto node = MakeRc<TreeNode>(Kind::kTuple);
  node->children.append(children);
  return Make(std::move(node));
}

Tree Tree::List(std::vector<Tree> children) {
  return Make(MakeRc<TreeNode>(Kind::kList, std::move(children)));
}

Tree Tree::Dict(std::vector<std::pair<Opaque, Tree>> entries) {
  // A stable sort stays in bounds even if a user's ordering is inconsistent.
  std::ranges::stable_sort(entries, KeyIsLess, &std::pair<Opaque, Tree>::first);
  auto node = MakeRc<TreeNode>(Kind::kDict);
  for (auto& [key, child] : entries) {
    node->keys.push_back(std::move(key));
    node->children.push_back(std::move(child));
  }
  return Make(std::move(node));
}

Tree Tree::Custom(Opaque node_class, Opaque metadata,
                  std::vector<Tree> children, std::vector<Opaque> fields) {
  auto node = MakeRc<TreeNode>(Kind::kCustom, std::move(children));
  node->node_class = std::move(node_class);
  node->metadata = std::move(metadata);
  node->keys = std::move(fields);
  return Make(std::move(node));
}

Tree Tree::WithChildren(std::vector<Tree> children) const {
  if (!node()) return *this;
  return Make(
      WithLabelsOf(*node(), MakeRc<TreeNode>(kind(), std::move(children))));
}

Tree Tree::MapChildren(FunctionRef<Tree(const Tree&)> f) const {
  if (!node()) return *this;
  Rc<TreeNode> copy = WithLabelsOf(*node(), MakeRc<TreeNode>(kind()));
  copy->children.reserve(size());
  for (const Tree& child : children()) copy->children.emplace_back(f(child));
  return Make(std::move(copy));
}

Array Tree::ToArrayOrNull() const {
  if (const auto* array = As<Array>()) return *array;
  if (const auto* number = As<Scalar>()) return Array(*number);
  if (const auto* object = As<Opaque>()) return (*object)->ToArray();
  return {};
}

Array Tree::array() const {
  if (const auto* zero = As<Zero>()) return zero->type->MakeZero();
  Array array = ToArrayOrNull();
  if (array.is_null())
    throw TypeError(Format("an array is needed, but this is {}", Describe()));
  return array;
}

const Tree& Tree::operator[](size_t index) const {
  if (index >= size())
    throw IndexError(Format("{} has no item {}", Describe(), index));
  return children()[index];
}

const Tree& Tree::at(std::string_view key) const {
  for (size_t i = 0; node() && i < node()->keys.size(); ++i) {
    if (node()->keys[i]->text() == key) return children()[i];
  }
  throw IndexError(Format("{} has no key '{}'", Describe(), key));
}

bool Tree::HasSameNodeAs(const Tree& other) const {
  if (kind() != other.kind() || size() != other.size()) return false;
  const TreeNode *a = node(), *b = other.node();
  return a == b || (a->keys == b->keys && a->node_class == b->node_class &&
                    a->metadata == b->metadata);
}

std::string Tree::ToString() const { return ToString(ShowLeaf); }

std::string Tree::ToString(
    const std::function<std::string(const Tree&)>& show_leaf) const {
  if (!node()) return is_none() ? "None" : show_leaf(*this);
  size_t index = 0;
  const std::string items = Join(children(), [&](const Tree& child) {
    if (node()->keys.empty()) return child.ToString(show_leaf);
    const Opaque& key = node()->keys[index++];
    return (kind() == Kind::kDict ? key->Repr() + ": "
                                  : std::string(*key->text()) + "=") +
           child.ToString(show_leaf);
  });
  switch (kind()) {
    case Kind::kTuple:
      return Format("({}{})", items, size() == 1 ? "," : "");
    case Kind::kList:
      return Format("[{}]", items);
    case Kind::kDict:
      return Format("{{{}}}", items);
    default:
      return Format(
          "{}{}({})", node()->node_class->Repr(),
          node()->metadata ? Format("[{}]", node()->metadata->Repr()) : "",
          items);
  }
}

std::string Tree::Describe() const {
  switch (kind()) {
    case Kind::kNone:
      return "None";
    case Kind::kTuple:
      return "a tuple of " + CountOf(size(), "item");
    case Kind::kList:
      return "a list of " + CountOf(size(), "item");
    case Kind::kDict:
      if (size() == 0) return "an empty dict";
      return "a dict with the keys " +
             Join(node()->keys, [](const Opaque& key) { return key->Repr(); });
    case Kind::kCustom:
      return "the node " + ToString();
    case Kind::kLeaf:
      break;
  }
  if (const auto* object = As<Opaque>())
    return Format("the {} {}", (*object)->TypeName(), ToString());
  if (const auto* array = As<Array>())
    return array->is_null()            ? "a leaf"
           : array->type().composite() ? "a value of type " + ToString()
                                       : "an array " + ToString();
  return (As<Scalar>() ? "the number "
          : As<Type>() ? "a value of type "
                       : "") +
         ToString();
}

std::optional<size_t> Tree::Hash() const {
  if (As<Array>() || kind() == Kind::kList || kind() == Kind::kDict)
    return std::nullopt;
  if (const auto* object = As<Opaque>()) return (*object)->Hash();
  if (const auto* number = As<Scalar>())
    return std::hash<double>()(number->real());
  if (const auto* type = As<Type>()) return (*type)->Hash();
  size_t hash = static_cast<size_t>(kind());
  for (const Tree& child : children()) {
    const std::optional<size_t> child_hash = child.Hash();
    if (!child_hash) return std::nullopt;
    hash = HashCombine(hash, *child_hash);
  }
  return hash;
}

bool Tree::operator==(const Tree& other) const {
  if (node() && node() == other.node()) return true;
  if (!HasSameNodeAs(other)) return false;
  if (!is_leaf()) return std::ranges::equal(children(), other.children());
  const auto same = [&]<typename T>(const T* leaf) {
    return leaf && other.As<T>() && *leaf == *other.As<T>();
  };
  if (As<Array>())
    return other.As<Array>() &&
           As<Array>()->node() == other.As<Array>()->node();
  return same(As<Scalar>()) || same(As<Type>()) || same(As<Zero>()) ||
         same(As<Opaque>());
}

void Tree::VisitChildren(ChildVisitor& visit) const {
  if (node()) visit.Visit(*node());
  if (const auto* array = As<Array>();
      array && !array->is_null() && array->tracer())
    visit(array->node());
  if (const auto* object = As<Opaque>()) visit(object->object());
}

void TreeNode::VisitChildren(ChildVisitor& visit) const {
  for (const Tree& child : children) child.VisitChildren(visit);
  for (const Opaque& key : keys) visit(key.object());
  visit(node_class.object());
  visit(metadata.object());
}

}  // namespace tracespec

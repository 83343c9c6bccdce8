#include "conformance/runner/from_tree.h"

#include <stdexcept>

#include "reference/core/format.h"

namespace tracespec::runner {
namespace {

ArrayLeaf FromArray(const Array& array) {
  ArrayLeaf leaf{.dtype = FindElementType(NameOf(array.dtype())),
                 .shape = {array.shape().begin(), array.shape().end()},
                 .weak = array.weak_type()};
  if (array.dtype() == DType::kFloat0) return leaf;
  for (const Scalar& element : array.elements()) {
    if (!IsInexact(array.dtype())) {
      leaf.integers.push_back(element.ToInt());
      continue;
    }
    leaf.reals.push_back(element.real());
    if (IsComplex(array.dtype())) leaf.reals.push_back(element.imag());
  }
  return leaf;
}

ValueTree FromLeaf(const Tree& leaf) {
  if (const Opaque* object = leaf.As<Opaque>()) {
    if (const auto text = (*object)->text()) return {std::string(*text)};
  }
  const Array array = leaf.ToArrayOrNull();
  if (array.is_null()) {
    throw std::runtime_error(
        Format("the case returned {}, which is no array", leaf.Describe()));
  }
  if (array.tracer()) throw std::runtime_error("the case returned a tracer");
  return {FromArray(array)};
}

std::string NameOfNode(const TreeNode& node) {
  if (node.kind == Tree::Kind::kTuple) return "tuple";
  if (node.kind == Tree::Kind::kList) return "list";
  if (node.kind == Tree::Kind::kDict) return "dict";
  return node.node_class->Repr();
}

}  // namespace

ValueTree FromTree(const Tree& tree) {
  if (tree.is_none()) return {};
  if (tree.is_leaf()) return FromLeaf(tree);
  const TreeNode& node = *tree.node();
  Container container{.name = NameOfNode(node)};
  if (node.kind == Tree::Kind::kDict) {
    for (const Opaque& key : node.keys) {
      const auto text = key->text();
      container.keys.push_back(text ? std::string(*text) : key->Repr());
    }
  }
  for (const Tree& child : node.children) {
    container.items.push_back(FromTree(child));
  }
  return {std::move(container)};
}

}  // namespace tracespec::runner

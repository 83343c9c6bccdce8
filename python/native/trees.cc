// The tree utilities, and the registry of classes that are pytree nodes.

#include "python/native/define.h"
#include "reference/higher_order/backward_logs.h"
#include "reference/library/tree_utilities.h"
#include "reference/tree/prefix.h"
#include "reference/tree/registry.h"

namespace tracespec::python {
namespace {

// It is never destroyed, since Python may be gone by then.
NodeRegistry& registered_nodes = *new NodeRegistry;

Tree AsObject(nb::handle value) { return Opaque(MakeRc<PythonObject>(value)); }

nb::object StructureOf(const Tree& tree) {
  return MakeHandle(TreeDef(tree).skeleton());
}

void DefUtilities(nb::module_& module) {
  // (leaves, structure)
  Def(module, "tree_flatten",
      [](nb::handle value, nb::handle is_leaf) -> nb::object {
        const Tree tree = ToTreeOfObjects(value, is_leaf);
        return nb::make_tuple(Write(Leaves(tree)), StructureOf(tree));
      });
  Def(module, "tree_unflatten", [](nb::handle structure, nb::handle given) {
    Trees leaves;
    for (const nb::handle leaf : given) leaves.push_back(AsObject(leaf));
    return TreeDef(ContentOf(structure)).Unflatten(leaves);
  });
  Def(module, "tree_map",
      [](nb::handle f, nb::handle first, nb::handle others,
         nb::handle is_leaf) {
        Trees rest;
        for (const nb::handle other : others)
          rest.push_back(ToTreeOfObjects(other));
        return TreeMap(
            [&](Span<Tree> leaves) { return AsObject(f(*FromTrees(leaves))); },
            ToTreeOfObjects(first, is_leaf), rest);
      });
  Def(module, "tree_children", [](nb::handle structure) -> nb::object {
    nb::list children;
    for (const Tree& child : ContentOf(structure).children())
      children.append(MakeHandle(child));
    return children;
  });
  Def(module, "tree_of_structures", [](nb::handle outer, nb::handle inners) {
    Trees leaves;
    for (const nb::handle inner : inners) leaves.push_back(ContentOf(inner));
    return MakeHandle(TreeDef(ContentOf(outer)).Unflatten(leaves));
  });
  Def(module, "tree_flatten_up_to", [](nb::handle structure, nb::handle value) {
    Trees subtrees;
    const auto keep = [&](Span<Tree> pair) {
      return subtrees.emplace_back(pair[1]);
    };
    TreeMap(keep, ContentOf(structure), {ToTreeOfObjects(value)});
    return subtrees;
  });
  Def(module, "tree_transpose",
      [](nb::handle outer, nb::handle inner, nb::handle value) {
        return TreeTranspose(TreeDef(ContentOf(outer)),
                             inner.is_none()
                                 ? std::nullopt
                                 : std::optional(TreeDef(ContentOf(inner))),
                             ToTreeOfObjects(value));
      });
  Def(module, "ravel_pytree", [](Tree tree) -> nb::object {
    const auto [vector, unravel] = ravel_pytree(tree);
    return nb::make_tuple(FromArray(vector), FromFunction(unravel));
  });
  Def(module, "num_leaves", [](nb::handle structure) -> int64_t {
    return ContentOf(structure).num_leaves();
  });
  Def(module, "same_structure", [](nb::handle a, nb::handle b) {
    return SameStructure(ContentOf(a), ContentOf(b));
  });
}

}  // namespace

void DefTrees(nb::module_& module) {
  DefUtilities(module);
  Def(module, "register_node", [](nb::handle node_class, nb::handle kind) {
    registered_nodes.Register(ToOpaque(node_class), ToOpaque(kind));
  });
  Def(module, "reject_registered_twice", [](nb::handle node_class) {
    RejectRegisteredTwice(ToOpaque(node_class));
  });
  Def(module, "registered_node", [](nb::handle node_class) {
    const Opaque kind = registered_nodes.Find(ToOpaque(node_class));
    return kind ? FromOpaque(kind) : nb::none();
  });
  Def(module, "check_dataclass_fields",
      [](nb::handle node_class, std::vector<std::string> fields,
         std::vector<std::string> data_fields,
         std::vector<std::string> meta_fields) {
        CheckDataclassFields(ToOpaque(node_class), fields, data_fields,
                             meta_fields);
      });
  Def(module, "cond_sum_class", [] { return MakeLeaf(CondSumClass()); });

  Def(module, "text_of",
      [](nb::handle handle) { return ContentOf(handle).ToString(); });
  Def(module, "same_content",
      [](nb::handle a, nb::handle b) { return ContentOf(a) == ContentOf(b); });
  Def(module, "hash_of", [](nb::handle handle) -> int64_t {
    return ContentOf(handle).Hash().value_or(0);
  });
  Def(module, "holds_array", [](nb::handle handle) {
    return ContentOf(handle).As<Array>() != nullptr;
  });
  Def(module, "empty_handle", [] { return MakeHandle({}); });
}

}  // namespace tracespec::python

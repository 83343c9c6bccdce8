// jax.tree and jax.tree_util.

#include "conformance/bindings/modules.h"
#include "conformance/bindings/node_kinds.h"
#include "conformance/language/records.h"
#include "reference/core/error.h"
#include "reference/core/format.h"
#include "reference/tree/prefix.h"
#include "reference/tree/registry.h"

namespace tracespec::bindings {
namespace {

class TreeDefObject final : public py::Object {
 public:
  explicit TreeDefObject(const Tree& tree) : structure_(tree) {}

  static const TreeDef& Of(const Value& value) {
    if (const auto* object = value.As<TreeDefObject>())
      return object->structure_;
    throw TypeError(Format("a tree structure is needed, but this is a {}",
                           py::TypeNameOf(value)));
  }

  static Value Unflatten(const py::Bound& args) {
    std::vector<Tree> leaves;
    for (const Value& leaf : py::ItemsOf(args[1]))
      leaves.emplace_back(ToOpaque(leaf));
    return FromTree(Of(args[0]).Unflatten(leaves));
  }

  const py::Class& type() const override {
    static const py::Class& type =
        py::Class::Native("PyTreeDef")
            .Property("num_leaves",
                      [](const Value& self) { return Of(self).num_leaves(); })
            .Method("unflatten(self, leaves)", Unflatten)
            .Unbuilt("children compose flatten_up_to node_data num_nodes walk");
    return type;
  }

  bool Equals(const Value& other) const override {
    return other.As<TreeDefObject>() && Of(other) == structure_;
  }
  std::optional<int64_t> Hash() const override {
    return structure_.num_leaves();
  }
  std::string Repr() const override {
    return Format("PyTreeDef({})", structure_.ToString());
  }
  void VisitChildren(ChildVisitor& visit) const override {
    structure_.skeleton().VisitChildren(visit);
  }

 private:
  TreeDef structure_;
};

Tree TreeIn(const py::Bound& args) {
  return ToTreeOfObjects(args["tree"], args["is_leaf"]);
}

Value Map(const py::Bound& args) {
  std::vector<Tree> rest;
  for (const Value& other : args.rest()) rest.push_back(ToTreeOfObjects(other));
  return FromTree(TreeMap(
      [&](Span<Tree> leaves) {
        return ToOpaque(py::Call(args[0], py::Arguments{FromTrees(leaves)}));
      },
      TreeIn(args), rest));
}

Value Reduce(const py::Bound& args) {
  Value total = args["initializer"];
  for (const Value& leaf : FromTrees(Leaves(TreeIn(args))))
    total = total.is_absent() ? leaf : py::Call(args[0], {total, leaf});
  if (total.is_absent())
    throw TypeError(
        "a tree with no leaves cannot be reduced without an initializer");
  return total;
}

void AddUtilities(py::Module& module, std::string_view prefix) {
  const auto add = [&](std::string_view declaration, py::NativeBody body) {
    module.Def(Format("{}{}", prefix, declaration), std::move(body));
  };
  add("map(f, tree, *rest, is_leaf=None)", Map);
  add("reduce(function, tree, initializer=?, is_leaf=None)", Reduce);
  add("unflatten(treedef, leaves)", TreeDefObject::Unflatten);
  add("leaves(tree, is_leaf=None)", [](const py::Bound& args) {
    return py::MakeList(FromTrees(Leaves(TreeIn(args))));
  });
  add("structure(tree, is_leaf=None)", [](const py::Bound& args) {
    return MakeRc<TreeDefObject>(TreeIn(args));
  });
  add("flatten(tree, is_leaf=None)", [](const py::Bound& args) {
    const Tree tree = TreeIn(args);
    return py::MakeTuple(
        {py::MakeList(FromTrees(Leaves(tree))), MakeRc<TreeDefObject>(tree)});
  });
}

Value RegisterDataclassFields(const py::Bound& args) {
  const py::Record* record =
      args[0].As<py::Class>() ? args[0].As<py::Class>()->record() : nullptr;
  if (IsGiven(args[1]) != IsGiven(args[2]) || (!record && !IsGiven(args[1]))) {
    throw TypeError(
        "register_dataclass needs both data_fields and meta_fields, or a "
        "dataclass and neither");
  }
  std::vector<std::string> data_fields = ToStrings(args[1]), fields;
  if (record) {
    for (const py::Field& field : record->fields)
      fields.push_back(field.name.text());
    if (!IsGiven(args[1])) data_fields = fields;
    CheckDataclassFields(ToOpaque(args[0]), fields, data_fields,
                         ToStrings(args[2]));
  }
  RegisterDataclass(args[0], data_fields, ToStrings(args[2]));
  return args[0];
}

void AddRegistration(py::Module& module) {
  module.Set("Partial", TreePartialClass());
  module.Def("register_dataclass(nodetype, data_fields=None, meta_fields=None)",
             RegisterDataclassFields);
  module.Def("register_pytree_node(nodetype, flatten_func, unflatten_func)",
             [](const py::Bound& args) {
               RegisterNode(args[0], args[1], args[2]);
               return Value();
             });
  module.Def("register_pytree_node_class(cls)", [](const py::Bound& args) {
    RegisterNode(args[0], py::GetAttribute(args[0], "tree_flatten"),
                 py::GetAttribute(args[0], "tree_unflatten"));
    return args[0];
  });
}

}  // namespace

void InstallTrees(py::ModuleRegistry& modules) {
  modules.Add("jax.tree", [](py::Module& tree) { AddUtilities(tree, ""); });
  modules.Add("jax.tree_util", [](py::Module& tree_util) {
    AddUtilities(tree_util, "tree_");
    AddRegistration(tree_util);
  });
}

}  // namespace tracespec::bindings

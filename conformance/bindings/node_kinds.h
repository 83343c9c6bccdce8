// The classes whose instances are pytree nodes.

#ifndef CONFORMANCE_BINDINGS_NODE_KINDS_H_
#define CONFORMANCE_BINDINGS_NODE_KINDS_H_

#include <string>
#include <vector>

#include "conformance/bindings/convert.h"

namespace tracespec::bindings {

// The kind of one of the program's classes.
class ClassKind : public NodeKind {
 public:
  explicit ClassKind(Value node_class) : node_class_(std::move(node_class)) {}

  bool Equals(const OpaqueObject& other) const final {
    const auto* that = dynamic_cast<const ClassKind*>(&other);
    return that && py::Is(node_class_, that->node_class_);
  }
  std::string Repr() const final { return node_class().name(); }
  void VisitChildren(ChildVisitor& visit) const override {
    node_class_.Visit(visit);
  }

 protected:
  const py::Class& node_class() const { return *node_class_.As<py::Class>(); }

 private:
  Value node_class_;
};

// For the rest of the program's run.
void RegisterNode(const Value& node_class, Value flatten, Value unflatten);
void RegisterDataclass(const Value& node_class,
                       std::vector<std::string> data_fields,
                       std::vector<std::string> meta_fields);

// jax.tree_util.Partial.
const py::Class& TreePartialClass();

}  // namespace tracespec::bindings

#endif  // CONFORMANCE_BINDINGS_NODE_KINDS_H_

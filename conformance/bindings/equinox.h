// equinox.Module: a frozen dataclass that is a pytree.

#ifndef CONFORMANCE_BINDINGS_EQUINOX_H_
#define CONFORMANCE_BINDINGS_EQUINOX_H_

#include <initializer_list>
#include <utility>
#include <vector>

#include "conformance/bindings/node_kinds.h"

namespace tracespec::bindings {

const py::Class& ModuleClass();

class ModuleInstance : public py::Instance {
 public:
  using Instance::Instance;

  // Runs __init__ and the fields' converters, and freezes the instance.
  static Value Create(const py::Class& type, const py::Arguments& arguments);
  // A frozen instance with these attributes. Nothing runs.
  static Value Assemble(const py::Class& type,
                        const std::vector<py::Keyword>& fields);

  void StoreAttribute(py::Name name, const Value& value) override;
  Value Unary(py::UnaryOp op) const override;
  Value Binary(py::BinaryOp op, const Value& other,
               bool reflected) const override;

 private:
  bool is_finished_ = true;
};

// For a native subclass, whose fields no class body declares. The names are
// those of the children, and then those of the static fields.
py::Class& DeclareFields(py::Class& type,
                         std::initializer_list<py::Name> children,
                         std::initializer_list<py::Name> statics = {});

class ModuleKind : public ClassKind {
 public:
  using ClassKind::ClassKind;

  Parts Flatten(const Value& node) const override;
  Value Unflatten(const Opaque& metadata,
                  std::vector<Value> children) const override;
};

}  // namespace tracespec::bindings

#endif  // CONFORMANCE_BINDINGS_EQUINOX_H_

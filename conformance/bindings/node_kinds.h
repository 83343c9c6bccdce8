// The classes whose instances are pytree nodes.

#ifndef CONFORMANCE_BINDINGS_NODE_KINDS_H_
#define CONFORMANCE_BINDINGS_NODE_KINDS_H_

#include <string>
#include <vector>

#include "conformance/bindings/convert.h"

namespace tracespec::bindings {

// For the rest of the program's run.
void RegisterNode(const Value& node_class, Value flatten, Value unflatten);
void RegisterDataclass(const Value& node_class,
                       std::vector<std::string> data_fields,
                       std::vector<std::string> meta_fields);

// jax.tree_util.Partial.
const py::Class& TreePartialClass();

}  // namespace tracespec::bindings

#endif  // CONFORMANCE_BINDINGS_NODE_KINDS_H_

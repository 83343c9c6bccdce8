// The `jax` and `numpy` names of the case language, over the reference. They
// convert values and bind keywords; what a program means is decided below.

#ifndef CONFORMANCE_BINDINGS_BINDINGS_H_
#define CONFORMANCE_BINDINGS_BINDINGS_H_

#include "conformance/language/module.h"
#include "reference/tree/tree.h"

namespace tracespec::bindings {

void Install(language::ModuleRegistry& modules);

// Opens every container that is a pytree node.
Tree ToTree(const language::Value& value);

}  // namespace tracespec::bindings

#endif  // CONFORMANCE_BINDINGS_BINDINGS_H_

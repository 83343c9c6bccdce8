// Primitives as programs see them: in jax.lax, and in Quax rules.

#ifndef CONFORMANCE_BINDINGS_PRIMITIVES_H_
#define CONFORMANCE_BINDINGS_PRIMITIVES_H_

#include <string>
#include <string_view>
#include <vector>

#include "conformance/bindings/modules.h"
#include "reference/core/primitive.h"

namespace tracespec::bindings {

// Adds NAME_p, whose `bind` has the given parameters.
void DefPrimitive(py::Module& module, const char* name,
                  std::string_view parameters, ArrayBody body);
// Throws unless `value` is a primitive.
std::string NameOfPrimitive(const Value& value);

// lax.NAME_p, with the keywords for its `bind`. A primitive that jax.lax does
// not have here keeps its parameters inside it, and has no keywords.
Value FromPrimitive(const Primitive& primitive);
std::vector<py::Keyword> ParamsOf(const Primitive& primitive);

}  // namespace tracespec::bindings

#endif  // CONFORMANCE_BINDINGS_PRIMITIVES_H_

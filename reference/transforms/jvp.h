// jvp on pytrees, with its checks. The algorithm is in interpreters/jvp.h.

#ifndef REFERENCE_TRANSFORMS_JVP_H_
#define REFERENCE_TRANSFORMS_JVP_H_

#include "reference/arguments/flat_call.h"

namespace tracespec {

// With has_aux, the function returns a pair. Its second item is `aux`, and is
// not differentiated.
struct JvpResult {
  Tree value;
  Tree tangent;
  Tree aux;
};

// `primals` and `tangents` are tuples or lists, with an item for each argument.
JvpResult Jvp(const Function& f, const Tree& primals, const Tree& tangents,
              bool has_aux = false);

// The same, with respect to the arguments that `call` flattened.
JvpResult Jvp(std::string_view transform, const FlatCall& call,
              ArraySpan tangents, bool has_aux);

}  // namespace tracespec

#endif  // REFERENCE_TRANSFORMS_JVP_H_

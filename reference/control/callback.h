// Calling host code from inside a traced program.

#ifndef REFERENCE_CONTROL_CALLBACK_H_
#define REFERENCE_CONTROL_CALLBACK_H_

#include <optional>
#include <string>

#include "reference/tree/function.h"

namespace tracespec {

// `callback` gets concrete arrays, perhaps on another thread, and perhaps never
// or several times. It must return what `result_types` declares: a tree of
// types, or of arrays that have them. `vmap_method` is "sequential",
// "sequential_unrolled", "expand_dims", "broadcast_all" or "legacy_vectorized".
Tree PureCallback(Function callback, const Tree& result_types,
                  const Arguments& arguments,
                  std::optional<std::string> vmap_method = {});

}  // namespace tracespec

#endif  // REFERENCE_CONTROL_CALLBACK_H_

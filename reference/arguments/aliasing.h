// Checks that keep a traced function from reaching one ref by two names, which
// would make the order of its reads and writes matter in ways that it can't
// see.

#ifndef REFERENCE_ARGUMENTS_ALIASING_H_
#define REFERENCE_ARGUMENTS_ALIASING_H_

#include "reference/arguments/flat_call.h"
#include "reference/base/function_ref.h"

namespace tracespec {

// `describe(i)` says which argument leaves[i] is.
void RequireDistinctRefs(ArraySpan leaves,
                         FunctionRef<std::string(size_t)> describe);
void RequireNotCaptured(const FlatCall& call, ArraySpan captured);
void RequireNoRefReturned(std::string_view transform, const Function& f,
                          const FlatResult& result);

}  // namespace tracespec

#endif  // REFERENCE_ARGUMENTS_ALIASING_H_

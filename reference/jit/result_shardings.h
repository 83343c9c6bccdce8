// Where the results of a program lie.

#ifndef REFERENCE_JIT_RESULT_SHARDINGS_H_
#define REFERENCE_JIT_RESULT_SHARDINGS_H_

#include "reference/ir/program.h"

namespace tracespec {

// It follows the arguments through the equations: see ShardingsOfResults.
MaybeShardings ShardingsOfOutputs(const Program& program,
                                  const MaybeShardings& arguments);

}  // namespace tracespec

#endif  // REFERENCE_JIT_RESULT_SHARDINGS_H_

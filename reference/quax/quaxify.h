// Running a function that was written for arrays on Values.

#ifndef REFERENCE_QUAX_QUAXIFY_H_
#define REFERENCE_QUAX_QUAXIFY_H_

#include "reference/quax/dispatch.h"
#include "reference/tree/function.h"

namespace tracespec::quax {

struct QuaxifyOptions {
  // Which Values become tracers; the others reach the function as they are,
  // for a quaxify inside it. It is a prefix of the positional arguments. A leaf
  // is a boolean, or a Function's opaque() that is asked about each Value.
  Tree filter_spec = Tree(Scalar(true));
  Rc<const RuleTable> rules = Rc(&RuleTable::Global());
};

// In the result, each array that stands for a Value is that Value again.
Function Quaxify(Function f, QuaxifyOptions options = {});

}  // namespace tracespec::quax

#endif  // REFERENCE_QUAX_QUAXIFY_H_

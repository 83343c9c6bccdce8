// custom_vmap: a function with a batch rule of its own.
//
// The law: f(x) is the body's value, and vmap(f)(xs) is what the rule gives.
// That holds under jit, in loops and under jvp, where the rule is
// differentiated. Reverse mode is refused.

#ifndef REFERENCE_CUSTOM_CUSTOM_VMAP_H_
#define REFERENCE_CUSTOM_CUSTOM_VMAP_H_

#include <utility>

#include "reference/custom/custom_function.h"

namespace tracespec {

class CustomVmapFunction final : public CustomFunction {
 public:
  explicit CustomVmapFunction(Function f)
      : CustomFunction("custom_vmap", std::move(f), {}) {}

  // `rule` takes the batch's size, a list with a boolean for each leaf of the
  // arguments, and the arguments. A leaf that is flagged has the batch as its
  // first axis. It returns the result, and such flags for that.
  void def_vmap(Function rule) { rule_ = std::move(rule); }

  Tree Call(const Arguments& arguments) const override;
  void VisitChildren(ChildVisitor& visit) const override;

 private:
  Function rule_;
};

// The same function, which vmap runs for one element after another.
Function SequentialVmap(Function f);

}  // namespace tracespec

#endif  // REFERENCE_CUSTOM_CUSTOM_VMAP_H_

// A call of a function on pytrees, seen as a call on a list of arrays.

#ifndef REFERENCE_ARGUMENTS_FLAT_CALL_H_
#define REFERENCE_ARGUMENTS_FLAT_CALL_H_

#include <string>
#include <vector>

#include "reference/base/function_ref.h"
#include "reference/core/trace.h"
#include "reference/rules/rules.h"
#include "reference/tree/function.h"

namespace tracespec {

// Indices into Arguments.
using Positions = SmallVector<int64_t, 4>;

// It borrows the function and the arguments.
class FlatCall {
 public:
  // Flattens the `chosen` arguments, in that order. The others pass through
  // untouched. A leaf that is no array breaks `rule`.
  FlatCall(const Function& function, const Arguments& arguments,
           Positions chosen, Rule rule);
  // Flattens all of them.
  FlatCall(const Function& function, const Arguments& arguments, Rule rule);

  const Function& function() const { return function_; }
  const Arguments& arguments() const { return arguments_; }
  const Positions& chosen() const { return chosen_; }
  const Arrays& leaves() const { return leaves_; }
  // "argument 0 (`params['w']`) of `loss`"
  std::string DescribeLeaf(size_t index) const;

  // The arguments, with `leaf(i)` in place of leaves()[i].
  Arguments WithLeaves(FunctionRef<Tree(size_t)> leaf) const;
  Tree operator()(ArraySpan leaves) const;

 private:
  const Function& function_;
  const Arguments& arguments_;
  Positions chosen_;
  Arrays leaves_;
};

// A function's result, taken apart.
struct FlatResult {
  // A leaf that is no array breaks `rule`.
  FlatResult(const Function& function, const Tree& result,
             Rule rule = Rule::kJitResultNotArray);

  TreeDef structure;
  Arrays leaves;
};

// Puts a stand-in array in place of each leaf that is a Type, for the
// transforms that look only at types.
Arguments WithStandIns(Arguments arguments);

}  // namespace tracespec

#endif  // REFERENCE_ARGUMENTS_FLAT_CALL_H_

// Lends the accumulators of a backward pass to a HiPrim's rule.

#ifndef REFERENCE_HIJAX_LOAN_H_
#define REFERENCE_HIJAX_LOAN_H_

#include <functional>
#include <string_view>
#include <vector>

#include "reference/hijax/hiprim.h"

namespace tracespec {

class ArgumentAccum;

// They point into the backward pass, so they are closed when the loan ends, in
// case the rule kept one.
class Loan {
 public:
  explicit Loan(const HiPrim& prim);
  Loan(const Loan&) = delete;
  Loan& operator=(const Loan&) = delete;
  ~Loan();

  // A GradAccum for a leaf of the arguments. `target` may be null.
  Tree Lend(size_t leaf, Accumulator* target);
  // Runs the rule called `method`. If it returns anything but logs, it breaks
  // `bad_return`.
  void Run(std::string_view method, Rule bad_return,
           const std::function<Tree()>& rule) const;

 private:
  const HiPrim& prim_;
  std::vector<Rc<ArgumentAccum>> lent_;
};

}  // namespace tracespec

#endif  // REFERENCE_HIJAX_LOAN_H_

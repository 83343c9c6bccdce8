// The accumulators of a backward pass, as a HiPrim's rule gets them.

#ifndef REFERENCE_HIJAX_GRAD_ACCUMS_H_
#define REFERENCE_HIJAX_GRAD_ACCUMS_H_

#include <functional>
#include <string_view>
#include <vector>

#include "reference/hijax/hiprim.h"

namespace tracespec {

class ArgumentAccum;

// They point into the backward pass, so they are closed with this object, in
// case the rule kept one.
class GradAccums {
 public:
  explicit GradAccums(const HiPrim& prim);
  GradAccums(const GradAccums&) = delete;
  GradAccums& operator=(const GradAccums&) = delete;
  ~GradAccums();

  // A GradAccum for a leaf of the arguments. `target` may be null.
  Tree For(size_t leaf, Accumulator* target);
  // Runs the rule called `method`. If it returns anything but logs, it breaks
  // `bad_return`.
  void Run(std::string_view method, Rule bad_return,
           const std::function<Tree()>& rule) const;

 private:
  const HiPrim& prim_;
  std::vector<Rc<ArgumentAccum>> made_;
};

}  // namespace tracespec

#endif  // REFERENCE_HIJAX_GRAD_ACCUMS_H_

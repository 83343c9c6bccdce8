// The accumulators of a backward pass, as a HiPrim's rule gets them.

#ifndef REFERENCE_HIJAX_GRAD_ACCUMS_H_
#define REFERENCE_HIJAX_GRAD_ACCUMS_H_

#include <string_view>

#include "reference/base/function_ref.h"
#include "reference/core/accumulator.h"
#include "reference/rules/rules.h"
#include "reference/tree/flatten.h"

namespace tracespec {

// What a backward rule adds an argument's cotangent to. It is a leaf of the
// tree that the rule is given, and can't be used once the rule has returned.
class GradAccum : public OpaqueObject {
 public:
  // The GradAccum that `leaf` holds. Throws if it holds none.
  static const GradAccum& Of(const Tree& leaf);

  // `cotangent` is an array, a Zero, or None for zero.
  virtual void accum(const Tree& cotangent) const = 0;
  virtual Type type() const = 0;
  // False if nothing is kept: the argument is not being differentiated, or
  // WithRefs was told that its gradient is not wanted.
  virtual bool is_wanted() const = 0;
  virtual Destination destination() const {
    return is_wanted() ? Destination::kValue : Destination::kNowhere;
  }
  // A ref of zeros, for a rule that would rather add to a part of the cotangent
  // in place. What it holds when the rule returns is accumulated.
  virtual Array ref() const;
};

class ArgumentAccum;
class HiPrim;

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
           FunctionRef<Tree()> rule) const;

 private:
  const HiPrim& prim_;
  SmallVector<Rc<ArgumentAccum>, 2> made_;
};

}  // namespace tracespec

#endif  // REFERENCE_HIJAX_GRAD_ACCUMS_H_

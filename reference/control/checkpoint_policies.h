// Which values a checkpoint keeps after all, and does not compute again.

#ifndef REFERENCE_CONTROL_CHECKPOINT_POLICIES_H_
#define REFERENCE_CONTROL_CHECKPOINT_POLICIES_H_

#include <functional>
#include <string>
#include <vector>

#include "reference/core/primitive.h"

namespace tracespec {

// It is asked about each equation of the function, also inside a jit. A loop or
// a branch is kept or computed again as a whole.
class CheckpointPolicy : public Counted {
 public:
  virtual bool IsSaveable(const Primitive& primitive,
                          const Types& operands) const = 0;
};

// `x` itself, under a name that a policy can go by.
Array checkpoint_name(const Array& x, std::string name);
// Null unless `primitive` is that of checkpoint_name.
const std::string* CheckpointNameOf(const Primitive& primitive);

namespace checkpoint_policies {

Rc<const CheckpointPolicy> Where(
    std::function<bool(const Primitive&)> is_saveable);
Rc<const CheckpointPolicy> everything_saveable();
Rc<const CheckpointPolicy> dots_saveable();
Rc<const CheckpointPolicy> dots_with_no_batch_dims_saveable();
Rc<const CheckpointPolicy> save_only_these_names(
    std::vector<std::string> names);
Rc<const CheckpointPolicy> save_any_names_but_these(
    std::vector<std::string> names);

}  // namespace checkpoint_policies

}  // namespace tracespec

#endif  // REFERENCE_CONTROL_CHECKPOINT_POLICIES_H_

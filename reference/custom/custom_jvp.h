// Functions with a forward-mode rule of their own.

#ifndef REFERENCE_CUSTOM_CUSTOM_JVP_H_
#define REFERENCE_CUSTOM_CUSTOM_JVP_H_

#include <vector>

#include "reference/base/context.h"
#include "reference/custom/custom_function.h"

namespace tracespec {

// Repr is its name.
class JvpRule : public OpaqueObject {
 public:
  // `arguments` holds those that are not differentiated, then a tuple of the
  // primals and a tuple of their tangents. It returns (primal, tangent). `self`
  // is the function that the rule belongs to, so that the rule need not own it.
  virtual Tree Apply(const Function& self,
                     const Arguments& arguments) const = 0;

  std::string TypeName() const override { return "rule"; }
};

// The tangent of each leaf, if that does not change: a Zero, or real zeros.
Tree ZeroFromPrimal(const Tree& primal, bool symbolic);

// The flag custom_jvp3 chooses, when it is made, between two modes. With it the
// body is traced and the call is a HiPrim. Without it the call is a CustomCall.
class CustomJvpFunction final : public CustomFunction {
 public:
  explicit CustomJvpFunction(Function f, const NondiffOptions& options = {})
      : CustomFunction("custom_jvp", std::move(f), options) {}

  // With symbolic_zeros, a tangent that is known to be zero comes as a Zero.
  void defjvp(Rc<const JvpRule> rule, bool symbolic_zeros = false);
  void defjvp(Function rule, bool symbolic_zeros = false);
  // One rule for each argument, from (its tangent, the result, arguments...) to
  // its part of the result's tangent. An empty one adds nothing.
  void defjvps(std::vector<Function> rules);

  Tree Call(const Arguments& arguments) const override;
  void VisitChildren(ChildVisitor& visit) const override;

 private:
  Rc<const JvpRule> rule_;
  bool traces_body_ = CurrentConfig().custom_jvp3;
  bool symbolic_zeros_ = false;
  // Only a rule that was attached during a trace can have captured a tracer.
  bool rule_may_capture_ = false;
};

}  // namespace tracespec

#endif  // REFERENCE_CUSTOM_CUSTOM_JVP_H_

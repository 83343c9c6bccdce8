// custom_jvp: a function with a forward-mode rule of its own.
//
// The law: f(x) is the body's value, and jvp(f, x, dx) is rule(x, dx), under
// whatever other transforms f is called. Reverse mode needs nothing more, since
// the rule's tangent is linear in dx and can be transposed.
//
// Take softplus(x) = log1p(exp(x)), with the rule dx * sigmoid(x). At x = 100
// the body's own derivative is inf / inf, and the rule's is 1. The hard part is
// that grad(jit(vmap(softplus))) must give 1 too: vmap and jit see the call
// first, and must not forget its rule.
//
// JAX has two ways to keep it, and the flag custom_jvp3 chooses when the
// function is made:
//   custom_jvp_classic.cc  passes the untraced call from trace to trace;
//   custom_jvp_traced.cc   traces the body at once, and binds a primitive.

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

class CustomJvpFunction final : public CustomFunction {
 public:
  struct Attached {
    Rc<const JvpRule> rule;
    bool symbolic_zeros = false;
    // Only a rule that was attached during a trace can have captured a tracer.
    bool may_capture = false;
  };

  explicit CustomJvpFunction(Function f, const NondiffOptions& options = {})
      : CustomFunction("custom_jvp", std::move(f), options) {}

  // With symbolic_zeros, a tangent that is known to be zero comes as a Zero.
  void defjvp(Rc<const JvpRule> rule, bool symbolic_zeros = false);
  void defjvp(Function rule, bool symbolic_zeros = false);
  // One rule for each argument, from (its tangent, the result, arguments...) to
  // its part of the result's tangent. An empty one adds nothing.
  void defjvps(std::vector<Function> rules);

  const Attached& rule() const { return rule_; }

  Tree Call(const Arguments& arguments) const override;
  std::optional<Tree> TryCall(ArraySpan arguments) const override;
  void VisitChildren(ChildVisitor& visit) const override;

 private:
  // The arguments are bound to positions, of which these are differentiated.
  Tree CallClassic(Arguments arguments, const Positions& differentiable) const;
  Tree CallTraced(Arguments arguments, const Positions& differentiable) const;

  Attached rule_;
};

}  // namespace tracespec

#endif  // REFERENCE_CUSTOM_CUSTOM_JVP_H_

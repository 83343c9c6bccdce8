// Functions with a reverse-mode rule of their own.

#ifndef REFERENCE_CUSTOM_CUSTOM_VJP_H_
#define REFERENCE_CUSTOM_CUSTOM_VJP_H_

#include "reference/custom/custom_function.h"

namespace tracespec {

// With symbolic zeros, what the forward rule gets in place of each leaf.
struct CustomVjpPrimal final : OpaqueObject {
  CustomVjpPrimal(Array value, bool perturbed)
      : value(std::move(value)), perturbed(perturbed) {}

  std::string Repr() const override { return TypeName(); }
  std::string TypeName() const override { return "CustomVJPPrimal"; }

  Array value;
  bool perturbed;  // Whether it is being differentiated.
};

// The body runs untraced, as a CustomCall. Under jax_custom_vjp3 it is traced
// at the call, unless no transform is running.
class CustomVjpFunction final : public CustomFunction {
 public:
  struct Rules {
    // Takes the function's arguments, and returns (result, residuals).
    Function forward;
    // Takes the arguments that are not differentiated, the residuals and the
    // result's cotangent. Returns a tuple with the other arguments' cotangents,
    // in which None is zero.
    Function backward;
    // A cotangent that is known to be zero comes as a Zero.
    bool symbolic_zeros = false;
    // `backward` returns a pair: that tuple, and None or a dict for WithLogs.
    bool with_logs = false;
    // Where a program needs no residual, the body runs in place of `forward`.
    bool optimize_remat = false;

    // The rest needs Switch::kMoreCustomVjpRules.

    // `backward` also takes a tree of GradAccums for each argument that is
    // differentiated, and adds to those. It returns None or a dict of logs.
    bool with_accums = false;
    // Under vmap, the first element gets the whole cotangent of an unbatched
    // result. It implies jax_custom_vjp3.
    bool generic_batching = false;
    // For defremat. Takes the residuals of `forward` and the arguments, and
    // returns the result again, with the residuals for `backward`.
    Function recompute;
  };

  explicit CustomVjpFunction(Function f, const NondiffOptions& options = {})
      : CustomFunction("custom_vjp", std::move(f), options) {}

  void defvjp(Rules rules);
  // Those of defvjp take precedence.
  void defremat(Rules rules);

  Tree Call(const Arguments& arguments) const override;
  void VisitChildren(ChildVisitor& visit) const override;

 private:
  const Rules& RulesInUse(bool traces_body) const;
  Rc<const StagedFunction> TraceBody(const FlatCall& call) const;

  Rules rules_;
  Rules remat_rules_;
  // Only rules that were attached during a trace can have captured a tracer.
  bool rules_may_capture_ = false;
};

}  // namespace tracespec

#endif  // REFERENCE_CUSTOM_CUSTOM_VJP_H_

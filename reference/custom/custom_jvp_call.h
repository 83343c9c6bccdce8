// One call of a custom_jvp function: runs the user's rule, and checks what it
// returns.

#ifndef REFERENCE_CUSTOM_CUSTOM_JVP_CALL_H_
#define REFERENCE_CUSTOM_CUSTOM_JVP_CALL_H_

#include "reference/custom/custom_jvp.h"
#include "reference/ir/program.h"

namespace tracespec {

class CustomJvpCall final : public UserCall {
 public:
  CustomJvpCall(const CustomJvpFunction& owner, const FlatCall& call,
                Rc<const JvpRule> rule, bool symbolic_zeros)
      : UserCall(owner, call),
        rule_(std::move(rule)),
        symbolic_zeros_(symbolic_zeros) {}

  // A staged call is differentiated after its trace has ended, when a tracer
  // that the rule captured is dead. So this traces the rule while it can still
  // run, and returns what it captured: those must then be the call's first
  // operands.
  Arrays TraceRuleNow();

  Arrays Call(ArraySpan operands) const override {
    return UserCall::Call(operands.subspan(num_captured_));
  }
  Duals Jvp(ArraySpan primals, ArraySpan tangents) const override;
  void RejectCapturedTangent(const Type& type) const override;
  void VisitChildren(ChildVisitor& visit) const override;

 private:
  // Both return the pair (primal, tangent).
  Tree RunRule(ArraySpan primals, ArraySpan tangents) const;
  Tree RunTracedRule(ArraySpan primals, ArraySpan tangents) const;
  Arrays CheckedTangents(const Tree& primal, const Tree& tangent) const;

  Rc<const JvpRule> rule_;
  bool symbolic_zeros_;
  // Set by TraceRuleNow, if the rule captured anything.
  size_t num_captured_ = 0;
  Rc<const Program> traced_rule_;
  TreeDef traced_pair_;
};

}  // namespace tracespec

#endif  // REFERENCE_CUSTOM_CUSTOM_JVP_CALL_H_

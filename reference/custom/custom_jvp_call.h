// One call of a custom_jvp function: runs the user's rule, and checks what it
// returns.

#ifndef REFERENCE_CUSTOM_CUSTOM_JVP_CALL_H_
#define REFERENCE_CUSTOM_CUSTOM_JVP_CALL_H_

#include "reference/custom/custom_jvp.h"

namespace tracespec {

class CustomJvpCall final : public UserCall {
 public:
  CustomJvpCall(const CustomJvpFunction& owner, const FlatCall& call)
      : UserCall(owner, call), rule_(owner.rule()) {}

  RuleResults Jvp(ArraySpan primals, ArraySpan tangents,
                  const RuleRequest& request) const override {
    return Checked(RunRule(primals, tangents), request);
  }
  void RejectCapturedTangent(const Type& type) const override;
  void VisitChildren(ChildVisitor& visit) const override;

  // The two halves of Jvp. Between them is the pair (primal, tangent).
  Tree RunRule(ArraySpan primals, ArraySpan tangents) const;
  RuleResults Checked(const Tree& pair, const RuleRequest& request) const;

  const CustomJvpFunction::Attached& rule() const { return rule_; }
  using UserCall::inputs;

 private:
  Arrays CheckedTangents(const TreeForm& primal, const Tree& tangent) const;

  CustomJvpFunction::Attached rule_;  // A later defjvp does not change it.
};

}  // namespace tracespec

#endif  // REFERENCE_CUSTOM_CUSTOM_JVP_CALL_H_

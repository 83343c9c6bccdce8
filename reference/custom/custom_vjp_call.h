// One call of a custom_vjp function: runs the user's rules, and checks what
// they return.

#ifndef REFERENCE_CUSTOM_CUSTOM_VJP_CALL_H_
#define REFERENCE_CUSTOM_CUSTOM_VJP_CALL_H_

#include <string>
#include <utility>
#include <vector>

#include "reference/custom/custom_function.h"
#include "reference/custom/custom_vjp.h"
#include "reference/ir/program.h"

namespace tracespec {

class CustomVjpCall final : public UserCall {
 public:
  CustomVjpCall(const CustomVjpFunction& owner, const FlatCall& call,
                CustomVjpFunction::Rules rules, bool is_vjp3 = false)
      : UserCall(owner, call), rules_(std::move(rules)), is_vjp3_(is_vjp3) {}

  const CustomVjpFunction::Rules& rules() const { return rules_; }

  // Returns the tracers that the rules captured, which must be the call's first
  // operands: see repair_captures.h.
  Arrays TraceRulesNow();

  CallResults Call(ArraySpan operands) const override;
  // The tangents come out of an equation that can be transposed, but not
  // evaluated.
  RuleResults Jvp(ArraySpan primals, ArraySpan tangents,
                  const RuleRequest& request) const override;
  bool is_backward_only() const override { return true; }
  // The cotangents of the operands, which may be null.
  Arrays Backward(const Tree& residuals, const Tree& cotangent) const;
  // The same for a rule with accumulators. A target is null if that operand's
  // cotangent is not wanted. A mapped rule can't tell, and gets one all the
  // same.
  void BackwardInto(const Tree& residuals, const Tree& cotangent,
                    std::vector<Accumulator*> targets, bool is_mapped) const;

  void RejectCapturedTangent(const Type& type) const override;
  void VisitChildren(ChildVisitor& visit) const override;

 private:
  struct Forward {
    CallResults results;
    Tree residuals;
  };
  // Each program takes what it captured first.
  struct TracedRules {
    Rc<const Program> forward;   // primals -> (results, residuals)
    Rc<const Program> backward;  // (residuals, cotangents) -> cotangents
    size_t num_captured = 0;
    size_t num_captured_by_forward = 0;
    TreeDef result;
    Mask has_cotangent;  // For each of the user's operands.
  };

  // `body` is the form of the body's results, if that has been traced.
  Forward RunForward(ArraySpan primals, const Mask& perturbed,
                     const ResultForm* body) const;
  Tree CheckedPair(const Function& rule, const Arguments& arguments) const;
  Arguments BackwardArguments(const Tree& residuals,
                              const Tree& cotangent) const;
  std::string DescribeBackward() const;
  Forward RunForwardOrBody(ArraySpan primals, const ResultForm* traced) const;
  Forward RunTracedForward(ArraySpan operands, const ResultForm* body) const;
  Arrays RunBackward(const Tree& residuals, const Tree& cotangent) const;
  Arrays RunTracedBackward(const Tree& residuals, const Tree& cotangent) const;
  void RequireNoRef(const CallResults& results) const;
  Array CheckedCotangent(size_t leaf, const Tree& cotangent) const;

  CustomVjpFunction::Rules rules_;
  bool is_vjp3_;        // That mode has errors of its own.
  TracedRules traced_;  // Set by TraceRulesNow, if a rule captured anything.
};

}  // namespace tracespec

#endif  // REFERENCE_CUSTOM_CUSTOM_VJP_CALL_H_

// A custom call inside a program: its body is traced, and its rule waits.

#ifndef REFERENCE_INTERPRETERS_STAGED_CUSTOM_CALL_H_
#define REFERENCE_INTERPRETERS_STAGED_CUSTOM_CALL_H_

#include "reference/core/custom_call.h"
#include "reference/ir/builder.h"
#include "reference/ir/program.h"

namespace tracespec {

// Its operands are what `body` captured, then those of `call`. Its results are
// flat, so they have no form.
class TracedCall final : public CustomCall {
 public:
  // `form` is what the body's results had when it was traced.
  TracedCall(const CustomCall& call, const Closure& body,
             Rc<const ResultForm> form, bool decides_batch = false)
      : call_(&call),
        body_(body.program),
        num_captured_(body.captured.size()),
        form_(std::move(form)),
        decides_batch_(decides_batch) {}

  const Rc<const Program>& body() const { return body_; }
  // Whether, under vmap, the rule's value may have a batch only where the
  // body's has.
  bool decides_batch() const { return decides_batch_; }

  Opaque function() const override { return call_->function(); }
  bool is_backward_only() const override { return call_->is_backward_only(); }
  CallResults Call(ArraySpan operands) const override {
    return {EvalProgram(*body_, operands)};
  }
  RuleResults Jvp(ArraySpan primals, ArraySpan tangents,
                  const RuleRequest& request) const override;
  void RejectCapturedTangent(const Type& type) const override {
    call_->RejectCapturedTangent(type);
  }
  void VisitChildren(ChildVisitor& visit) const override;

 private:
  Rc<const CustomCall> call_;
  Rc<const Program> body_;
  size_t num_captured_;
  Rc<const ResultForm> form_;
  bool decides_batch_;
};

// The call as an equation's primitive.
Rc<const Primitive> StageCustomCall(const TracedCall& call);

}  // namespace tracespec

#endif  // REFERENCE_INTERPRETERS_STAGED_CUSTOM_CALL_H_

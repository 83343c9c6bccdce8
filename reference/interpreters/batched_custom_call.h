// vmap of a custom call is a custom call, whose body and rule are both mapped.

#ifndef REFERENCE_INTERPRETERS_BATCHED_CUSTOM_CALL_H_
#define REFERENCE_INTERPRETERS_BATCHED_CUSTOM_CALL_H_

#include "reference/core/trace.h"
#include "reference/interpreters/tracing.h"

namespace tracespec {

struct BatchedForm final : ResultForm {
  BatchDims dims;
  // Empty, or the results that the body left unbatched, and that are repeated
  // only in case the rule does not: see repeated_batch.h.
  Mask repeated_for_rule;
  // Whether forward mode refuses such a rule all the same, as it does under
  // jax_custom_jvp3.
  bool is_strict = false;
};

class BatchedCustomCall final : public CustomCall {
 public:
  // `running` is the vmap's trace, or null if the call captures nothing from
  // it.
  BatchedCustomCall(const CustomCall& call, NamedAxis axis,
                    BatchDims operand_dims, Rc<const TraceRecord> running)
      : call_(&call),
        axis_(std::move(axis)),
        operand_dims_(std::move(operand_dims)),
        running_(std::move(running)) {}

  // The form for results of these types, to which the mapped body gives `dims`.
  Rc<BatchedForm> FormAfterBody(const Types& results,
                                const BatchDims& dims) const;

  Opaque function() const override { return call_->function(); }
  bool is_backward_only() const override { return call_->is_backward_only(); }
  CallResults Call(ArraySpan operands) const override;
  RuleResults Jvp(ArraySpan primals, ArraySpan tangents,
                  const RuleRequest& request) const override;
  void RejectCapturedTangent(const Type& type) const override {
    call_->RejectCapturedTangent(type);
  }
  void VisitChildren(ChildVisitor& visit) const override { visit(call_); }

 private:
  Batch Map(const Batch& operands, const FlatFunction& f) const;
  // In these, `results` are the primal results, and perhaps their
  // tangents after them.
  BatchDims DimsAfterRule(const Batch& results) const;
  void RequireFit(const Batch& results, const BatchedForm& traced,
                  std::optional<LinearUse> use) const;
  void RequireFitToBody(ArraySpan primals, const Batch& results) const;
  [[noreturn]] void RejectMoreBatched() const;
  Arrays MovedTo(const BatchDims& dims, const Batch& results) const;

  Rc<const CustomCall> call_;
  NamedAxis axis_;
  BatchDims operand_dims_;
  Rc<const TraceRecord> running_;
};

}  // namespace tracespec

#endif  // REFERENCE_INTERPRETERS_BATCHED_CUSTOM_CALL_H_

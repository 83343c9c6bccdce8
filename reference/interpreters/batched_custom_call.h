// vmap of a custom call is a custom call, whose body and rule are both mapped.

#ifndef REFERENCE_INTERPRETERS_BATCHED_CUSTOM_CALL_H_
#define REFERENCE_INTERPRETERS_BATCHED_CUSTOM_CALL_H_

#include <optional>

#include "reference/core/trace.h"
#include "reference/interpreters/staging_trace.h"

namespace tracespec {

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

  // Whichever of the body and the rule runs first decides them.
  const BatchDims& result_dims() const { return *result_dims_; }
  // Decides them from what the body does. A result that only the derivative
  // makes differ along the batch counts as batched too, where reverse mode may
  // follow: summing its cotangent before the rule sees it would be wrong.
  void DecideResultDims(const Types& operands, BatchDims body_dims) const;
  // Whether the derivative made a result batched.
  bool is_more_batched_than_body() const { return more_batched_; }
  [[noreturn]] void RejectMoreBatched() const;

  Opaque function() const override { return call_->function(); }
  bool is_backward_only() const override { return call_->is_backward_only(); }
  Arrays Call(ArraySpan operands) const override;
  Duals Jvp(ArraySpan primals, ArraySpan tangents) const override;
  Duals Linearize(ArraySpan primals, ArraySpan tangents,
                  LinearUse use) const override;
  void RejectCapturedTangent(const Type& type) const override {
    call_->RejectCapturedTangent(type);
  }
  void VisitChildren(ChildVisitor& visit) const override { visit(call_); }

 private:
  using DerivativeRule = std::function<Duals(ArraySpan, ArraySpan)>;

  Batch Map(const Batch& operands, const FlatFunction& f) const;
  // The primal results, then the tangents.
  Batch MapRule(ArraySpan primals, ArraySpan tangents,
                const DerivativeRule& rule) const;
  Duals Differentiate(ArraySpan primals, ArraySpan tangents,
                      const DerivativeRule& rule) const;
  Arrays MoveToResultDims(const Batch& results) const;

  Rc<const CustomCall> call_;
  NamedAxis axis_;
  BatchDims operand_dims_;
  Rc<const TraceRecord> running_;
  mutable std::optional<BatchDims> result_dims_;
  mutable bool more_batched_ = false;
};

}  // namespace tracespec

#endif  // REFERENCE_INTERPRETERS_BATCHED_CUSTOM_CALL_H_

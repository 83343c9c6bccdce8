#include "reference/interpreters/batched_custom_call.h"

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/interpreters/batch_trace.h"
#include "reference/interpreters/masks.h"
#include "reference/interpreters/repeated_batch.h"
#include "reference/interpreters/rule_probe.h"
#include "reference/numpy/math.h"
#include "reference/primitives/helpers.h"
#include "reference/primitives/lax.h"

namespace tracespec {

Batch BatchedCustomCall::Map(const Batch& operands,
                             const FlatFunction& f) const {
  if (!running_ || running_->has_ended())
    return BatchFunction(axis_, operands, f);
  BatchTrace trace(running_, axis_);
  return trace.Unwrap(
      trace.Run([&] { return f(trace.Wrap(operands.values, operands.dims)); }));
}

Batch BatchedCustomCall::MapRule(ArraySpan primals, ArraySpan tangents,
                                 const DerivativeRule& rule) const {
  const BatchDims tangent_dims = TangentDims(
      ElementTypes(axis_, {Arrays(primals), operand_dims_}), operand_dims_);
  return Map({Joined(primals, tangents), Joined(operand_dims_, tangent_dims)},
             [&](ArraySpan both) {
               const Duals results = rule(both.first(primals.size()),
                                          both.subspan(primals.size()));
               return Joined(results.primals, results.tangents);
             });
}

void BatchedCustomCall::DecideResultDims(const Types& operands,
                                         BatchDims body_dims) const {
  if (MayBeTransposed() && AnyBatched(operand_dims_) &&
      body_dims.contains(kUnbatched)) {
    ProbeRule(operands, [&](ArraySpan primals, ArraySpan tangents) {
      const Batch results =
          MapRule(primals, tangents, [&](ArraySpan x, ArraySpan dx) {
            return call_->Linearize(x, dx, LinearUse::kApply);
          });
      for (size_t i = 0; i < body_dims.size(); ++i) {
        if (body_dims[i] != kUnbatched ||
            results.dims[body_dims.size() + i] == kUnbatched)
          continue;
        body_dims[i] = results.values[i].type().LeadingDim();
        more_batched_ = true;
      }
      return Duals();
    });
  }
  result_dims_ = std::move(body_dims);
}

// `results` are the primal results, and perhaps their tangents after them.
Arrays BatchedCustomCall::MoveToResultDims(const Batch& results) const {
  const size_t count = result_dims().size();
  Arrays moved;
  for (size_t i = 0; i < results.values.size(); ++i) {
    BatchDim to = result_dims()[i % count];
    if (i >= count && to.spec())
      to = TangentDim(moved[i - count].type().WithoutBatch(to, axis_.size), to);
    if (to == kUnbatched && results.dims[i] != kUnbatched) RejectMoreBatched();
    moved.push_back(
        results.values[i].is_null()
            ? Array()
            : MoveBatch(axis_, results.values[i], results.dims[i], to));
  }
  return moved;
}

Arrays BatchedCustomCall::Call(ArraySpan operands) const {
  const Batch results =
      Map({Arrays(operands), operand_dims_},
          [&](ArraySpan inputs) { return call_->Call(inputs); });
  if (!result_dims_ && !is_backward_only())
    DecideResultDims(TypesOf(operands), results.dims);
  if (!result_dims_) {
    const bool needs_repeats =
        MayBeTransposed() && AnyBatched(Joined(operand_dims_, results.dims));
    result_dims_ =
        needs_repeats
            ? WithRepeatedResults(axis_, TypesOf(results.values), results.dims)
            : results.dims;
  }
  return MoveToResultDims(results);
}

Duals BatchedCustomCall::Differentiate(ArraySpan primals, ArraySpan tangents,
                                       const DerivativeRule& rule) const {
  const Batch both = MapRule(primals, tangents, rule);
  const size_t count = both.values.size() / 2;
  if (!result_dims_) {
    result_dims_ = Part(both.dims, 0, count);
    for (size_t i = 0; i < count; ++i) {
      if (both.dims[i] != kUnbatched || both.dims[count + i] == kUnbatched)
        continue;
      const Type& type = both.values[i].type();
      (*result_dims_)[i] = type.composite()
                               ? type.LeadingDim()
                               : both.dims[count + i].WithRepeated(
                                     is_backward_only() && axis_.size > 0);
    }
  }
  const Arrays moved = MoveToResultDims(both);
  return {Part(moved, 0, count), Part(moved, count)};
}

Duals BatchedCustomCall::Jvp(ArraySpan primals, ArraySpan tangents) const {
  return Differentiate(primals, tangents, [&](ArraySpan x, ArraySpan dx) {
    return call_->Jvp(x, dx);
  });
}

Duals BatchedCustomCall::Linearize(ArraySpan primals, ArraySpan tangents,
                                   LinearUse use) const {
  return Differentiate(primals, tangents, [&](ArraySpan x, ArraySpan dx) {
    return call_->Linearize(x, dx, use);
  });
}

void BatchedCustomCall::RejectMoreBatched() const {
  Reject(Rule::kCustomJvpRuleMoreBatchedThanBody,
         Format("a result of `{}` is the same for all {} elements of the "
                "batch, but what its rule returns for it is not",
                name(), axis_.size));
}

}  // namespace tracespec

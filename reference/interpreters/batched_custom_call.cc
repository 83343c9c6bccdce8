#include "reference/interpreters/batched_custom_call.h"

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/interpreters/masks.h"
#include "reference/interpreters/repeated_batch.h"
#include "reference/interpreters/staged_custom_call.h"
#include "reference/interpreters/vmap.h"
#include "reference/primitives/helpers.h"

namespace tracespec {

CallResults BatchedCustomCall::Call(ArraySpan operands) const {
  Rc<const ResultForm> inner;
  const Batch results =
      Map({Arrays(operands), operand_dims_}, [&](ArraySpan inputs) {
        CallResults own = call_->Call(inputs);
        inner = own.form;
        return own.values;
      });
  const Rc<BatchedForm> form =
      FormAfterBody(TypesOf(results.values), results.dims);
  form->inner = inner;
  return {MovedTo(form->dims, results), form};
}

RuleResults BatchedCustomCall::Jvp(ArraySpan primals, ArraySpan tangents,
                                   const RuleRequest& request) const {
  const auto form = MakeRc<BatchedForm>();
  const BatchDims tangent_dims = TangentDims(
      ElementTypes(axis_, {Arrays(primals), operand_dims_}), operand_dims_);
  const Batch results =
      Map({Joined(primals, tangents), Joined(operand_dims_, tangent_dims)},
          [&](ArraySpan both) {
            const RuleResults own =
                call_->Jvp(both.first(primals.size()),
                           both.subspan(primals.size()), request.Inner());
            form->inner = own.form;
            return Joined(own.duals.primals, own.duals.tangents);
          });

  const auto* traced = static_cast<const BatchedForm*>(request.traced);
  RequireFitToBody(primals, results);
  if (traced) RequireFit(results, *traced, request.use);
  form->dims = traced ? traced->dims : DimsAfterRule(results);
  const Arrays moved = MovedTo(form->dims, results);
  const size_t count = form->dims.size();
  return {{Part(moved, 0, count), Part(moved, count)}, form};
}

Batch BatchedCustomCall::Map(const Batch& operands,
                             const FlatFunction& f) const {
  if (!running_ || running_->has_ended())
    return BatchFunction(axis_, operands, f);
  BatchTrace trace(running_, axis_);
  return trace.Unwrap(
      trace.Run([&] { return f(trace.Wrap(operands.values, operands.dims)); }));
}

Rc<BatchedForm> BatchedCustomCall::FormAfterBody(const Types& results,
                                                 const BatchDims& dims) const {
  auto form = MakeRc<BatchedForm>();
  form->dims = dims;
  if (!MayBeTransposed() ||
      !AnyBatched(is_backward_only() ? Joined(operand_dims_, dims)
                                     : operand_dims_))
    return form;
  form->dims = WithRepeatedResults(axis_, results, dims);
  for (size_t i = 0; i < dims.size(); ++i)
    form->repeated_for_rule.push_back(form->dims[i] != dims[i]);
  return form;
}

// A result is batched if either it or its tangent is.
BatchDims BatchedCustomCall::DimsAfterRule(const Batch& results) const {
  const size_t count = results.values.size() / 2;
  BatchDims dims = Part(results.dims, 0, count);
  for (size_t i = 0; i < count; ++i) {
    const BatchDim& of_tangent = results.dims[count + i];
    if (dims[i] != kUnbatched || of_tangent == kUnbatched) continue;
    const Type& type = results.values[i].type();
    dims[i] = type.composite() ? type.LeadingDim()
                               : of_tangent.WithRepeated(is_backward_only() &&
                                                         axis_.size > 0);
  }
  return dims;
}

void BatchedCustomCall::RequireFit(const Batch& results,
                                   const BatchedForm& traced,
                                   std::optional<LinearUse> use) const {
  const size_t count = traced.dims.size();
  const auto varies = [&](size_t i) {
    return !AllRepeatedOrUnbatched({results.dims[i]});
  };
  const bool is_strict =
      traced.is_strict &&
      (use != LinearUse::kTranspose || IsOn(Switch::kCustomJvpValueFromRule));
  for (size_t i = 0; i < count; ++i) {
    bool fits = true;
    if (traced.dims[i] == kUnbatched) {
      fits = !varies(i) && !varies(count + i);
    } else if (IsSet(traced.repeated_for_rule, i) && !is_backward_only()) {
      fits = varies(count + i) ? !is_strict : !varies(i);
    }
    if (!fits) RejectMoreBatched();
  }
}

void BatchedCustomCall::RequireFitToBody(ArraySpan primals,
                                         const Batch& results) const {
  const auto* traced = dynamic_cast<const TracedCall*>(call_.get());
  if (!traced || !traced->decides_batch()) return;
  BatchDims dims;
  TraceToProgram(
      {"a call", function()}, TypesOf(primals), [&](ArraySpan inputs) {
        dims = Map({Arrays(inputs), operand_dims_}, [&](ArraySpan elements) {
                 return traced->Call(elements).values;
               }).dims;
        return Arrays();
      });
  for (size_t i = 0; i < dims.size(); ++i) {
    if (AllRepeatedOrUnbatched({dims[i]}) &&
        !AllRepeatedOrUnbatched({results.dims[i]}))
      RejectMoreBatched();
  }
}

void BatchedCustomCall::RejectMoreBatched() const {
  Reject(Rule::kCustomJvpRuleMoreBatchedThanBody,
         Format("a result of `{}` is the same for all {} elements of the "
                "batch, but what its rule returns for it is not",
                name(), axis_.size));
}

Arrays BatchedCustomCall::MovedTo(const BatchDims& dims,
                                  const Batch& results) const {
  const size_t count = dims.size();
  Arrays moved;
  for (size_t i = 0; i < results.values.size(); ++i) {
    const Array& value = results.values[i];
    BatchDim to = dims[i % count];
    if (i >= count && to.spec())
      to = TangentDim(moved[i - count].type().WithoutBatch(to, axis_.size), to);
    moved.push_back(value.is_null() ? value
                    : to == kUnbatched
                        ? WithoutRepeats(value, results.dims[i])
                        : MoveBatch(axis_, value, results.dims[i], to));
  }
  return moved;
}

}  // namespace tracespec

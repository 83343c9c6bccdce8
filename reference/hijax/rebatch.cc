#include "reference/hijax/rebatch.h"

#include "reference/base/format.h"
#include "reference/control/scan_primitive.h"
#include "reference/core/composite_type.h"
#include "reference/core/trace.h"
#include "reference/interpreters/lowering.h"
#include "reference/primitives/helpers.h"

namespace tracespec {
namespace {

class Rebatch final : public Primitive {
 public:
  Rebatch(Type element, int64_t size, BatchDim from, BatchDim to)
      : element_(std::move(element)),
        axis_{"", size},
        from_(std::move(from)),
        to_(std::move(to)) {}

  std::string_view name() const override { return "rebatch"; }
  std::string ParamsToString() const override {
    return Format("from={} to={}", from_.ToString(), to_.ToString());
  }

  Types InferTypes(const OperandTypes&) const override {
    return {element_.WithBatch(to_, axis_.size)};
  }

  Arrays Evaluate(ArraySpan operands) const override {
    const BatchDims from = PartDims(element_, from_),
                    to = PartDims(element_, to_);
    Arrays parts = LowerValues(operands);
    for (size_t i = 0; i < parts.size(); ++i)
      parts[i] = MovePart(parts[i], from[i], to[i]);
    return RaiseValues(InferTypes(operands), parts);
  }
  std::optional<Arrays> Lower(ArraySpan operands) const override {
    return Evaluate(operands);
  }

  Duals Jvp(ArraySpan primals, ArraySpan tangents) const override {
    return {Bind(*this, primals),
            {MoveDerivative(element_->Tangent(), tangents[0], from_, to_)}};
  }

  void Transpose(ArraySpan cotangents,
                 Span<TransposeOperand> operands) const override {
    // The sum of whole values is the type's own to define.
    const bool sums_whole =
        from_ == kUnbatched && !PartDims(element_, to_).contains(kUnbatched);
    operands[0].accumulator->Add(
        sums_whole
            ? MoveOrSumBatch(axis_, cotangents[0], TangentDim(element_, to_),
                             kUnbatched)
            : MoveDerivative(CotangentOf(element_), cotangents[0], to_, from_));
  }

  // Nothing says what two specs mean when one is applied inside the other.
  Batch Vmap(const NamedAxis& axis, const Batch& operands) const override {
    return MapSequentially(*this, axis, operands);
  }

 private:
  Array MovePart(const Array& x, const BatchDim& from,
                 const BatchDim& to) const {
    if (from == to) return x;
    if (x.dtype() == DType::kFloat0)
      return Zeros(
          x.type().WithoutBatch(from, axis_.size).WithBatch(to, axis_.size));
    return MoveOrSumBatch(axis_, x, from, to);
  }

  Array MoveDerivative(const Type& element, const Array& x,
                       const BatchDim& from, const BatchDim& to) const {
    if (element.composite())
      return BindRebatch(element, x, axis_.size, from, to);
    return MovePart(x, TangentDim(element_, from), TangentDim(element_, to));
  }

  Type element_;
  NamedAxis axis_;
  BatchDim from_;
  BatchDim to_;
};

}  // namespace

Array BindRebatch(const Type& element, const Array& batch, int64_t size,
                  const BatchDim& from, const BatchDim& to) {
  if (from == to) return batch;
  return Bind(*MakeRc<Rebatch>(element, size, from, to), {batch})[0];
}

}  // namespace tracespec

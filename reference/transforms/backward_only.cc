#include "reference/transforms/backward_only.h"

#include "reference/core/error.h"
#include "reference/core/format.h"
#include "reference/primitives/helpers.h"
#include "reference/primitives/lax.h"
#include "reference/transforms/batch_trace.h"
#include "reference/transforms/masks.h"

namespace tracespec {
namespace {

// Every result has the batch in front, since the backward rule may treat each
// element differently even where the function does not.
class Mapped final : public BackwardOnlyPrimitive {
 public:
  Mapped(const Primitive& inner, Types results, NamedAxis axis, BatchDims dims)
      : BackwardOnlyPrimitive(std::string(inner.name()), std::move(results)),
        inner_(&inner),
        axis_(std::move(axis)),
        dims_(std::move(dims)) {}

  void Transpose(ArraySpan cotangents,
                 Span<TransposeOperand> operands) const override {
    BatchTrace trace(TraceLabel{"vmap"}, axis_);
    Types types;
    std::vector<ValueAccumulator> totals;
    types.reserve(operands.size());
    totals.reserve(operands.size());
    TransposeOperands elements;
    for (size_t i = 0; i < operands.size(); ++i) {
      types.push_back(dims_[i] == kUnbatched
                          ? operands[i].type()
                          : operands[i].type()->WithoutAxis(dims_[i]));
      totals.emplace_back(types[i]);
      const bool is_summed = LinearMask(operands.subspan(i, 1))[0];
      elements.push_back(
          is_summed ? TransposeOperand{.accumulator = &totals[i]}
                    : TransposeOperand{trace.Wrap(
                          KnownValues(operands.subspan(i, 1))[0], dims_[i])});
    }
    trace.Run([&] {
      inner_->Transpose(trace.Wrap(cotangents, BatchDims(cotangents.size(), 0)),
                        elements);
    });

    for (size_t i = 0; i < operands.size(); ++i) {
      const auto [total, dim] = trace.Unwrap({totals[i].Take()});
      if (total[0].is_null()) continue;
      const Array moved =
          MoveBatch(axis_, total[0], dim[0], std::max<BatchDim>(dims_[i], 0));
      operands[i].accumulator->Add(
          dims_[i] == kUnbatched ? lax::reduce_sum(moved, {0}) : moved);
    }
  }

  void VisitChildren(ChildVisitor& visit) const override { visit(inner_); }

 private:
  Rc<const Primitive> inner_;
  NamedAxis axis_;
  BatchDims dims_;
};

}  // namespace

Batch BackwardOnlyPrimitive::Vmap(const NamedAxis& axis,
                                  const Batch& operands) const {
  Types results;
  for (const Type& type : results_)
    results.push_back(type->WithAxis(0, axis.size));
  return {Bind(*MakeRc<Mapped>(*this, results, axis, operands.dims),
               operands.values),
          BatchDims(results.size(), 0)};
}

void BackwardOnlyPrimitive::RejectForward() const {
  Reject(
      Rule::kCustomVjpForwardMode,
      Format("a tangent is pushed through `{}`, which has only a backward rule",
             name_));
}

}  // namespace tracespec

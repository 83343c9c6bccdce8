#include "reference/higher_order/backward_only.h"

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/higher_order/backward_logs.h"
#include "reference/interpreters/masks.h"
#include "reference/interpreters/vmap.h"
#include "reference/primitives/helpers.h"

namespace tracespec {
namespace {

// Every result has a batch, since the backward rule may treat each
// element differently even where the function does not.
class Mapped final : public BackwardOnlyPrimitive {
 public:
  Mapped(const Primitive& inner, Types results, NamedAxis axis, BatchDims dims,
         BatchDims result_dims)
      : BackwardOnlyPrimitive(std::string(inner.name()), std::move(results)),
        inner_(&inner),
        axis_(std::move(axis)),
        dims_(std::move(dims)),
        result_dims_(std::move(result_dims)) {}

  void Transpose(ArraySpan cotangents,
                 Span<TransposeOperand> operands) const override {
    BatchTrace trace(TraceLabel{"vmap"}, axis_);
    Types types;
    std::vector<ValueAccumulator> totals;
    types.reserve(operands.size());
    totals.reserve(operands.size());
    TransposeOperands elements;
    for (size_t i = 0; i < operands.size(); ++i) {
      types.push_back(operands[i].type().WithoutBatch(dims_[i], axis_.size));
      totals.emplace_back(types[i]);
      const bool is_summed = LinearMask(operands.subspan(i, 1))[0];
      elements.push_back(
          is_summed ? TransposeOperand{.accumulator = &totals[i]}
                    : TransposeOperand{trace.Wrap(
                          KnownValues(operands.subspan(i, 1))[0], dims_[i])});
    }
    Arrays logged;
    const TreeDef logs = trace.Run([&] {
      const LogScope scope;
      inner_->Transpose(trace.Wrap(cotangents, result_dims_), elements);
      return scope.Flatten(logged);
    });
    LogScope::Add(logs.Unflatten(BatchInFront(axis_, trace.Unwrap(logged))));

    for (size_t i = 0; i < operands.size(); ++i) {
      const auto [total, dim] = trace.Unwrap({totals[i].Take()});
      if (total[0].is_null()) continue;
      operands[i].accumulator->Add(
          MoveOrSumBatch(axis_, total[0], dim[0], dims_[i]));
    }
  }

  void VisitChildren(ChildVisitor& visit) const override { visit(inner_); }

 private:
  Rc<const Primitive> inner_;
  NamedAxis axis_;
  BatchDims dims_;
  BatchDims result_dims_;
};

}  // namespace

Batch BackwardOnlyPrimitive::Vmap(const NamedAxis& axis,
                                  const Batch& operands) const {
  // A composite result is taken to have its batch where composite operands do.
  const auto spec = std::ranges::find_if(
      operands.dims, [](const BatchDim& dim) { return !!dim.spec(); });
  Types results;
  BatchDims dims;
  for (const Type& type : results_) {
    dims.push_back(type.composite() && spec != operands.dims.end()
                       ? *spec
                       : type.LeadingDim());
    results.push_back(type.WithBatch(dims.back(), axis.size));
  }
  return {Bind(*MakeRc<Mapped>(*this, results, axis, operands.dims, dims),
               operands.values),
          dims};
}

void BackwardOnlyPrimitive::RejectForward() const {
  Reject(
      Rule::kCustomVjpForwardMode,
      Format("a tangent is pushed through `{}`, which has only a backward rule",
             name_));
}

}  // namespace tracespec

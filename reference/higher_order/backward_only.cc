#include "reference/higher_order/backward_only.h"

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/higher_order/backward_logs.h"
#include "reference/interpreters/masks.h"
#include "reference/interpreters/repeated_batch.h"
#include "reference/interpreters/vmap.h"
#include "reference/primitives/helpers.h"
#include "reference/primitives/lax.h"

namespace tracespec {
namespace {

// A batch along `dim` in which all but the first element are zero.
Array OnFirstElement(const Array& x, const NamedAxis& axis, int64_t dim) {
  Shape one = x.shape(), all = x.shape();
  one.insert(dim, 1);
  all.insert(dim, axis.size);
  return lax::pad(lax::reshape(x, one),
                  {all, Shape(all.size(), 0), Shape(all.size(), 1)});
}

// Every result has a batch, since the backward rule may treat each
// element differently even where the function does not.
class Mapped final : public BackwardOnlyPrimitive {
 public:
  Mapped(const BackwardOnlyPrimitive& inner, Types results, NamedAxis axis,
         BatchDims dims, BatchDims result_dims)
      : BackwardOnlyPrimitive(std::string(inner.name()), std::move(results)),
        inner_(&inner),
        axis_(std::move(axis)),
        dims_(std::move(dims)),
        result_dims_(std::move(result_dims)) {}

  Sharing sharing() const override { return inner_->sharing(); }
  bool insists_on_refs() const override { return inner_->insists_on_refs(); }

  void Transpose(ArraySpan cotangents,
                 Span<TransposeOperand> operands) const override {
    const Batch given = Shared(cotangents);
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
      if (is_summed && insists_on_refs() &&
          operands[i].accumulator->destination() == Destination::kRef)
        Reject(
            Rule::kCustomVjpRefAccumUnderVmap,
            Format(
                "the gradient of a {} argument of `{}` is to be added to a ref",
                operands[i].type().ToString(), name()));
      elements.push_back(
          is_summed ? TransposeOperand{.accumulator = &totals[i]}
                    : TransposeOperand{trace.Wrap(
                          KnownValues(operands.subspan(i, 1))[0], dims_[i])});
    }
    Arrays logged;
    const TreeDef logs = trace.Run([&] {
      const LogScope scope;
      inner_->Transpose(trace.Wrap(given.values, given.dims), elements);
      return scope.Flatten(logged);
    });
    LogScope::Add(logs.Unflatten(BatchInFront(axis_, trace.Unwrap(logged))));

    for (size_t i = 0; i < operands.size(); ++i) {
      const auto [total, dim] = trace.Unwrap({totals[i].Take()});
      if (total[0].is_null()) continue;
      const bool is_shared =
          given.dims != result_dims_ && AllRepeatedOrUnbatched({dims_[i]});
      operands[i].accumulator->Add(
          is_shared ? CountedOnce(total[0], dim[0], dims_[i])
                    : MoveOrSumBatch(axis_, total[0], dim[0], dims_[i]));
    }
  }

  void VisitChildren(ChildVisitor& visit) const override { visit(inner_); }

 private:
  // The cotangents as the rule gets them.
  Batch Shared(ArraySpan cotangents) const {
    Batch given = {Arrays(cotangents), result_dims_};
    if (sharing() == Sharing::kEachElement || axis_.size == 0) return given;
    for (size_t i = 0; i < cotangents.size(); ++i) {
      if (cotangents[i].is_null() || !AllRepeatedOrUnbatched({dims_[i]}) ||
          result_dims_[i].spec() || !HasTangent(cotangents[i].type()))
        continue;
      given.values[i] =
          MoveOrSumBatch(axis_, cotangents[i], result_dims_[i], kUnbatched);
      if (sharing() == Sharing::kWhole) {
        given.dims[i] = kUnbatched;
      } else {
        given.values[i] =
            OnFirstElement(given.values[i], axis_, result_dims_[i]);
      }
    }
    return given;
  }

  // The cotangent of an operand with no batch, from a rule that got a whole
  // one.
  Array CountedOnce(const Array& total, const BatchDim& from,
                    const BatchDim& to) const {
    if (from != kUnbatched)
      Reject(Rule::kCustomVjpSharedCotangent,
             Format("a result of `{}` is the same for all {} elements of the "
                    "batch, and so is a {} argument, but the backward rule's "
                    "cotangent for that argument is not",
                    name(), axis_.size, UnbatchedType(total, from).ToString()));
    return to == kUnbatched ? total : OnFirstElement(total, axis_, to);
  }

  Rc<const BackwardOnlyPrimitive> inner_;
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

#include "reference/hijax/batched_hiprim.h"

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/hijax/checks.h"
#include "reference/interpreters/masks.h"
#include "reference/interpreters/repeated_batch.h"
#include "reference/interpreters/vmap.h"
#include "reference/numpy/math.h"
#include "reference/primitives/helpers.h"

namespace tracespec {
namespace {

// Null for a Zero.
Arrays ArraysOrNulls(const Tree& tree) {
  Arrays arrays;
  for (const Tree& leaf : Leaves(tree)) arrays.push_back(leaf.ToArrayOrNull());
  return arrays;
}

// A type is asked for its tangent only if it has been given one.
BatchDims DimsOfTangents(const Layout& elements, BatchDims dims,
                         ArraySpan tangents) {
  for (size_t i = 0; i < dims.size(); ++i) {
    if (!tangents[i].is_null())
      dims[i] = TangentDim(elements.types[i], dims[i]);
  }
  return dims;
}

// Residuals leave the vmap with the batch wherever it is, and say where.
Tree PackResiduals(const BatchTrace& trace, const Tree& residuals) {
  Arrays arrays;
  const ArrayHoles holes(residuals, arrays);
  const Batch batch = trace.Unwrap(arrays);
  std::vector<Tree> dims;
  for (const BatchDim& dim : batch.dims) dims.push_back(DimToTree(dim));
  return Tree::Tuple({holes.Fill(batch.values), Tree::Tuple(std::move(dims))});
}

Tree UnpackResiduals(const BatchTrace& trace, const Tree& packed) {
  Arrays arrays;
  const ArrayHoles holes(packed[0], arrays);
  for (size_t i = 0; i < arrays.size(); ++i)
    arrays[i] = trace.Wrap(arrays[i], DimFromTree(packed[1][i]));
  return holes.Fill(arrays);
}

class BatchedHiPrim final : public HiPrim {
 public:
  BatchedHiPrim(const HiPrim& prim, const NamedAxis& axis,
                const BatchDims& dims, const BatchDims& result_dims)
      : HiPrim(prim.name(), BatchedTypes(prim.inputs(), axis, dims),
               BatchedTypes(prim.outputs(), axis, result_dims)),
        prim_(&prim),
        axis_(axis),
        dims_(dims),
        result_dims_(result_dims) {}

  Tree expand(const Tree& args) const override {
    BatchTrace trace = Start();
    return Result(trace, "expand",
                  trace.Run([&] { return prim_->expand(Args(trace, args)); }));
  }

  Dual jvp(const Tree& args, const Tree& tangents) const override {
    BatchTrace trace = Start();
    const Dual dual = trace.Run([&] {
      return prim_->jvp(Args(trace, args), Tangents(trace, tangents));
    });
    return {Result(trace, "jvp", dual.primal),
            ResultTangent(trace, "jvp", dual.tangent)};
  }

  Forward lin(const Tree& nonzero, const Tree& args) const override {
    return MapForward(&HiPrim::lin, "lin", nonzero, args);
  }

  Tree linearized(const Tree& residuals, const Tree& structured,
                  const Tree& tangents) const override {
    BatchTrace trace = Start();
    return ResultTangent(trace, "linearized", trace.Run([&] {
      const Tree unpacked = structured.is_none()
                                ? structured
                                : UnpackResiduals(trace, structured);
      return prim_->linearized(UnpackResiduals(trace, residuals), unpacked,
                               Tangents(trace, tangents));
    }));
  }

  Forward vjp_fwd(const Tree& nonzero, const Tree& args) const override {
    return MapForward(&HiPrim::vjp_fwd, "vjp_fwd", nonzero, args);
  }

  // The cotangent of an unbatched argument is the sum over the batch.
  Logged vjp_bwd_retval_logs(const Tree& residuals,
                             const Tree& cotangent) const override {
    const bool has_batch = AnyBatched(dims_) || AnyBatched(result_dims_);
    const Arrays given = ArraysOrNulls(cotangent);
    BatchTrace trace = Start();
    const Logged returned = trace.Run([&] {
      return prim_->vjp_bwd_retval_logs(
          UnpackResiduals(trace, residuals),
          prim_->outputs().CotangentTree(trace.Wrap(
              given, DimsOfTangents(prim_->outputs(), result_dims_, given))));
    });
    Arrays cotangents;
    for (const Tree& leaf : ReturnedCotangents(*prim_, returned.cotangents)) {
      const size_t i = cotangents.size();
      const Batch own = trace.Unwrap({HasTangent(inputs().types[i])
                                          ? CheckedCotangent(*prim_, i, leaf)
                                          : Array()});
      if (own.values[0].is_null() ||
          (!has_batch && own.dims[0] == kUnbatched)) {
        cotangents.push_back(own.values[0]);
      } else {
        cotangents.push_back(
            MoveOrSumBatch(axis_, own.values[0], own.dims[0],
                           TangentDim(prim_->inputs().types[i], dims_[i])));
      }
    }
    const Batch logs = trace.Unwrap(ArraysOf(returned.logs));
    return {inputs().CotangentTree(cotangents),
            TreeDef(returned.logs).Unflatten(BatchInFront(axis_, logs))};
  }

  // Asks the original, for which this primitive's own batch axis is not there.
  Tree batch_dim_rule(const NamedAxis& axis, const Tree& dims) const override {
    BatchDims outer = DimsFromTree(*this, inputs(), dims);
    const auto lies_before = [](const BatchDim& own, const BatchDim& other) {
      return !own.spec() && !other.spec() && own != kUnbatched && own < other;
    };
    for (size_t i = 0; i < outer.size(); ++i) {
      if (lies_before(dims_[i], outer[i])) outer[i] = outer[i] - 1;
    }
    return prim_->batch_dim_rule(axis, DimsToTree(inputs(), outer));
  }

  std::string ParamsToString() const override { return "mapped"; }
  bool overrides_vjp_bwd() const override { return prim_->overrides_vjp_bwd(); }
  bool HasEffects() const override { return prim_->HasEffects(); }
  std::string_view declared_effect() const override {
    return prim_->declared_effect();
  }

  void VisitChildren(ChildVisitor& visit) const override {
    HiPrim::VisitChildren(visit);
    visit(prim_);
  }

 private:
  BatchTrace Start() const { return {TraceLabel{"vmap"}, axis_}; }

  Tree Args(const BatchTrace& trace, const Tree& args) const {
    return inputs().structure.Unflatten(trace.Wrap(ArraysOrNulls(args), dims_));
  }

  Tree Tangents(const BatchTrace& trace, const Tree& tangents) const {
    const Arrays arrays = ArraysOrNulls(tangents);
    return prim_->inputs().TangentTree(
        trace.Wrap(arrays, DimsOfTangents(prim_->inputs(), dims_, arrays)));
  }

  Arrays MoveResults(const BatchTrace& trace, std::string_view method,
                     ArraySpan values, const BatchDims& to) const {
    auto [moved, dims] = trace.Unwrap(values);
    for (size_t i = 0; i < moved.size(); ++i) {
      const bool differs = dims[i] != kUnbatched && !dims[i].is_repeated();
      if (dims[i].is_repeated() && to[i] == kUnbatched) {
        moved[i] = WithoutRepeats(moved[i], std::exchange(dims[i], kUnbatched));
      }
      if (differs && (to[i] == kUnbatched || to[i].is_repeated())) {
        throw ValueError(
            Format("`{0}.batch_dim_rule` says that a result has no batch, but "
                   "what `{0}.{1}` returns for it has",
                   name(), method));
      }
      if (!moved[i].is_null())
        moved[i] = MoveBatch(axis_, moved[i], dims[i], to[i]);
    }
    return moved;
  }

  Tree Result(const BatchTrace& trace, std::string_view method,
              const Tree& result) const {
    return outputs().structure.Unflatten(MoveResults(
        trace, method, CheckedResult(*prim_, method, result), result_dims_));
  }

  Tree ResultTangent(const BatchTrace& trace, std::string_view method,
                     const Tree& tangent) const {
    const Arrays arrays = CheckedTangents(*prim_, method, tangent);
    return outputs().TangentTree(
        MoveResults(trace, method, arrays,
                    DimsOfTangents(prim_->outputs(), result_dims_, arrays)));
  }

  Forward MapForward(decltype(&HiPrim::lin) rule, std::string_view method,
                     const Tree& nonzero, const Tree& args) const {
    BatchTrace trace = Start();
    Forward forward =
        trace.Run([&] { return (*prim_.*rule)(nonzero, Args(trace, args)); });
    forward.result = Result(trace, method, forward.result);
    forward.residuals = PackResiduals(trace, forward.residuals);
    if (!forward.structured_residuals.is_none())
      forward.structured_residuals =
          PackResiduals(trace, forward.structured_residuals);
    return forward;
  }

  Rc<const HiPrim> prim_;
  NamedAxis axis_;
  BatchDims dims_;
  BatchDims result_dims_;
};

}  // namespace

Tree BatchedTypes(const Layout& layout, const NamedAxis& axis,
                  const BatchDims& dims) {
  return layout.structure.Build(
      [&](size_t i) { return layout.types[i].WithBatch(dims[i], axis.size); });
}

Rc<const HiPrim> MapHiPrim(const HiPrim& prim, const NamedAxis& axis,
                           const BatchDims& dims,
                           const BatchDims& result_dims) {
  return MakeRc<BatchedHiPrim>(prim, axis, dims, result_dims);
}

}  // namespace tracespec

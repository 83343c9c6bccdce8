// A Jacobian is jvp or vjp, mapped over the rows of an identity matrix.

#include "reference/core/error.h"
#include "reference/core/format.h"
#include "reference/numpy/creation.h"
#include "reference/numpy/promotion.h"
#include "reference/primitives/helpers.h"
#include "reference/primitives/lax.h"
#include "reference/transforms/batch_trace.h"
#include "reference/transforms/derivative.h"
#include "reference/transforms/linear.h"

namespace tracespec {
namespace {

// The elements of some arrays, numbered one array after another.
class Basis {
 public:
  explicit Basis(Arrays arrays) : arrays_(std::move(arrays)) {
    for (const Array& array : arrays_)
      starts_.push_back(starts_.back() + array.size());
  }

  NamedAxis axis() const { return {"", starts_.back()}; }

  // Row i of the batch is 1 at element i, and 0 elsewhere.
  Batch UnitVectors() const {
    Batch units = {{}, BatchDims(arrays_.size(), 0)};
    for (size_t i = 0; i < arrays_.size(); ++i) {
      const Array rows =
          eye(axis().size, arrays_[i].size(), -starts_[i], arrays_[i].dtype());
      units.values.push_back(
          lax::reshape(rows, Concat({axis().size}, arrays_[i].shape())));
    }
    return units;
  }

  // The rows of `batch` that belong to array i, with its shape at axis `dim`.
  Array Block(const Array& batch, int64_t dim, size_t i) const {
    const Span<int64_t> shape = batch.shape();
    const Shape block = Concat(Concat(shape.first(dim), arrays_[i].shape()),
                               shape.subspan(dim + 1));
    return lax::reshape(
        lax::slice_in_dim(batch, starts_[i], starts_[i + 1], dim), block);
  }

 private:
  Arrays arrays_;
  Shape starts_ = {0};
};

Arrays ArraysOf(const Tree& tree) {
  Arrays arrays;
  for (const Tree& leaf : Leaves(tree)) arrays.push_back(leaf.array());
  return arrays;
}

class Jacobian : public Derivative {
 protected:
  using Derivative::Derivative;

  // `block(i, j)` is the derivative of result leaf i by argument leaf j.
  Tree Assemble(const FlatCall& call, const Tree& result,
                const std::function<Array(size_t, size_t)>& block) const {
    std::vector<Tree> chosen;
    for (const int64_t position : call.chosen())
      chosen.push_back(call.arguments()[position]);
    const TreeDef inputs(ShapedLikeArgnums(Tree::Tuple(std::move(chosen))));
    return TreeDef(result).Build([&](size_t i) {
      return inputs.Build([&](size_t j) { return block(i, j); });
    });
  }
};

class ForwardJacobian final : public Jacobian {
 public:
  ForwardJacobian(Function f, GradOptions options)
      : Jacobian("jacfwd", std::move(f), std::move(options)) {}

  Tree Call(const Arguments& arguments) const override {
    const FlatCall call = Flatten(arguments, Rule::kJacfwdArgnumsOutOfRange);
    const bool holomorphic = options().holomorphic;
    RequireInputs(call, holomorphic ? IsComplex : IsFloating,
                  holomorphic ? Rule::kJacfwdHolomorphicRealInput
                              : Rule::kJacfwdInputNotReal);
    const Basis basis(call.leaves());
    Batch units = basis.UnitVectors();
    for (size_t i = 0; i < units.values.size(); ++i)
      units.values[i] =
          WithWeaknessOf(call.leaves()[i].type(), units.values[i]);
    JvpResult pushed;
    const Batch columns =
        BatchFunction(basis.axis(), units, [&](ArraySpan tangents) {
          pushed = Jvp(transform(), call, tangents, options().has_aux);
          return ArraysOf(pushed.tangent);
        });
    if (holomorphic)
      RequireResults(pushed.value, IsComplex,
                     Rule::kJacfwdHolomorphicRealOutput);
    return WithAux(
        Assemble(call, pushed.value,
                 [&](size_t i, size_t j) {
                   const int64_t last =
                       UnbatchedType(columns.values[i], columns.dims[i]).ndim();
                   return basis.Block(MoveBatch(basis.axis(), columns.values[i],
                                                columns.dims[i], last),
                                      last, j);
                 }),
        pushed.aux);
  }
};

class ReverseJacobian final : public Jacobian {
 public:
  ReverseJacobian(Function f, GradOptions options)
      : Jacobian("jacrev", std::move(f), std::move(options)) {}

  Tree Call(const Arguments& arguments) const override {
    const FlatCall call = Flatten(arguments, Rule::kJacfwdArgnumsOutOfRange);
    const bool holomorphic = options().holomorphic;
    if (holomorphic)
      RequireInputs(call, IsComplex, Rule::kGradHolomorphicRealInput);
    if (!options().allow_int)
      RequireInputs(call, IsInexact, Rule::kJacrevIntegerInput);
    const ValueAndMap pulled = Vjp(transform(), call, options().has_aux);
    RequireResults(pulled.value, holomorphic ? IsComplex : IsFloating,
                   holomorphic ? Rule::kGradHolomorphicRealOutput
                               : Rule::kJacrevOutputNotReal);
    const Basis basis(ArraysOf(pulled.value));
    const Arrays rows = BatchInFront(
        basis.axis(),
        BatchFunction(
            basis.axis(), basis.UnitVectors(), [&](ArraySpan cotangents) {
              return ArraysOf(
                  pulled.map({{TreeDef(pulled.value).Unflatten(cotangents)}}));
            }));
    return WithAux(Assemble(call, pulled.value,
                            [&](size_t i, size_t j) {
                              const Array block = basis.Block(rows[j], 0, i);
                              // As in JAX, an integer argument gets zeros of
                              // its own dtype.
                              return block.dtype() == DType::kFloat0
                                         ? zeros(block.shape(),
                                                 call.leaves()[j].dtype())
                                         : block;
                            }),
                   pulled.aux);
  }
};

}  // namespace

Function Jacfwd(Function f, GradOptions options) {
  return Function(MakeRc<ForwardJacobian>(std::move(f), std::move(options)));
}

Function Jacrev(Function f, GradOptions options) {
  return Function(MakeRc<ReverseJacobian>(std::move(f), std::move(options)));
}

Function Hessian(Function f, GradOptions options) {
  return Jacfwd(Jacrev(std::move(f), options), options);
}

}  // namespace tracespec

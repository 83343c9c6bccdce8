// A Jacobian is jvp or vjp, mapped over the rows of an identity matrix.

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/core/composite_type.h"
#include "reference/interpreters/lowering.h"
#include "reference/interpreters/masks.h"
#include "reference/interpreters/repeated_batch.h"
#include "reference/interpreters/vmap.h"
#include "reference/numpy/creation.h"
#include "reference/numpy/promotion.h"
#include "reference/primitives/helpers.h"
#include "reference/primitives/lax.h"
#include "reference/primitives/sharding.h"
#include "reference/transforms/derivative.h"
#include "reference/transforms/jvp.h"
#include "reference/transforms/linearize.h"
#include "reference/transforms/unit_vectors.h"

namespace tracespec {
namespace {

// The elements of some arrays, numbered one array after another.
class Basis {
 public:
  explicit Basis(Types types) : types_(std::move(types)) {
    for (const Type& type : types_)
      starts_.push_back(starts_.back() + type.size());
  }

  NamedAxis axis() const { return {"", starts_.back()}; }

  // Row i of the batch is 1 at element i, and 0 elsewhere.
  Batch UnitVectors() const {
    Batch units = {{}, BatchDims(types_.size(), 0)};
    for (size_t i = 0; i < types_.size(); ++i) {
      const Array rows =
          eye(axis().size, types_[i].size(), -starts_[i], types_[i].dtype());
      const Type batch = types_[i]->WithAxis(0, axis().size);
      units.values.push_back(
          Conformed(batch, lax::reshape(rows, batch.shape())));
    }
    return units;
  }

  // The rows of `batch` that belong to array i, with its shape at axis `dim`.
  Array Block(const Array& batch, int64_t dim, size_t i) const {
    const Span<int64_t> shape = batch.shape();
    const Shape block = Concat(Concat(shape.first(dim), types_[i].shape()),
                               shape.subspan(dim + 1));
    return lax::reshape(
        lax::PieceOfSplit(batch, starts_[i], starts_[i + 1], dim), block);
  }

 private:
  Types types_;
  Shape starts_ = {0};
};

// The types in which unit vectors for `values` lie.
Types UnitTypes(ArraySpan values, Type (*derivative)(const Type&)) {
  Types types = TypesOf(values);
  for (Type& type : types) {
    if (type.composite()) type = derivative(type);
  }
  return types;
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
    RequireInputs(call, IsNoKey, Rule::kGradKeyDtype);
    RequireInputs(call, holomorphic ? IsComplex : IsFloating,
                  holomorphic ? Rule::kJacfwdHolomorphicRealInput
                              : Rule::kJacfwdInputNotReal);
    const Types types = UnitTypes(
        call.leaves(), [](const Type& type) { return type->Tangent(); });
    JvpResult pushed;
    const FlatFunction push = [&](ArraySpan tangents) {
      pushed = Jvp(transform(), call, tangents, options().has_aux);
      pushed.value = Unbatched(pushed.value);
      pushed.aux = Unbatched(pushed.aux);
      return ArraysOf(pushed.tangent);
    };
    const std::vector<Arrays> blocks = Blocks(types, push);
    if (holomorphic)
      RequireResults(pushed.value, IsComplex,
                     Rule::kJacfwdHolomorphicRealOutput);
    return WithAux(Assemble(call, pushed.value,
                            [&](size_t i, size_t j) { return blocks[j][i]; }),
                   pushed.aux);
  }

 private:
  // All the unit vectors are pushed at once, and must give one value.
  Tree Unbatched(const Tree& result) const {
    const auto* trace = dynamic_cast<const BatchTrace*>(&CurrentTrace());
    if (!trace) return result;
    Arrays arrays;
    const ArrayHoles holes(result, arrays);
    auto [values, dims] = trace->Unwrap(arrays);
    if (!AllRepeatedOrUnbatched(dims)) {
      Reject(Rule::kVmapBatchedOutputUnmapped,
             Format("jacfwd maps over tangents, and a custom rule makes {} "
                    "depend on them",
                    function().DescribeResult()));
    }
    for (size_t i = 0; i < values.size(); ++i)
      values[i] = WithoutRepeats(values[i], dims[i]);
    return holes.Fill(values);
  }

  // For each argument, the derivative of each result, with the argument's axes
  // last.
  static std::vector<Arrays> Blocks(const Types& types,
                                    const FlatFunction& push) {
    if (AnyComposite(types)) return CompositeBlocks(types, push);
    const Basis basis(types);
    const Batch units = basis.UnitVectors();
    const auto [columns, dims] = BatchFunction(basis.axis(), units, push);
    if (AnyComposite(TypesOf(columns))) return CompositeBlocks(types, push);

    std::vector<Arrays> blocks(types.size());
    for (size_t i = 0; i < columns.size(); ++i) {
      const int64_t last = UnbatchedType(columns[i], dims[i]).ndim();
      const Array moved = MoveBatch(basis.axis(), columns[i], dims[i], last);
      for (size_t j = 0; j < types.size(); ++j)
        blocks[j].push_back(basis.Block(moved, last, j));
    }
    return blocks;
  }

  // A composite result has them first, where its batch rules put them.
  static std::vector<Arrays> CompositeBlocks(const Types& types,
                                             const FlatFunction& push) {
    std::vector<Arrays> blocks;
    for (size_t j = 0; j < types.size(); ++j) {
      const size_t rank = ShapeOfElements(types[j]).size();
      for (Array& block : blocks.emplace_back(MapUnitVectors(types, j, push))) {
        for (size_t moved = 0; moved < rank && block.type()->is_array();
             ++moved)
          block = MoveAxis(block, 0, block.ndim() - 1);
      }
    }
    return blocks;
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
    RequireInputs(call, IsNoFloat0, Rule::kGradInputNotNumeric);
    if (!options().allow_int)
      RequireInputs(call, IsInexact, Rule::kJacrevIntegerInput);
    const ValueAndMap pulled = Vjp(transform(), call, options().has_aux);
    RequireResults(pulled.value, IsNoKey, Rule::kGradKeyDtype);
    RequireResults(pulled.value, holomorphic ? IsComplex : IsFloating,
                   holomorphic ? Rule::kGradHolomorphicRealOutput
                               : Rule::kJacrevOutputNotReal);
    const Types types = UnitTypes(ArraysOf(pulled.value), CotangentOf);
    const FlatFunction pull = [&](ArraySpan cotangents) {
      return ArraysOf(
          pulled.map({{TreeDef(pulled.value).Unflatten(cotangents)}}));
    };
    if (AnyComposite(Joined(types, UnitTypes(call.leaves(), CotangentOf)))) {
      std::vector<Arrays> blocks;
      blocks.reserve(types.size());
      for (size_t i = 0; i < types.size(); ++i)
        blocks.push_back(MapUnitVectors(types, i, pull));
      return WithAux(Assemble(call, pulled.value,
                              [&](size_t i, size_t j) { return blocks[i][j]; }),
                     pulled.aux);
    }
    const Basis basis(types);
    const Arrays rows = BatchInFront(
        basis.axis(), BatchFunction(basis.axis(), basis.UnitVectors(), pull));
    return WithAux(
        Assemble(call, pulled.value,
                 [&](size_t i, size_t j) {
                   const Array block = basis.Block(rows[j], 0, i);
                   // As in JAX, an integer argument gets zeros of
                   // its own dtype.
                   return block.dtype() == DType::kFloat0
                              ? zeros(block.shape(), call.leaves()[j].dtype())
                              : WithWeaknessOf(call.leaves()[j].type(), block);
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

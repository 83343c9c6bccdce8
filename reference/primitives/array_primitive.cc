#include "reference/primitives/array_primitive.h"

#include <algorithm>
#include <cstring>

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/core/trace.h"
#include "reference/devices/backend.h"
#include "reference/primitives/sharding.h"
#include "reference/primitives/sharding_rules.h"

namespace tracespec {
namespace {

// Two handles side by side that own nothing. Counting copies of them would be a
// tenth of the cost of an operation.
class BorrowedPair {
 public:
  BorrowedPair(const Array& x, const Array& y) {
    std::memcpy(bytes_, static_cast<const void*>(&x), sizeof(Array));
    std::memcpy(bytes_ + sizeof(Array), static_cast<const void*>(&y),
                sizeof(Array));
  }

  ArraySpan span() const { return {reinterpret_cast<const Array*>(bytes_), 2}; }

 private:
  alignas(Array) std::byte bytes_[2 * sizeof(Array)];
};

bool AnySharded(ArraySpan values) {
  return std::ranges::any_of(
      values, [](const Array& x) { return x.type().is_sharded(); });
}

Arrays AllUnsplit(ArraySpan values) {
  Arrays whole;
  for (const Array& x : values) whole.push_back(lax::Unsplit(x));
  return whole;
}

}  // namespace

constexpr DTypeSet kAnyDType = {[](DType t) { return t != DType::kFloat0; },
                                "numbers or booleans"};
constexpr DTypeSet kNumeric = {
    [](DType t) { return IsInteger(t) || IsInexact(t); }, "numbers"};
constexpr DTypeSet kRealNumeric = {
    [](DType t) { return IsInteger(t) || IsFloating(t); }, "real numbers"};
constexpr DTypeSet kInexact = {IsInexact, "floating-point or complex numbers"};
constexpr DTypeSet kFloating = {IsFloating, "floating-point numbers"};
constexpr DTypeSet kComplex = {IsComplex, "complex numbers"};
constexpr DTypeSet kBitwise = {
    [](DType t) { return IsInteger(t) || t == DType::kBool; },
    "integers or booleans"};

Array ArrayPrimitive::operator()(ArraySpan operands) const {
  return std::move(Bind(*this, operands)[0]);
}

Array ArrayPrimitive::operator()(const Array& x, const Array& y) const {
  return (*this)(BorrowedPair(x, y).span());
}

Type ArrayPrimitive::ResultType(const OperandTypes& operands) const {
  Type type = TypeRule(operands);
  for (size_t i = 0; i < operands.size(); ++i) {
    if (operands[i].sharding()) return ShardedResult(*this, operands, type);
  }
  return type;
}

Types ArrayPrimitive::InferTypes(const OperandTypes& operands) const {
  Types results;
  results.push_back(ResultType(operands));
  return results;
}

Arrays ArrayPrimitive::Evaluate(ArraySpan operands) const {
  Arrays results;
  results.push_back(
      CurrentBackend().Run(operation_, operands, ResultType(operands)));
  return results;
}

// The rules know nothing of sharding: they see whole arrays, and what they
// return gets the sharding that the types call for.
Duals ArrayPrimitive::Jvp(ArraySpan primals, ArraySpan tangents) const {
  Duals duals = {Bind(*this, primals)};
  const Array& result = duals.primals[0];
  if (!IsInexact(result.dtype())) {
    duals.tangents.push_back(Array());
  } else if (AnySharded(primals)) {
    duals.tangents.push_back(WithShardingOf(
        result.type(), JvpRule(AllUnsplit(primals), lax::Unsplit(result),
                               AllUnsplit(tangents))));
  } else {
    duals.tangents.push_back(JvpRule(primals, result, tangents));
  }
  return duals;
}

void ArrayPrimitive::Transpose(ArraySpan cotangents,
                               Span<TransposeOperand> operands) const {
  const auto is_sharded = [](const TransposeOperand& operand) {
    return operand.type().is_sharded();
  };
  if (std::ranges::none_of(operands, is_sharded))
    return TransposeRule(cotangents[0], operands);
  TransposeOperands whole(operands);
  for (TransposeOperand& operand : whole)
    operand.value = lax::Unsplit(operand.value);
  TransposeRule(lax::Unsplit(cotangents[0]), whole);
}

Batch ArrayPrimitive::Vmap(const NamedAxis& axis, const Batch& operands) const {
  const auto& [values, dims] = operands;
  if (!AnySharded(values)) {
    auto [value, dim] = VmapRule(axis, operands);
    return {{std::move(value)}, {dim}};
  }
  Types elements;
  for (size_t i = 0; i < values.size(); ++i)
    elements.push_back(UnbatchedType(values[i], dims[i]));
  const auto [value, dim] = VmapRule(axis, {AllUnsplit(values), dims});
  return {
      {WithShardingOf(ResultType(elements).WithBatch(dim, axis.size), value)},
      {dim}};
}

Array ArrayPrimitive::JvpRule(ArraySpan, const Array&,
                              ArraySpan tangents) const {
  return (*this)(tangents);
}

void ArrayPrimitive::TransposeRule(const Array&, Span<TransposeOperand>) const {
  RejectNonlinear(name_);
}

void ArrayPrimitive::RejectDType(const Type& type,
                                 const DTypeSet& accepted) const {
  Reject(type.dtype() == DType::kFloat0 ? Rule::kArrayFloat0Arithmetic
                                        : Rule::kArrayLaxDtypeUnsupported,
         Format("`{}` takes {}, but was given {}", name_, accepted.description,
                type.ToString()));
}

void ArrayPrimitive::RequireOneDType(const OperandTypes& operands,
                                     size_t first) const {
  for (size_t i = first + 1; i < operands.size(); ++i) {
    if (operands[i].dtype() != operands[first].dtype()) {
      Reject(Rule::kArrayLaxDtypesDiffer,
             Format("`{}` was given {}", name_, operands.ToString()));
    }
  }
}

void ArrayPrimitive::RequireAxes(const Axes& axes, const Type& type) const {
  if (NormalizeAxes(axes, type.ndim()) != axes) {
    throw ValueError(Format("`{}` takes no negative axes, but was given {}",
                            name_, FormatTuple(axes)));
  }
}

void ArrayPrimitive::FailOperands(const OperandTypes& operands,
                                  std::string_view need) const {
  const std::string params = ParamsToString();
  throw TypeError(Format("`{}` needs {}, but was given {}{}", name_, need,
                         operands.ToString(),
                         params.empty() ? "" : " with " + params));
}

void ArrayPrimitive::RejectProductOfInputs() const {
  Reject(Rule::kLinearTransposeProductOfInputs,
         Format("both operands of `{}` depend on the linear input", name_));
}

bool AllWeak(const OperandTypes& operands, size_t first) {
  for (size_t i = first; i < operands.size(); ++i) {
    if (!operands[i].weak_type()) return false;
  }
  return true;
}

const Type& ElementwisePrimitive::LargestOperand(
    const OperandTypes& operands) const {
  const Type* largest = &operands[0];
  for (size_t i = 1; i < operands.size(); ++i) {
    if (largest->ndim() == 0) {
      largest = &operands[i];
    } else if (operands[i].ndim() != 0 &&
               operands[i].shape() != largest->shape()) {
      FailOperands(operands, "operands of one shape");
    }
  }
  return *largest;
}

void ElementwisePrimitive::Accumulate(const TransposeOperand& operand,
                                      const Array& cotangent) {
  if (!operand.is_linear()) return;
  const Shape& shape = operand.type().shape();
  if (operand.type().is(cotangent.type()) || shape == cotangent.shape())
    return operand.accumulator->Add(cotangent);
  Axes stretched;
  for (int64_t axis = 0; axis < cotangent.ndim(); ++axis) {
    if (shape.empty() || shape[axis] != cotangent.shape()[axis])
      stretched.push_back(axis);
  }
  operand.accumulator->Add(
      lax::reshape(lax::reduce_sum(cotangent, stretched), shape));
}

Batched ElementwisePrimitive::VmapRule(const NamedAxis& axis,
                                       const Batch& operands) const {
  const auto& [values, dims] = operands;
  // As in JAX, the batch stays where it is if all operands have it there.
  Shape shape;
  std::optional<int64_t> common;
  bool agree = true;
  for (size_t i = 0; i < values.size(); ++i) {
    if (values[i].ndim() == 0) continue;
    const Shape own = UnbatchedType(values[i], dims[i]).shape();
    agree &= !common || (dims[i] == *common && own == shape);
    common = dims[i];
    if (!own.empty()) shape = own;
  }
  const int64_t dim = agree ? *common : 0;
  shape.insert(dim, axis.size);

  Arrays aligned;
  for (size_t i = 0; i < values.size(); ++i) {
    if (values[i].ndim() == 0) {
      aligned.push_back(values[i]);
    } else if (values[i].ndim() == 1 && dims[i] == 0) {
      aligned.push_back(lax::broadcast_in_dim(values[i], shape, {dim}));
    } else {
      aligned.push_back(MoveBatch(axis, values[i], dims[i], dim));
    }
  }
  return {(*this)(aligned), dim};
}

}  // namespace tracespec

#include "reference/primitives/operation_primitive.h"

#include <algorithm>
#include <stdexcept>

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/primitives/sharding.h"

namespace tracespec {

OperationPrimitive::OperationPrimitive(Operation operation,
                                       std::string_view name)
    : operation_(std::move(operation)),
      name_(name.empty() ? operation_.info().name : name) {
  if (operation_.params.index() != operation_.info().params_index)
    throw std::logic_error(
        "an operation has other parameters than its row in operations.tsv");
}

Type OperationPrimitive::WithShardingRule(const OperandTypes& operands,
                                          const Type& result) const {
  return ShardedResult(name_, operands, result, [&](const Splits& splits) {
    return ShardingRule(splits);
  });
}

bool OperationPrimitive::AnySharded(ArraySpan values) {
  return std::ranges::any_of(
      values, [](const Array& x) { return x.type().is_sharded(); });
}

Arrays OperationPrimitive::AllUnsplit(ArraySpan values) {
  Arrays whole;
  for (const Array& x : values) whole.push_back(lax::Unsplit(x));
  return whole;
}

void OperationPrimitive::RejectDType(const Type& type) const {
  Reject(type.dtype() == DType::kFloat0 ? Rule::kArrayFloat0Arithmetic
         : type.dtype() == DType::kKey  ? Rule::kRandomKeyAsNumber
                                        : Rule::kArrayLaxDtypeUnsupported,
         Format("`{}` takes {}, but was given {}", name_,
                operation_.info().dtypes.description, type.ToString()));
}

void OperationPrimitive::RequireOneDType(const OperandTypes& operands,
                                         size_t first) const {
  for (size_t i = first + 1; i < operands.size(); ++i) {
    if (operands[i].dtype() != operands[first].dtype()) {
      Reject(Rule::kArrayLaxDtypesDiffer,
             Format("`{}` was given {}", name_, operands.ToString()));
    }
  }
}

void OperationPrimitive::RequireAxes(const Axes& axes, const Type& type) const {
  if (NormalizeAxes(axes, type.ndim()) != axes) {
    throw ValueError(Format("`{}` takes no negative axes, but was given {}",
                            name_, FormatTuple(axes)));
  }
}

void OperationPrimitive::FailOperands(const OperandTypes& operands,
                                      std::string_view need) const {
  const std::string params = ParamsToString();
  throw TypeError(Format("`{}` needs {}, but was given {}{}", name_, need,
                         operands.ToString(),
                         params.empty() ? "" : " with " + params));
}

void OperationPrimitive::RejectProductOfInputs() const {
  Reject(Rule::kLinearTransposeProductOfInputs,
         Format("both operands of `{}` depend on the linear input", name_));
}

bool AllWeak(const OperandTypes& operands, size_t first) {
  for (size_t i = first; i < operands.size(); ++i) {
    if (!operands[i].weak_type()) return false;
  }
  return true;
}

}  // namespace tracespec

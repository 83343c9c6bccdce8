#include "reference/control/host_call.h"

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/control/stages.h"
#include "reference/core/placement.h"
#include "reference/interpreters/tracing.h"
#include "reference/numpy/shaping.h"
#include "reference/primitives/helpers.h"
#include "reference/primitives/sharding.h"

namespace tracespec {

void HostCall::VisitChildren(ChildVisitor& visit) const {
  visit(callback.callable());
  for (size_t i = 0; i < arguments.size(); ++i)
    arguments[i].VisitChildren(visit);
}

Types DeclaredResults(const Function& callback, const Tree& result_types) {
  Types results;
  for (const Tree& leaf : Leaves(result_types)) {
    const Type type = leaf.As<Type>() ? *leaf.As<Type>() : leaf.array().type();
    if (type.dtype() != Canonical(type.dtype())) {
      Reject(Rule::kPureCallbackWideResultType,
             Format("{} is declared as {}",
                    callback.DescribeResult(
                        PathToLeaf(result_types, results.size())),
                    type.ToString()));
    }
    results.push_back(type.WithWeakType(false).WithSharding(nullptr));
  }
  return results;
}

Types HostPrimitive::InferTypes(const OperandTypes& operands) const {
  Types types = results_;
  for (Type& type : types) {
    for (size_t i = 0; i < operands.size(); ++i)
      type = DivergingWith(operands[i], type);
  }
  return types;
}

Tree HostPrimitive::CallHost(ArraySpan operands) const {
  Arguments arguments = call_->arguments;
  size_t next = 0;
  for (size_t i = 0; i < arguments.size(); ++i) {
    arguments[i] = MapLeaves(arguments[i], [&](const Tree& leaf) {
      return leaf.As<Array>() ? OnHost(WithoutLiteral(operands[next++])) : leaf;
    });
  }
  return call_->callback(arguments);
}

Arrays HostPrimitive::Evaluate(ArraySpan operands) const {
  const std::vector<Tree> leaves = Leaves(CallHost(operands));
  if (leaves.size() != results_.size()) {
    Reject(Rule::kPureCallbackResultDiffers,
           Format("`{}` returned {}, but {} declared", ParamsToString(),
                  CountOf(leaves.size(), "array"),
                  CountOf(results_.size(), "is", "are")));
  }
  Arrays results;
  for (const Tree& leaf : leaves) {
    const Type& declared = results_[results.size()];
    const Array array = leaf.ToArrayOrNull();
    if (array.is_null() || !array.buffer() || !declared.Matches(array.type())) {
      Reject(Rule::kPureCallbackResultDiffers,
             Format("in result {} of `{}`", results.size(), ParamsToString()) +
                 ExpectedAndGot(declared.ToString(),
                                leaf.ToArrayOrNull().is_null()
                                    ? leaf.Describe()
                                    : array.type().ToString()));
    }
    results.push_back(OnHost(array));
  }
  return AsDeclared(InferTypes(operands), results);
}

}  // namespace tracespec

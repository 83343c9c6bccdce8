#include "reference/custom/user_primitive.h"

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/core/concrete.h"
#include "reference/core/trace.h"
#include "reference/interpreters/masks.h"
#include "reference/primitives/helpers.h"

namespace tracespec {

namespace {

Trees AsTrees(ArraySpan arrays) { return {arrays.begin(), arrays.end()}; }

// Null for None or a Zero.
Array NonzeroArray(const Tree& leaf) {
  return leaf.is_none() || leaf.As<Zero>() ? Array() : leaf.array();
}

}  // namespace

Tree UserPrimitive::bind(ArraySpan operands, Keywords params) const {
  const Trees results =
      AsTrees(Bind(*MakeRc<UserEquation>(*this, std::move(params)), operands));
  return multiple_results ? Tree::List(results) : results[0];
}

void UserPrimitive::VisitChildren(ChildVisitor& visit) const {
  visit(owner.object());
  for (const Function* rule :
       {&impl, &abstract_eval, &lowering, &jvp, &transpose, &batch})
    visit(rule->callable());
}

std::string UserEquation::ParamsToString() const {
  return Join(
      params_,
      [](const auto& param) {
        return param.first + "=" + param.second.ToString();
      },
      " ");
}

Types UserEquation::InferTypes(const OperandTypes& operands) const {
  for (const auto& [keyword, value] : params_) {
    if (!value.Hash())
      Reject(Rule::kPrimitiveParamUnhashable,
             Format("`{}` of `{}` is {}", keyword, name(), value.Describe()));
  }
  Trees given(operands.size());
  for (size_t i = 0; i < operands.size(); ++i) given[i] = operands[i];
  const Tree returned =
      Run(rules_->abstract_eval, Rule::kPrimitiveNoAbstractEval, given);
  if (returned.is_sequence() != rules_->multiple_results)
    Reject(Rule::kPrimitiveResultCount,
           Format("the abstract rule of `{}` returned {}", name(),
                  returned.Describe()));
  Types types;
  for (const Tree& type : Results("abstract", returned)) {
    if (!type.As<Type>()) FailReturn("abstract", "types", type);
    types.push_back(*type.As<Type>());
  }
  return types;
}

Arrays UserEquation::Evaluate(ArraySpan operands) const {
  return ResultArrays(
      "impl", Run(rules_->impl, Rule::kPrimitiveNoImpl, AsTrees(operands)));
}

// The rest of the program was traced for the types of the abstract rule.
std::optional<Arrays> UserEquation::Lower(ArraySpan operands) const {
  Arrays results = ResultArrays(
      "lowering",
      Run(rules_->lowering, Rule::kPrimitiveNoLowering, AsTrees(operands)));
  const Types declared = InferTypes(operands);
  if (!std::ranges::equal(declared, TypesOf(results), &Type::Matches)) {
    throw ValueError(
        Format("the lowering of `{}` must return what its abstract rule says{}",
               name(),
               ExpectedAndGot(OperandTypes(declared).ToString(),
                              OperandTypes(results).ToString())));
  }
  for (size_t i = 0; i < results.size(); ++i)
    results[i] = WithWeaknessOf(declared[i], results[i]);
  return results;
}

Duals UserEquation::Jvp(ArraySpan primals, ArraySpan tangents) const {
  Trees symbolic = AsTrees(tangents);
  for (size_t i = 0; i < tangents.size(); ++i) {
    if (tangents[i].is_null()) symbolic[i] = Zero{primals[i].type()->Tangent()};
  }
  const Tree pair = Run(rules_->jvp, Rule::kPrimitiveNoJvp,
                        {Tree::Tuple(AsTrees(primals)), Tree::Tuple(symbolic)});
  RequirePair("jvp", pair);
  Duals duals = {ResultArrays("jvp", pair[0])};
  for (const Tree& tangent : Results("jvp", pair[1]))
    duals.tangents.push_back(NonzeroArray(tangent));
  if (duals.tangents.size() != duals.primals.size())
    FailReturn("jvp", "a tangent for each result", pair);
  return duals;
}

void UserEquation::Transpose(ArraySpan cotangents,
                             Span<TransposeOperand> operands) const {
  Types types;
  Trees arguments(1);
  for (const TransposeOperand& operand : operands) {
    types.push_back(operand.type());
    arguments.push_back(operand.is_linear()
                            ? Tree(Box(UndefinedPrimal{operand.type()}))
                            : operand.value);
  }
  Trees symbolic = AsTrees(cotangents);
  for (size_t i = 0; i < cotangents.size(); ++i) {
    if (cotangents[i].is_null()) symbolic[i] = Zero{InferTypes(types)[i]};
  }
  arguments[0] = rules_->multiple_results ? Tree::List(symbolic) : symbolic[0];
  const Tree returned =
      Run(rules_->transpose, Rule::kPrimitiveNoTranspose, arguments);
  if (!returned.is_sequence() || returned.size() != operands.size())
    FailReturn("transpose", "a cotangent or None for each operand", returned);
  for (size_t i = 0; i < operands.size(); ++i) {
    if (!operands[i].is_linear()) continue;
    const Array cotangent = NonzeroArray(returned[i]);
    if (!cotangent.is_null() &&
        !CotangentOf(types[i]).Matches(cotangent.type()))
      throw ValueError(Format(
          "the transpose rule of `{}` must return a cotangent like operand "
          "{}{}",
          name(), i,
          ExpectedAndGot(types[i].ToString(), cotangent.type().ToString())));
    operands[i].accumulator->Add(cotangent);
  }
}

Batch UserEquation::Vmap(const NamedAxis& axis, const Batch& operands) const {
  Trees dims;
  for (const BatchDim& dim : operands.dims)
    dims.push_back(dim == kUnbatched ? Tree()
                                     : Tree(Scalar(static_cast<int64_t>(dim))));
  const Tree pair =
      Run(rules_->batch, Rule::kPrimitiveNoBatchRule,
          {Opaque::String(axis.name), Tree(Scalar(axis.size)),
           Tree::Tuple(AsTrees(operands.values)), Tree::Tuple(dims)});
  RequirePair("batch", pair);
  Batch results = {ResultArrays("batch", pair[0])};
  const Trees result_dims = Results("batch", pair[1]);
  if (result_dims.size() != results.values.size())
    FailReturn("batch", "an axis or None for each result", pair);
  for (size_t i = 0; i < result_dims.size(); ++i) {
    const Array& value = results.values[i];
    if (!result_dims[i].is_none() && !result_dims[i].is_leaf())
      Reject(Rule::kHiprimBatchDimType,
             Format("the batch rule of `{}` returned {} for an axis", name(),
                    result_dims[i].Describe()));
    const int64_t dim =
        result_dims[i].is_none()
            ? kUnbatched
            : NormalizeAxis(ToIndex(result_dims[i].array()), value.ndim());
    if (dim != kUnbatched && value.shape()[dim] != axis.size)
      throw ValueError(
          Format("the batch rule of `{}` says that axis {} of a {} holds the "
                 "batch of {}",
                 name(), dim, value.type().ToString(), axis.size));
    results.dims.push_back(dim);
  }
  return results;
}

void UserEquation::VisitChildren(ChildVisitor& visit) const {
  visit(rules_);
  for (const auto& [keyword, value] : params_) value.VisitChildren(visit);
}

Tree UserEquation::Run(const Function& rule, Rule missing,
                       Trees arguments) const {
  if (!rule) Reject(missing, Format("the primitive is `{}`", name()));
  const DepthGuard depth;
  // A rule may replace itself.
  return Function(rule)({std::move(arguments), params_});
}

Trees UserEquation::Results(std::string_view rule, const Tree& returned) const {
  if (!rules_->multiple_results) return {returned};
  if (!returned.is_sequence())
    FailReturn(rule, "a sequence, since it has multiple_results", returned);
  return ChildrenOf(returned);
}

Arrays UserEquation::ResultArrays(std::string_view rule,
                                  const Tree& returned) const {
  Arrays arrays;
  for (const Tree& result : Results(rule, returned)) {
    arrays.push_back(result.ToArrayOrNull());
    if (arrays.back().is_null()) FailReturn(rule, "arrays", result);
  }
  return arrays;
}

void UserEquation::RequirePair(std::string_view rule,
                               const Tree& returned) const {
  if (!returned.is_sequence() || returned.size() != 2)
    FailReturn(rule, "a pair", returned);
}

void UserEquation::FailReturn(std::string_view rule, std::string_view wanted,
                              const Tree& returned) const {
  throw TypeError(Format("the {} rule of `{}` must return {}, but returned {}",
                         rule, name(), wanted, returned.Describe()));
}

}  // namespace tracespec

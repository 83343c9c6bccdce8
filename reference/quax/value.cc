#include "reference/quax/value.h"

#include <algorithm>
#include <exception>

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/interpreters/tracing.h"
#include "reference/tree/flatten.h"

namespace tracespec::quax {

const ValueClass* ClassOf(const Tree& tree) {
  return tree.node() ? tree.node()->node_class.As<ValueClass>() : nullptr;
}

bool ContainsValue(const Tree& tree) {
  return ClassOf(tree) || std::ranges::any_of(tree.children(), ContainsValue);
}

Type AvalOf(const Tree& operand) {
  const ValueClass* kind = ClassOf(operand);
  return kind ? kind->Aval(operand) : operand.array().type();
}

Types AvalsOf(const Trees& operands) {
  Types types;
  for (const Tree& operand : operands) types.push_back(AvalOf(operand));
  return types;
}

Array Materialise(const Tree& operand) {
  const ValueClass* kind = ClassOf(operand);
  return kind ? kind->Materialise(operand) : operand.array();
}

Array MaterialiseOrNull(const Tree& operand) {
  try {
    return Materialise(operand);
  } catch (const Unsupported&) {
    throw;
  } catch (const std::exception&) {
    return {};
  }
}

Array LabelledArray(const Tree& operand) {
  if (!ClassOf(operand)) return operand.array();
  if (operand.num_leaves() != 1) return {};
  Array leaf = Leaves(operand)[0].ToArrayOrNull();
  if (leaf.is_null() || !leaf.type().Matches(AvalOf(operand))) return {};
  StagingTrace probe({"materialise"}, StagingTrace::Stage::kEverything);
  const Array input = probe.Input(leaf.type());
  const Array result = probe.Run([&] {
    return MaterialiseOrNull(TreeDef(operand).Unflatten(ArraySpan{input}));
  });
  return result.is_null() || result.node() == input.node() ? leaf : Array();
}

Array Unlabelled(const Tree& operand) {
  const Array labelled = LabelledArray(operand);
  return labelled.is_null() ? Materialise(operand) : labelled;
}

void RejectAbstract(std::string_view class_name,
                    const std::vector<std::string>& methods) {
  Reject(
      Rule::kQuaxAbstractMethodMissing,
      Format("`{}` is instantiated, but does not define {}", class_name,
             Join(
                 methods,
                 [](const std::string& name) { return Format("`{}`", name); },
                 " or ")));
}

void RejectAssignment(std::string_view class_name, std::string_view field) {
  Reject(Rule::kQuaxFieldAssignment,
         Format("`{}` of a finished `{}` is assigned", field, class_name));
}

void RejectOperator(std::string_view description, const Tree& value) {
  Reject(Rule::kQuaxOperatorOutsideQuaxify,
         Format("{} is applied to {}", description, value.ToString()));
}

void RejectArrayFunction(std::string_view function, const Tree& value) {
  Reject(Rule::kQuaxArrayOpOutsideQuaxify,
         Format("`{}` was given {}", function, value.ToString()));
}

void RejectRuleParams(const RuleBody& rule, const Primitive& primitive,
                      std::string_view problem) {
  Reject(Rule::kQuaxRuleRejectsParams,
         Format("the rule `{}` for `{}` {}", rule.Repr(), primitive.name(),
                problem));
}

}  // namespace tracespec::quax

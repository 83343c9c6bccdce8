// A program's own primitives.

#include <map>

#include "python/native/define.h"
#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/custom/linear_call.h"
#include "reference/tracespec.h"

namespace tracespec::python {

namespace {

// It was made as a mutable object, and only the handle sees it as const.
UserPrimitive& RulesIn(nb::handle handle) {
  return const_cast<UserPrimitive&>(
      *ObjectIn<Carried<UserPrimitive>>(handle).object);
}

void SetRule(nb::handle handle, std::string which, Function rule) {
  static const std::map<std::string, Function UserPrimitive::*> kRules = {
      {"impl", &UserPrimitive::impl},
      {"abstract_eval", &UserPrimitive::abstract_eval},
      {"lowering", &UserPrimitive::lowering},
      {"jvp", &UserPrimitive::jvp},
      {"transpose", &UserPrimitive::transpose},
      {"batch", &UserPrimitive::batch},
      {"fancy_batch", &UserPrimitive::batch}};
  UserPrimitive& rules = RulesIn(handle);
  rules.*kRules.at(which) = std::move(rule);
  if (which.ends_with("batch")) rules.always_batches = which == "fancy_batch";
}

}  // namespace

void DefExtend(nb::module_& module) {
  Def(module, "make_primitive", [](nb::handle owner, std::string name) {
    const auto rules = MakeRc<UserPrimitive>(name);
    rules->owner = ToOpaque(owner);
    return Carry<UserPrimitive>(rules);
  });
  Def(module, "set_rule", SetRule);
  Def(
      module, "bind_own",
      [](nb::handle handle, bool multiple_results, nb::handle operands,
         nb::handle given) {
        Keywords params;
        for (const auto [name, value] : nb::cast<nb::dict>(given))
          params.emplace_back(ToText(name), ToUntouched(value));
        Arrays arrays;
        for (const nb::handle operand : operands) {
          const Tree given = ToTree(operand);
          if (given.ToArrayOrNull().is_null())
            Reject(Rule::kPrimitiveOperandNotArray,
                   Format("operand {} of `{}` is {}", arrays.size(),
                          RulesIn(handle).name, given.Describe()));
          const std::optional<Scalar> number = ToScalar(operand);
          arrays.push_back(number ? Literal(*number)
                                  : ToArray(operand, "bind"));
        }
        RulesIn(handle).multiple_results = multiple_results;
        return RulesIn(handle).bind(arrays, params);
      },
      "bind");
  Def(module, "linear_call", LinearCall);
  Def(module, "undefined_primal",
      [](Type type) { return MakeLeaf(Box(UndefinedPrimal{type})); });
  Def(module, "type_of_undefined", [](nb::handle x) {
    return ObjectIn<Boxed<UndefinedPrimal>>(x).value.type;
  });
}

}  // namespace tracespec::python

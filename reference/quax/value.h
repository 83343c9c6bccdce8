// Values: pytrees that stand for an array inside quaxify.

#ifndef REFERENCE_QUAX_VALUE_H_
#define REFERENCE_QUAX_VALUE_H_

#include <string>
#include <string_view>
#include <vector>

#include "reference/core/primitive.h"
#include "reference/tree/tree.h"

namespace tracespec::quax {

// What runs in a primitive's place.
class RuleBody : public OpaqueObject {
 public:
  // Each operand is an array or a Value, and so is the result. A primitive with
  // no operation() may have several results, and for it this is a sequence.
  virtual Tree Apply(const Primitive& primitive,
                     const Trees& operands) const = 0;

  std::string TypeName() const override { return "function"; }
};

struct Value;

// A Tree is a Value if its top node has such a class.
class ValueClass : public OpaqueObject {
 public:
  virtual Type Aval(const Tree& value) const = 0;
  virtual Array Materialise(const Tree& value) const = 0;
  // Null unless the class overrides the default rule.
  virtual Rc<const RuleBody> default_rule() const = 0;

  // Whether `other` is this class or derives from it.
  virtual bool Includes(const ValueClass& other) const = 0;
  // An object of the class, or of its nearest base that is written in C++.
  virtual const Value& prototype() const = 0;

  std::string TypeName() const override { return "type"; }
};

// Null if `tree` is not a Value.
const ValueClass* ClassOf(const Tree& tree);
// Whether a Value lies anywhere in it.
bool ContainsValue(const Tree& tree);

// An operand is a Value, or an array that stands for itself.
Type AvalOf(const Tree& operand);
Types AvalsOf(const Trees& operands);
Array Materialise(const Tree& operand);
// Null if the Value refuses.
Array MaterialiseOrNull(const Tree& operand);
// The one array in a Value that only labels it: materialising gives that very
// array, or is refused. Otherwise null. Only then can the array be taken for
// the Value, or be given the label, without changing what it means.
Array LabelledArray(const Tree& operand);
// The labelled array, or else the materialised one.
Array Unlabelled(const Tree& operand);

// For a language in which these mistakes can be made.
[[noreturn]] void RejectAbstract(std::string_view class_name,
                                 const std::vector<std::string>& methods);
[[noreturn]] void RejectAssignment(std::string_view class_name,
                                   std::string_view field);
[[noreturn]] void RejectOperator(std::string_view description,
                                 const Tree& value);
[[noreturn]] void RejectArrayFunction(std::string_view function,
                                      const Tree& value);
[[noreturn]] void RejectRuleParams(const RuleBody& rule,
                                   const Primitive& primitive,
                                   std::string_view problem);

}  // namespace tracespec::quax

#endif  // REFERENCE_QUAX_VALUE_H_

// A primitive that a program defines in JAX's older way: a name, and rules that
// are added one at a time. Unlike a HiPrim, it learns its types at each call.

#ifndef REFERENCE_CUSTOM_USER_PRIMITIVE_H_
#define REFERENCE_CUSTOM_USER_PRIMITIVE_H_

#include <string>
#include <utility>
#include <vector>

#include "reference/core/primitive.h"
#include "reference/tree/function.h"

namespace tracespec {

using Keywords = std::vector<std::pair<std::string, Tree>>;

// What a transpose rule gets for an operand in which the primitive is linear.
struct UndefinedPrimal {
  Type type;
};

// Each rule also gets the call's parameters as keywords. One that is needed but
// empty throws. A result is one value, or a sequence if there are several.
struct UserPrimitive final : Counted {
  explicit UserPrimitive(std::string name) : name(std::move(name)) {}

  Tree bind(ArraySpan operands, Keywords params = {}) const;
  void VisitChildren(ChildVisitor& visit) const override;

  std::string name;
  bool multiple_results = false;
  Opaque owner;  // What stands for it in a host language.

  Function impl;           // (operands...) -> result, on concrete values
  Function abstract_eval;  // (types...) -> type
  Function lowering;       // As impl, but traced when a program is compiled.
  // (primals, tangents) -> (result, tangent), where a tangent may be a Zero
  Function jvp;
  // (cotangent, operands...) -> a cotangent or None for each operand, where a
  // linear operand is a boxed UndefinedPrimal
  Function transpose;
  // (axis name, axis size, operands, dims) -> (result, dim), where the dim of
  // what has no batch is None
  Function batch;
  // Whether `batch` runs even if no operand has a batch, as a collective needs.
  bool always_batches = false;
};

// One use of it, with its parameters.
class UserEquation final : public Primitive {
 public:
  UserEquation(const UserPrimitive& rules, Keywords params)
      : rules_(&rules), params_(std::move(params)) {}

  const UserPrimitive& rules() const { return *rules_; }
  const Keywords& params() const { return params_; }

  std::string_view name() const override { return rules_->name; }
  std::string ParamsToString() const override;
  Types InferTypes(const OperandTypes& operands) const override;
  Arrays Evaluate(ArraySpan operands) const override;
  std::optional<Arrays> Lower(ArraySpan operands) const override;
  Duals Jvp(ArraySpan primals, ArraySpan tangents) const override;
  void Transpose(ArraySpan cotangents,
                 Span<TransposeOperand> operands) const override;
  Batch Vmap(const NamedAxis& axis, const Batch& operands) const override;
  bool DependsOnAxis(const AxisName&) const override {
    return rules_->always_batches;
  }
  void VisitChildren(ChildVisitor& visit) const override;

 private:
  Tree Run(const Function& rule, Rule missing, Trees arguments) const;
  Trees Results(std::string_view rule, const Tree& returned) const;
  Arrays ResultArrays(std::string_view rule, const Tree& returned) const;
  void RequirePair(std::string_view rule, const Tree& returned) const;
  [[noreturn]] void FailReturn(std::string_view rule, std::string_view wanted,
                               const Tree& returned) const;

  Rc<const UserPrimitive> rules_;
  Keywords params_;
};

}  // namespace tracespec

#endif  // REFERENCE_CUSTOM_USER_PRIMITIVE_H_

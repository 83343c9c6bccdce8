// What custom_jvp and custom_vjp share: a function whose arguments are bound to
// positions, some of which are not differentiated.

#ifndef REFERENCE_CUSTOM_CUSTOM_FUNCTION_H_
#define REFERENCE_CUSTOM_CUSTOM_FUNCTION_H_

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "reference/arguments/flat_call.h"
#include "reference/base/context.h"
#include "reference/core/custom_call.h"
#include "reference/hijax/hiprim.h"
#include "reference/jit/trace_cache.h"

namespace tracespec {

// The arguments that reach the rules as they are, with no tangent.
struct NondiffOptions {
  std::vector<int64_t> nondiff_argnums;
  std::vector<std::string> nondiff_argnames;
};

class CustomFunction : public TransformedFunction {
 public:
  bool IsStatic(size_t position, size_t num_positional) const final;
  bool IsStatic(std::string_view keyword) const final;

  using TransformedFunction::function;

 protected:
  CustomFunction(std::string_view transform, Function f,
                 const NondiffOptions& options);

  bool has_nondiff() const { return !nondiff_.empty(); }
  // The same call with only positional arguments. If there is none, `rule` is
  // broken.
  Arguments ToPositions(const Arguments& arguments, Rule rule) const;
  Positions Differentiable(const Arguments& positional) const;
  // Breaks `rule` if an argument that is not differentiated is a tracer.
  void RequireUntracedNondiff(const FlatCall& call, Rule rule) const;
  // Whether a flag that chooses the mode is on, for a call that is made now.
  bool IsInMode(bool Config::* flag) const {
    return (IsOn(Switch::kModeChosenAtCall) ? CurrentConfig() : made_with_).*
           flag;
  }

 private:
  Config made_with_ = CurrentConfig();
  std::vector<int64_t> nondiff_;
};

// A traced value in nondiff_argnums counts as a constant.
void StopGradients(const Positions& differentiable, Arguments& arguments);

// Binds `call`, whose body has been traced. The rule's primal result must agree
// with the body's, and both may capture tracers. The last `operands` are the
// body's.
Tree BindWithBody(const CustomCall& call, const StagedFunction& body,
                  ArraySpan operands);

Tree WithRealZeros(const Tree& tangents);

// The pytree that a custom function's flat results belong in.
struct TreeForm final : ResultForm {
  TreeForm(TreeDef structure, Types types)
      : structure(std::move(structure)), types(std::move(types)) {}
  static const TreeForm& Of(const ResultForm& form) {
    return static_cast<const TreeForm&>(form);
  }
  void VisitChildren(ChildVisitor& visit) const override {
    structure.skeleton().VisitChildren(visit);
  }

  TreeDef structure;
  Types types;
};

inline Tree Unflattened(const CallResults& results) {
  return TreeForm::Of(*results.form).structure.Unflatten(results.values);
}

// One call of a CustomFunction. Its operands are the differentiable leaves.
class UserCall : public CustomCall {
 public:
  Opaque function() const final { return owner_->function().opaque(); }
  CallResults Call(ArraySpan operands) const override;
  void VisitChildren(ChildVisitor& visit) const override;

 protected:
  UserCall(const CustomFunction& owner, const FlatCall& call);

  const CustomFunction& owner() const { return *owner_; }
  const Layout& inputs() const { return inputs_; }  // A tuple.
  const std::vector<Tree>& nondiff_arguments() const {
    return nondiff_arguments_;
  }
  // All the arguments in their places, given a tuple of the differentiable
  // ones.
  Arguments AllArguments(const Tree& differentiable) const;
  std::string DescribeInput(size_t leaf) const;
  // Flattens the result of the rule called `rule_name`. If the body has been
  // `traced`, the two must agree.
  CallResults CheckedRuleResult(const Tree& result, const ResultForm* traced,
                                std::string_view rule_name, Rule tree_differs,
                                Rule type_differs) const;

 private:
  Rc<const CustomFunction> owner_;
  Positions differentiable_;
  Layout inputs_;
  std::vector<Tree> nondiff_arguments_;
};

}  // namespace tracespec

#endif  // REFERENCE_CUSTOM_CUSTOM_FUNCTION_H_

#include "reference/custom/linear_call.h"

#include <utility>

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/interpreters/higher_order.h"
#include "reference/interpreters/masks.h"
#include "reference/interpreters/transpose_helpers.h"
#include "reference/jit/trace_cache.h"
#include "reference/primitives/helpers.h"
#include "reference/tree/prefix.h"

namespace tracespec {

namespace {

// The operands are what `f` captured, the residuals and the linear leaves.
class LinearCallPrimitive final : public HigherOrderPrimitive {
 public:
  LinearCallPrimitive(const StagedFunction& staged, Function f,
                      Function transpose, const Tree& residuals,
                      const Tree& linear)
      : HigherOrderPrimitive({Rc(&staged.program())}),
        f_(std::move(f)),
        transpose_(std::move(transpose)),
        residuals_(residuals),
        linear_(linear),
        result_(staged.result),
        num_captured_(staged.captured.size()),
        num_fixed_(num_captured_ + residuals.num_leaves()) {}

  std::string_view name() const override { return "linear_call"; }
  std::string ParamsToString() const override { return f_.name(); }

  Types InferTypes(const OperandTypes& operands) const override {
    RequireOperands(operands, program().input_types());
    return program().output_types();
  }
  Arrays Evaluate(ArraySpan operands) const override {
    return EvalProgram(program(), operands);
  }
  std::optional<Arrays> Lower(ArraySpan operands) const override {
    return EvalProgram(program(), operands);
  }

  Duals Jvp(ArraySpan primals, ArraySpan tangents) const override {
    if (!AllNull(tangents.first(num_fixed_)))
      throw AssertionError(
          Format("the linear_call of `{}` has a derivative only in its linear "
                 "arguments",
                 f_.name()));
    Arrays operands(primals);
    for (size_t i = num_fixed_; i < operands.size(); ++i)
      operands[i] = Instantiate(tangents[i], primals[i].type());
    return {Bind(*this, primals), Bind(*this, operands)};
  }

  void Transpose(ArraySpan cotangents,
                 Span<TransposeOperand> operands) const override {
    if (Any(LinearMask(operands.first(num_fixed_)))) RejectNonlinear(name());
    const Types types = program().output_types();
    const Tree transposed =
        LinearCall(transpose_, f_, residuals_.Build([&](size_t i) {
          return operands[num_captured_ + i].value;
        }),
                   result_.Build([&](size_t i) {
                     return Instantiate(cotangents[i], types[i]);
                   }));
    RequireStructure(linear_, transposed, Rule::kLinearCallTransposeTree, [&] {
      return Format("{} must be like the linear argument of `{}`",
                    transpose_.DescribeResult(), f_.name());
    });
    const auto linear = operands.subspan(num_fixed_);
    AccumulateInto(linear, Keep(LinearMask(linear), ArraysOf(transposed)));
  }

  Batch Vmap(const NamedAxis&, const Batch&) const override {
    Reject(Rule::kPrimitiveNoBatchRule, "the primitive is `linear_call`");
  }

  void VisitChildren(ChildVisitor& visit) const override {
    HigherOrderPrimitive::VisitChildren(visit);
    visit(f_.callable());
    visit(transpose_.callable());
  }

 private:
  Function f_;
  Function transpose_;
  TreeDef residuals_;
  TreeDef linear_;
  TreeDef result_;
  size_t num_captured_;
  size_t num_fixed_;  // The operands that are not linear.
};

}  // namespace

Tree LinearCall(const Function& f, const Function& transpose,
                const Tree& residuals, const Tree& linear) {
  RequireCallable("linear_call", f);
  RequireCallable("linear_call", transpose);
  const Arguments arguments = {{residuals, linear}};
  const FlatCall call(f, arguments, Rule::kJitArgNotArray);
  const Rc<const StagedFunction> staged = Stage("linear_call", call);
  return staged->result.Unflatten(Bind(
      *MakeRc<LinearCallPrimitive>(*staged, f, transpose, residuals, linear),
      staged->closure().Operands(call.leaves())));
}

}  // namespace tracespec

// A call to a traced program, which is compiled when it is first evaluated.

#ifndef REFERENCE_JIT_JIT_PRIMITIVE_H_
#define REFERENCE_JIT_JIT_PRIMITIVE_H_

#include <functional>
#include <map>
#include <mutex>
#include <string>

#include "reference/compiler/plan.h"
#include "reference/core/opaque.h"
#include "reference/higher_order/structured_residuals.h"
#include "reference/interpreters/higher_order.h"
#include "reference/tree/flatten.h"

namespace tracespec {

// Each rule turns the program into another one, once, and calls that.
class JitPrimitive final : public HigherOrderPrimitive, public HoldsResiduals {
 public:
  JitPrimitive(std::string function_name, Rc<const Program> program,
               bool is_linear_part = false)
      : HigherOrderPrimitive({std::move(program)}),
        function_name_(std::move(function_name)),
        is_linear_part_(is_linear_part) {}

  std::string_view name() const override { return "jit"; }
  std::string ParamsToString() const override { return function_name_; }

  std::vector<std::pair<std::string, Tree>> Params() const override {
    return {{"name", Opaque::String(function_name_)}};
  }
  // Does now what the first call would do.
  void Compile() const { Compiled(); }
  Types InferTypes(const OperandTypes& operands) const override;
  Arrays Evaluate(ArraySpan operands) const override;
  std::optional<Arrays> Lower(ArraySpan operands) const override {
    return EvalProgram(program(), operands);
  }
  bool NeedsOperandInPlace(size_t operand) const override;
  MaybeShardings PlaceResults(const MaybeShardings& operands) const override;

  Duals Jvp(ArraySpan primals, ArraySpan tangents) const override;
  Duals Linearize(ArraySpan primals, ArraySpan tangents,
                  LinearUse use) const override;
  void Transpose(ArraySpan cotangents,
                 Span<TransposeOperand> given) const override;
  Batch Vmap(const NamedAxis& axis, const Batch& operands) const override;
  std::optional<Arrays> PartialEval(ArraySpan operands,
                                    const Mask& unknown) const override;
  std::optional<Trees> RebindOnTrees(const Trees& operands,
                                     const TreeEncoding& how) const override;
  Tree StructuredResiduals(ArraySpan known) const override {
    return StructuredResidualsOf(program(), known);
  }
  void DropCache() const override;
  void VisitChildren(ChildVisitor& visit) const override;

 private:
  struct Derived {
    Arrays Call(ArraySpan operands) const;

    Rc<const JitPrimitive> primitive;
    Arrays captured;
    Mask nonzero;
    BatchDims dims;
    TreeDef logs;
    Rc<const JitPrimitive> linear_part;
  };

  Derived Wrap(const Closure& closure) const;
  // What `derive` gave for `key` before, or gives now. `objects` is the part of
  // the key that text can't hold.
  Derived Remembered(std::string key, const std::function<Derived()>& derive,
                     const Tree& objects = {}) const;

  std::string function_name_;
  // It came from Linearize, so it has nothing to split off.
  bool is_linear_part_;
  bool is_brief_ = IsBrief(program());
  mutable std::once_flag found_used_inputs_;
  mutable Mask is_used_;
  mutable std::mutex mutex_;
  mutable std::multimap<std::string, std::pair<Tree, Derived>> derived_;
  // The last question to PlaceResults, and its answer.
  mutable std::optional<std::pair<MaybeShardings, MaybeShardings>> placed_;
  mutable Rc<const Counted> respread_traces_;
};

}  // namespace tracespec

#endif  // REFERENCE_JIT_JIT_PRIMITIVE_H_

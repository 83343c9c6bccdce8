// What the kinds of callback share: calling host code, and checking what it
// returns.

#ifndef REFERENCE_CONTROL_HOST_CALL_H_
#define REFERENCE_CONTROL_HOST_CALL_H_

#include <string>
#include <utility>

#include "reference/core/primitive.h"
#include "reference/tree/function.h"

namespace tracespec {

// A function and its arguments, in which a null array stands for each operand.
struct HostCall final : Counted {
  HostCall(Function callback, Arguments arguments)
      : callback(std::move(callback)), arguments(std::move(arguments)) {}
  void VisitChildren(ChildVisitor& visit) const override;

  Function callback;
  Arguments arguments;
};

// `result_types` is a tree of types, or of arrays that have them.
Types DeclaredResults(const Function& callback, const Tree& result_types);

class HostPrimitive : public Primitive {
 public:
  std::string ParamsToString() const final { return call_->callback.name(); }
  Types InferTypes(const OperandTypes& operands) const final;
  Arrays Evaluate(ArraySpan operands) const override;
  void VisitChildren(ChildVisitor& visit) const final { visit(call_); }

 protected:
  HostPrimitive(Rc<const HostCall> call, Types results)
      : call_(std::move(call)), results_(std::move(results)) {}

  Tree CallHost(ArraySpan operands) const;
  const Rc<const HostCall>& call() const { return call_; }
  const Types& results() const { return results_; }

 private:
  Rc<const HostCall> call_;
  Types results_;
};

}  // namespace tracespec

#endif  // REFERENCE_CONTROL_HOST_CALL_H_

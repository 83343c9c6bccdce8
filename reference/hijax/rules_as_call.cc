#include "reference/hijax/rules_as_call.h"

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/tree/function.h"

namespace tracespec {
namespace {

class HiPrimCall final : public CustomCall {
 public:
  explicit HiPrimCall(const Primitive& primitive) : primitive_(&primitive) {}

  Opaque function() const override {
    return Function(std::string(primitive_->name()), nullptr).opaque();
  }
  CallResults Call(ArraySpan operands) const override {
    return {*primitive_->Lower(operands)};
  }
  RuleResults Jvp(ArraySpan primals, ArraySpan tangents,
                  const RuleRequest& request) const override {
    return {request.use ? primitive_->Linearize(primals, tangents, *request.use)
                        : primitive_->Jvp(primals, tangents)};
  }
  bool may_be_backward_only() const override { return true; }
  void RejectCapturedTangent(const Type& type) const override {
    throw UnexpectedTracerError(
        Format("`{}.expand` uses a differentiated {} that is not one of its "
               "arguments",
               name(), type.ToString()));
  }
  void VisitChildren(ChildVisitor& visit) const override { visit(primitive_); }

 private:
  Rc<const Primitive> primitive_;
};

}  // namespace

Rc<const CustomCall> RulesAsCall(const Primitive& primitive) {
  return MakeRc<HiPrimCall>(primitive);
}

}  // namespace tracespec

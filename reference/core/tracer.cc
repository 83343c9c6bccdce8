#include "reference/core/tracer.h"

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/core/blame.h"

namespace tracespec {

void TraceRecord::KeepOnlyName() const {
  struct Name final : OpaqueObject {
    explicit Name(std::string text) : name(std::move(text)) {}
    std::string Repr() const override { return name; }
    std::string TypeName() const override { return "function"; }

    std::string name;
  };
  if (label_.function)
    label_.function = Opaque(MakeRc<Name>(label_.function->Repr()));
}

std::string TraceRecord::ToString() const {
  std::string text(label_.transform);
  if (label_.function) text += Format(" of `{}`", label_.function->Repr());
  if (location_.is_known()) text += " at " + location_.ToString();
  return text;
}

std::string Tracer::DescribeOrigin() const {
  const std::string more = !trace_->has_ended() && trace_->explain
                               ? "\n" + trace_->explain(*this)
                               : "";
  return Format("it was made at {}, under {}{}", location_.ToString(),
                trace_->ToString(), more);
}

void internal::RejectNull() {
  throw TypeError(
      "an array that was never given a value is used in an operation");
}

void RejectEscaped(const Tracer& tracer) {
  BlameScope::Reject(tracer.escape_rule(),
                     Format("a traced {} is used outside its transform\n{}",
                            tracer.type().ToString(), tracer.DescribeOrigin()));
}

void RejectDeleted(const Type& type) {
  Reject(Rule::kJitDeletedArray,
         Format("this {} was donated, or `delete` was called on it",
                type.ToString()));
}

void RejectLinearIndex(std::string_view primitive) {
  BlameScope::Reject(
      Rule::kLinearTransposeInputChooses,
      Format("the index of `{}` depends on the linear input", primitive));
}

void RejectNonlinear(std::string_view primitive) {
  BlameScope::Reject(
      Rule::kLinearTransposeNonlinearPrimitive,
      Format(
          "`{}` is applied to a value in which the function should be linear",
          primitive));
}

}  // namespace tracespec

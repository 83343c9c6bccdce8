// The one dispatch point. Bind hands each primitive to the current trace, which
// interprets it and binds what it needs in the trace below.

#ifndef REFERENCE_CORE_TRACE_H_
#define REFERENCE_CORE_TRACE_H_

#include "reference/base/context.h"
#include "reference/base/depth.h"
#include "reference/core/custom_call.h"
#include "reference/core/primitive.h"
#include "reference/core/tracer.h"

namespace tracespec {

// An interpreter of primitives. Whoever calls it may be the current trace, so
// it sets the trace that a rule is to run under.
class Trace {
 public:
  virtual ~Trace() = default;

  virtual Arrays Process(const Primitive& primitive, ArraySpan operands) = 0;
  virtual CallResults ProcessCustomCall(const CustomCall& call,
                                        ArraySpan operands) = 0;
  // Whether what is bound here ends up in a program, or in a linear map.
  virtual bool IsStaged() const { return false; }
  virtual bool IsLinearized() const { return false; }
};

// The trace at the bottom, which computes.
Trace& EvalTrace();

inline Trace& CurrentTrace() {
  return Context().trace ? *Context().trace : EvalTrace();
}

// Makes a trace current for as long as it lives.
class TraceScope {
 public:
  explicit TraceScope(Trace& trace) : scope_(&trace) {}

 private:
  ContextScope<&TracingContext::trace> scope_;
};

// A transform's trace. It lives on the stack, above the trace that was current
// when it was made, and ends when it goes out of scope.
class TransformTrace : public Trace {
 public:
  explicit TransformTrace(TraceLabel label)
      : record_(MakeRc<TraceRecord>(std::move(label))), ends_record_(true) {}
  // Continues a running trace above another parent, and knows its tracers.
  explicit TransformTrace(Rc<const TraceRecord> running)
      : record_(std::move(running)), ends_record_(false) {}
  TransformTrace(const TransformTrace&) = delete;
  TransformTrace& operator=(const TransformTrace&) = delete;
  ~TransformTrace() override {
    if (ends_record_) record_->End();
  }

  bool IsStaged() const override { return parent_.IsStaged(); }
  bool IsLinearized() const override { return parent_.IsLinearized(); }

  // Calls `f` with this as the current trace.
  template <typename F>
  auto Run(const F& f) {
    const TraceScope scope(*this);
    return f();
  }

 protected:
  Trace& parent() const { return parent_; }
  const Rc<const TraceRecord>& record() const { return record_; }

  // `x` as a tracer of this trace, or null if it comes from further out.
  template <typename OwnTracer>
  const OwnTracer* Own(const Array& x) const {
    if (x.node()->kind() != ArrayNode::Kind::kTracer) return nullptr;
    const auto* tracer = static_cast<const Tracer*>(x.node().get());
    if (&tracer->trace() != record_.get()) return nullptr;
    return static_cast<const OwnTracer*>(tracer);
  }

 private:
  DepthGuard depth_;
  Trace& parent_ = CurrentTrace();
  Rc<const TraceRecord> record_;
  bool ends_record_;
};

Arrays Bind(const Primitive& primitive, ArraySpan operands);
CallResults Bind(const CustomCall& call, ArraySpan operands);

}  // namespace tracespec

#endif  // REFERENCE_CORE_TRACE_H_

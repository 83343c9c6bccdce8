// The one dispatch point. Bind hands each primitive to the current trace, which
// interprets it and binds what it needs in the trace below.

#ifndef REFERENCE_CORE_TRACE_H_
#define REFERENCE_CORE_TRACE_H_

#include <atomic>
#include <functional>
#include <string>
#include <string_view>

#include "reference/base/context.h"
#include "reference/base/depth.h"
#include "reference/core/custom_call.h"
#include "reference/core/leak_check.h"
#include "reference/core/opaque.h"
#include "reference/core/primitive.h"
#include "reference/rules/rules.h"

namespace tracespec {

// Which transform is running on which function, for messages.
struct TraceLabel {
  std::string_view transform;  // A literal.
  Opaque function;             // Its Repr is the name. It may be empty.
};

class Tracer;

// The identity of a trace. Tracers keep it alive, so a tracer that outlives its
// trace can be recognised and explained.
class TraceRecord final : public Counted {
 public:
  explicit TraceRecord(TraceLabel label) : label_(std::move(label)) {}

  bool has_ended() const { return ended_.load(std::memory_order_relaxed); }
  void End() const { ended_.store(true, std::memory_order_relaxed); }
  // Lets go of the function. A tracer that its cached program holds would
  // otherwise keep both alive.
  void KeepOnlyName() const;
  // "jit of `f` at file:line"
  std::string ToString() const;

  void VisitChildren(ChildVisitor& visit) const override {
    visit(label_.function.object());
  }

  // While the trace runs, this may say more about where a tracer comes from.
  mutable std::function<std::string(const Tracer&)> explain;

 private:
  mutable std::atomic<bool> ended_ = false;
  Location location_ = CurrentLocation();
  mutable TraceLabel label_;
};

// Stands in for an array while a transform runs.
class Tracer : public ArrayNode {
 public:
  const TraceRecord& trace() const { return *trace_; }
  // The value underneath, if the transform computes one for each operation.
  virtual Array Primal() const { return {}; }
  // The rule that is broken by using it after its trace has ended.
  virtual Rule escape_rule() const { return Rule::kTracerEscaped; }
  // Where it was made and by which transform, for messages.
  std::string DescribeOrigin() const;
  // A function that keeps one of its own tracers makes a cycle.
  void VisitChildren(ChildVisitor& visit) const override { visit(trace_); }

 protected:
  Tracer(Rc<const TraceRecord> trace, Type type)
      : ArrayNode(Kind::kTracer, std::move(type)), trace_(std::move(trace)) {
    LeakCheckScope::Watch(*this);
  }
  ~Tracer() override { LeakCheckScope::Forget(*this); }

 private:
  Rc<const TraceRecord> trace_;
  Location location_ = CurrentLocation();
};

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

[[noreturn]] void RejectEscaped(const Tracer& tracer);
[[noreturn]] void RejectNonlinear(std::string_view primitive);

namespace internal {
[[noreturn]] void RejectNull();
}  // namespace internal

// Throws if `x` is null, or a tracer whose trace has ended.
inline void CheckUsable(const Array& x) {
  if (x.is_null()) internal::RejectNull();
  if (x.node()->kind() != ArrayNode::Kind::kTracer) return;
  const auto& tracer = static_cast<const Tracer&>(*x.node());
  if (tracer.trace().has_ended()) RejectEscaped(tracer);
}

// For a function that has nothing to do, but must not let such a tracer pass.
inline Array Usable(Array x) {
  CheckUsable(x);
  return x;
}

}  // namespace tracespec

#endif  // REFERENCE_CORE_TRACE_H_

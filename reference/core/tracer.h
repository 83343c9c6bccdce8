// The values that a transform gives to a function, and what messages say about
// them.

#ifndef REFERENCE_CORE_TRACER_H_
#define REFERENCE_CORE_TRACER_H_

#include <atomic>
#include <functional>
#include <string>
#include <string_view>

#include "reference/base/context.h"
#include "reference/core/array.h"
#include "reference/core/leak_check.h"
#include "reference/core/opaque.h"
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
  // What it stands for in the trace below, if that is there already.
  virtual Arrays Contents() const { return {}; }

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

[[noreturn]] void RejectEscaped(const Tracer& tracer);
[[noreturn]] void RejectDeleted(const Type& type);
[[noreturn]] void RejectNonlinear(std::string_view primitive);
[[noreturn]] void RejectLinearIndex(std::string_view primitive);

namespace internal {
[[noreturn]] void RejectNull();
}  // namespace internal

// Throws if `x` is null or deleted, or a tracer whose trace has ended.
inline void CheckUsable(const Array& x) {
  if (x.is_null()) internal::RejectNull();
  if (x.node()->is_deleted()) RejectDeleted(x.type());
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

#endif  // REFERENCE_CORE_TRACER_H_

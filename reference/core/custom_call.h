// A call to a function that brings its own derivative.

#ifndef REFERENCE_CORE_CUSTOM_CALL_H_
#define REFERENCE_CORE_CUSTOM_CALL_H_

#include <optional>
#include <string>

#include "reference/core/opaque.h"
#include "reference/core/primitive.h"

namespace tracespec {

// How to read a call's flat results: as which pytree, say, or with a batch
// along which axes. Only running the body or the rule shows that, so the form
// comes back with the results. Each transform that wraps a call adds a form
// around the inner one, and takes it off again.
struct ResultForm : Counted {
  void VisitChildren(ChildVisitor& visit) const override { visit(inner); }

  Rc<const ResultForm> inner;
};

struct CallResults {
  Arrays values;
  Rc<const ResultForm> form;
};

struct RuleResults {
  Duals duals;
  Rc<const ResultForm> form;
};

// Why a call's rule is run.
struct RuleRequest {
  // For the call inside a wrapper.
  RuleRequest Inner() const {
    return {use, traced ? traced->inner.get() : nullptr};
  }

  std::optional<LinearUse> use;  // It is std::nullopt under jvp.
  // If the body was traced earlier, its form, which the rule must agree with.
  const ResultForm* traced = nullptr;
};

// It can't be a primitive: its body runs as ordinary code, untraced, so it may
// branch on values, capture tracers, and have results of types not yet known.
// Each trace says what to do with one, in Trace::ProcessCustomCall.
class CustomCall : public Counted {
 public:
  // The user's function, for messages.
  virtual Opaque function() const = 0;
  std::string name() const { return function()->Repr(); }

  // A trace runs one of these two: the body, or the rule in its place.
  virtual CallResults Call(ArraySpan operands) const = 0;
  virtual RuleResults Jvp(ArraySpan primals, ArraySpan tangents,
                          const RuleRequest& request) const = 0;

  // Whether its tangents can only be transposed, as those of custom_vjp.
  virtual bool is_backward_only() const { return false; }
  // Whether that may be so when they are for a linear map.
  virtual bool may_be_backward_only() const { return is_backward_only(); }
  // Throws, because a derivative was asked for with respect to a value that the
  // body captured.
  virtual void RejectCapturedTangent(const Type& type) const = 0;
};

}  // namespace tracespec

#endif  // REFERENCE_CORE_CUSTOM_CALL_H_

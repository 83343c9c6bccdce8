// linearize: compute a function's value now, and keep its derivative for later.
//
// The law: if linearize(f, x) is (y, g), then jvp(f, x, dx) is (y, g(dx)), and
// calling g does not run f again.
//
// It is jvp with tangents that have no value yet. The rules run under partial
// evaluation: what needs no tangent is computed at once, and the rest is
// written down. For sin(x) * x, that computes s = sin(x), c = cos(x) and s * x,
// and leaves
//
//   g(dx) = dx * c * x + s * dx
//
// The values that g keeps, here c, x and s, are the residuals.

#ifndef REFERENCE_INTERPRETERS_LINEARIZE_H_
#define REFERENCE_INTERPRETERS_LINEARIZE_H_

#include "reference/base/function_ref.h"
#include "reference/interpreters/jvp.h"
#include "reference/interpreters/tracing.h"

namespace tracespec {

struct Linearization {
  Arrays results;
  Mask nonzero;  // Which results have a tangent.
  // From the inputs' tangents to the results', leaving out those that are zero.
  Closure linear_map;
};

// Call Inputs, then Run the function on them, then Finish.
class LinearizeTrace : public JvpTrace {
 public:
  LinearizeTrace(const TraceLabel& label, LinearUse use)
      : JvpTrace(label),
        use_(use),
        tangents_(label, StagingTrace::Stage::kPartialEval) {}

  Arrays Inputs(ArraySpan primals, const Mask& nonzero);
  // A result flagged in `instantiate` gets a tangent even if that is zero.
  Linearization Finish(ArraySpan results, const Mask& instantiate = {});

  Arrays Process(const Primitive& primitive, ArraySpan operands) override;
  CallResults ProcessCustomCall(const CustomCall& call,
                                ArraySpan operands) override;
  bool IsLinearized() const override { return true; }

 protected:
  LinearUse use_;
  StagingTrace tangents_;
};

// Tidies what the derivative rule of `name` returned under the partial
// evaluation `tangents`: a tangent that depends on no input tangent is zero,
// and a primal that depends on one is an error.
void SeparateDuals(const StagingTrace& tangents,
                   FunctionRef<std::string()> name, Duals& results);

}  // namespace tracespec

#endif  // REFERENCE_INTERPRETERS_LINEARIZE_H_

// The unit that transforms work on: an operation together with its rules.

#ifndef REFERENCE_CORE_PRIMITIVE_H_
#define REFERENCE_CORE_PRIMITIVE_H_

#include <cstdint>
#include <string>
#include <string_view>

#include "reference/core/accumulator.h"
#include "reference/core/operand_types.h"
#include "reference/core/primitive_hooks.h"

namespace tracespec {

// Values with their tangents. A null tangent is a symbolic zero: it is known to
// be zero, and costs nothing.
struct Duals {
  Arrays primals;
  Arrays tangents;
};

// Values that each hold a whole batch, and the axis where each holds it.
struct Batch {
  Arrays values;
  BatchDims dims;
};

// What a linear map is being built for. Custom rules differ between the two.
enum class LinearUse : uint8_t { kApply, kTranspose };

// An instance holds its parameters, so an equation is a primitive and operands.
// Rules compute by binding further primitives, so they can be transformed too.
class Primitive : public PrimitiveHooks {
 public:
  virtual std::string_view name() const = 0;
  virtual std::string ParamsToString() const { return ""; }

  // Abstract evaluation, for tracing. It checks the operands.
  virtual Types InferTypes(const OperandTypes& operands) const = 0;
  // Computes the results of concrete operands.
  virtual Arrays Evaluate(ArraySpan operands) const = 0;

  // The derivative. The default refuses.
  virtual Duals Jvp(ArraySpan primals, ArraySpan tangents) const;
  // As Jvp, but work on the tangents is being recorded for later, so no primal
  // result may come out of an equation that takes a tangent.
  virtual Duals Linearize(ArraySpan primals, ArraySpan tangents,
                          LinearUse /*use*/) const {
    return Jvp(primals, tangents);
  }
  // For a linear primitive: adds to the accumulators of the linear operands.
  // The default refuses.
  virtual void Transpose(ArraySpan cotangents,
                         Span<TransposeOperand> operands) const;
  // Applies the primitive to a whole batch at once. The default refuses.
  virtual Batch Vmap(const NamedAxis& axis, const Batch& operands) const;
};

}  // namespace tracespec

#endif  // REFERENCE_CORE_PRIMITIVE_H_

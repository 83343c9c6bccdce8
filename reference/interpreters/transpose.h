// The backward pass: runs a linear program from its outputs to its inputs.

#ifndef REFERENCE_INTERPRETERS_TRANSPOSE_H_
#define REFERENCE_INTERPRETERS_TRANSPOSE_H_

#include "reference/ir/program.h"

namespace tracespec {

// Sums what it is given.
class ValueAccumulator final : public Accumulator {
 public:
  explicit ValueAccumulator(const Type& type,
                            Destination destination = Destination::kValue)
      : type_(&type), destination_(destination) {}

  const Type& type() const override { return *type_; }
  Destination destination() const override { return destination_; }
  void Add(Array cotangent) override;
  Array CotangentRef() override;
  // The sum, which is null if nothing was added. It starts again from zero.
  Array Take() { return std::exchange(total_, {}); }

 private:
  const Type* type_;
  Destination destination_;
  Array total_;
};

using Destinations = SmallVector<Destination, 8>;

// Adds the cotangents of the linear inputs to their accumulators. Equations
// that depend on no linear input are evaluated first. A null cotangent is zero.
void TransposeProgram(const Program& program, Span<TransposeOperand> inputs,
                      ArraySpan cotangents);

// The same, returning the cotangents of the inputs flagged in `linear`, which
// may be null. `known` holds the other inputs. A ref among them is where that
// input's cotangent goes. `destinations` is empty, or has an item for each
// linear input.
Arrays TransposeProgram(const Program& program, const Mask& linear,
                        ArraySpan known, ArraySpan cotangents,
                        const Destinations& destinations = {});
// For a closure that is linear in all but what it captured.
Arrays TransposeProgram(const Closure& linear_map, ArraySpan cotangents);

// Transposes an equation that mixes known and linear work, by separating them
// first.
void TransposeByPartialEval(const Primitive& primitive, ArraySpan cotangents,
                            Span<TransposeOperand> operands);

// Replaces each operand whose cotangent goes to a gradient ref with that ref,
// so that a backward rule inside a program gets the caller's own.
TransposeOperands WithGradientRefsKnown(Span<TransposeOperand> operands);

// For the transpose rules of higher-order primitives. A ref counts as known,
// and its value is the ref that holds its cotangent.
Mask LinearMask(Span<TransposeOperand> operands);
Mask RefMask(Span<TransposeOperand> operands);
Arrays KnownValues(Span<TransposeOperand> operands);
Destinations DestinationsOf(Span<TransposeOperand> operands);
// `cotangents` has an entry, which may be null, for each linear operand.
void AccumulateInto(Span<TransposeOperand> operands, ArraySpan cotangents);

}  // namespace tracespec

#endif  // REFERENCE_INTERPRETERS_TRANSPOSE_H_

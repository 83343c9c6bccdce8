// Where the backward pass sends cotangents.

#ifndef REFERENCE_CORE_ACCUMULATOR_H_
#define REFERENCE_CORE_ACCUMULATOR_H_

#include "reference/core/array.h"

namespace tracespec {

// What becomes of a cotangent in the end: it is returned, added to a ref, or
// dropped. A user's backward rule may look at that to save work.
enum class Destination : uint8_t { kValue, kRef, kNowhere };

// Collects the contributions to one cotangent.
class Accumulator {
 public:
  virtual ~Accumulator() = default;

  virtual const Type& type() const = 0;
  virtual Destination destination() const { return Destination::kValue; }
  // A null `cotangent` is zero, and adds nothing.
  virtual void Add(Array cotangent) = 0;
  // For a value that is itself mutable: the place that holds its cotangent,
  // which transpose rules read and overwrite. Null for any other value.
  virtual Array CotangentRef() { return {}; }
  // The caller's ref, if contributions go straight to one.
  virtual Array gradient_ref() const { return {}; }
};

// An operand, as a transpose rule sees it. Either its value is known, or the
// equation is linear in it and its cotangent is wanted.
struct TransposeOperand {
  bool is_linear() const { return accumulator != nullptr; }
  const Type& type() const {
    return is_linear() ? accumulator->type() : value.type();
  }

  Array value;
  Accumulator* accumulator = nullptr;
};

using TransposeOperands = SmallVector<TransposeOperand, 3>;

}  // namespace tracespec

#endif  // REFERENCE_CORE_ACCUMULATOR_H_

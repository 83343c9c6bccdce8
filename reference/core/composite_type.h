// A type whose values are made of arrays, but are not arrays. This is all that
// the transforms know of a HiType.

#ifndef REFERENCE_CORE_COMPOSITE_TYPE_H_
#define REFERENCE_CORE_COMPOSITE_TYPE_H_

#include <cstdint>
#include <optional>

#include "reference/core/array.h"

namespace tracespec {

// Every method that makes a value does so by binding primitives.
class CompositeType : public TypeNode {
 public:
  // A concrete value as the arrays that Lower() describes, and the way back.
  virtual Arrays LowerValue(const Array& value) const = 0;
  virtual Array RaiseValue(ArraySpan arrays) const = 0;

  // It may differ from the tangent's type.
  virtual Type Cotangent() const = 0;
  virtual Array Add(const Array& a, const Array& b) const = 0;

  // The type of one element of a batch that lies at `spec`, and the way back.
  virtual Type dec_rank(std::optional<int64_t> size,
                        const Opaque& spec) const = 0;
  virtual Type inc_rank(int64_t size, const Opaque& spec) const = 0;
  virtual Opaque leading_axis_spec() const = 0;
  // Takes a batch of `size` values of this type from one place to another, part
  // by part. A part that gains the batch is repeated, and one that loses it is
  // summed.
  virtual Array Rebatch(const Array& batch, int64_t size, const BatchDim& from,
                        const BatchDim& to) const = 0;
  // The sum of the `size` elements that `stack` has at leading_axis_spec().
  virtual Array Sum(const Array& stack, int64_t size) const = 0;

  // See Type::Matches.
  virtual bool Matches(const CompositeType& other) const = 0;
};

// The type of the cotangent for a variable of a linear program.
inline Type CotangentOf(const Type& linear) {
  return linear.composite() ? linear.composite()->Cotangent() : linear;
}

// The same for a value that is differentiated.
inline Type CotangentOfPrimal(const Type& primal) {
  return primal.composite() ? CotangentOf(primal) : primal->Tangent();
}

}  // namespace tracespec

#endif  // REFERENCE_CORE_COMPOSITE_TYPE_H_

// Where the backward pass keeps a cotangent until it is complete.

#ifndef REFERENCE_INTERPRETERS_ACCUMULATORS_H_
#define REFERENCE_INTERPRETERS_ACCUMULATORS_H_

#include <utility>

#include "reference/core/accumulator.h"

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

// Adds to a gradient ref of the caller.
class RefAccumulator final : public Accumulator {
 public:
  RefAccumulator(const Type& type, Array ref)
      : type_(type), ref_(std::move(ref)) {}

  const Type& type() const override { return type_; }
  Destination destination() const override { return Destination::kRef; }
  void Add(Array cotangent) override;
  Array gradient_ref() const override { return ref_; }

 private:
  const Type& type_;
  Array ref_;
};

}  // namespace tracespec

#endif  // REFERENCE_INTERPRETERS_ACCUMULATORS_H_

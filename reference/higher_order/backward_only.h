// A step of a linear program that is known only by its transpose, because the
// user gave a backward rule and no forward one.

#ifndef REFERENCE_HIGHER_ORDER_BACKWARD_ONLY_H_
#define REFERENCE_HIGHER_ORDER_BACKWARD_ONLY_H_

#include <string>
#include <utility>

#include "reference/core/primitive.h"
#include "reference/interpreters/transpose_helpers.h"

namespace tracespec {

// Under vmap, how a rule gets the cotangent of a result that has no batch.
enum class Sharing : uint8_t {
  kEachElement,  // As in a loop: see interpreters/repeated_batch.h.
  kWhole,  // Their sum, unbatched. It is an error if that would count twice.
  kFirstElement,  // The first element gets their sum, and the others zeros.
};

class BackwardOnlyPrimitive : public Primitive {
 public:
  // With any but kEachElement, the first operands are the primal results.
  virtual Sharing sharing() const { return Sharing::kEachElement; }
  // Whether its rule must not be kept from a caller's gradient ref in silence.
  virtual bool insists_on_refs() const { return false; }

  std::string_view name() const final { return name_; }
  std::string ParamsToString() const final { return "backward"; }
  Types InferTypes(const OperandTypes&) const final { return results_; }

  Arrays Evaluate(ArraySpan) const final { RejectForward(); }
  std::optional<Arrays> Lower(ArraySpan) const final { RejectForward(); }
  Duals Jvp(ArraySpan, ArraySpan) const final { RejectForward(); }
  Batch Vmap(const NamedAxis& axis, const Batch& operands) const final;

 protected:
  BackwardOnlyPrimitive(std::string name, Types results)
      : name_(std::move(name)), results_(std::move(results)) {}

 private:
  [[noreturn]] void RejectForward() const;

  std::string name_;
  Types results_;
};

}  // namespace tracespec

#endif  // REFERENCE_HIGHER_ORDER_BACKWARD_ONLY_H_

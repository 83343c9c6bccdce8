// What a primitive may do beyond its rules. Each default suits an ordinary one,
// so a first reading can skip this file.

#ifndef REFERENCE_CORE_PRIMITIVE_HOOKS_H_
#define REFERENCE_CORE_PRIMITIVE_HOOKS_H_

#include <optional>
#include <string_view>
#include <vector>

#include "reference/core/array.h"
#include "reference/operations/operation.h"

namespace tracespec {

class CustomCall;
class Primitive;
struct Program;

// One flag for each operand or result.
using Mask = SmallVector<bool, 16>;

// What is left of an equation when only some of its results are used.
struct DceResult {
  Rc<const Primitive> primitive;  // Null if nothing is left.
  Mask operands;                  // Those that it still takes.
  Mask results;                   // Those that it still computes.
};

class PrimitiveHooks : public Counted {
 public:
  // For one that is a single operation of the backend, such as `sin`.
  virtual const Operation* operation() const { return nullptr; }

  // For one that holds programs, or is defined by other primitives.

  virtual std::vector<const Program*> programs() const { return {}; }
  // Does the same work with simpler primitives. It returns std::nullopt if a
  // compiled plan can run it as it is, without calling user code.
  virtual std::optional<Arrays> Lower(ArraySpan /*operands*/) const {
    return std::nullopt;
  }
  // Does the work that needs no `unknown` operand apart from the rest. It
  // returns std::nullopt if the equation must stay whole.
  virtual std::optional<Arrays> PartialEval(ArraySpan /*operands*/,
                                            const Mask& /*unknown*/) const {
    return std::nullopt;
  }
  // Dead-code elimination. With std::nullopt, the equation is kept or dropped
  // whole.
  virtual std::optional<DceResult> Dce(const Mask& used_results) const;
  // Its body and derivative as a call, if the user wrote them. Quax dispatches
  // inside both.
  virtual Rc<const CustomCall> AsCustomCall() const;

  // For one that matters even where a transform or a pass would leave it out.

  // Whether it must run even if no result is used.
  virtual bool HasEffects() const { return false; }
  // The name of an effect that a user gave it, if any.
  virtual std::string_view declared_effect() const { return {}; }
  // Whether Vmap must run even if no operand is batched.
  virtual bool DependsOnAxis(const AxisName& /*axis*/) const { return false; }
  // Whether the derivative rule must run even if every tangent is zero.
  virtual bool NeedsRuleForZeroTangents(bool /*linearizing*/) const {
    return false;
  }
  // Whether it belongs to the linear program even if its operands are known, as
  // a new ref for tangents does.
  virtual bool IsAlwaysLinear() const { return false; }

  // For one that concerns devices.

  // The meshes that it runs on, whatever its operands are.
  virtual Span<Mesh> meshes() const { return {}; }
  // Whether it must run on the devices that the operand is committed to.
  virtual bool NeedsOperandInPlace(size_t /*operand*/) const {
    return operation() != nullptr;
  }
  // Where its results lie, given where its operands do. An empty list leaves
  // that to ShardingsOfResults.
  virtual MaybeShardings PlaceResults(
      const MaybeShardings& /*operands*/) const {
    return {};
  }

  // For speed.

  // Whether its result is its one operand, with another type.
  virtual bool only_relabels() const { return false; }
  // As Evaluate, but it may write into an operand that nothing else holds.
  virtual Arrays EvaluateAndReuse(Arrays&& operands) const;
};

}  // namespace tracespec

#endif  // REFERENCE_CORE_PRIMITIVE_HOOKS_H_

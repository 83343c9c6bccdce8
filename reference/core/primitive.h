// The unit that transforms work on: an operation together with its rules.

#ifndef REFERENCE_CORE_PRIMITIVE_H_
#define REFERENCE_CORE_PRIMITIVE_H_

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "reference/core/accumulator.h"
#include "reference/core/array.h"
#include "reference/operations/operation.h"

namespace tracespec {

struct Program;

// One flag for each operand or result.
using Mask = std::vector<bool>;

// Values with their tangents. A null tangent is zero.
struct Duals {
  Arrays primals;
  Arrays tangents;
};

struct Batch {
  Arrays values;
  BatchDims dims;
};

// What a linear map is being built for. Custom rules differ between the two.
enum class LinearUse : uint8_t { kApply, kTranspose };

// The operands' types, borrowed so that checking them counts no references.
class OperandTypes {
 public:
  OperandTypes(ArraySpan operands) {
    for (const Array& operand : operands) types_.push_back(&operand.type());
  }
  OperandTypes(const Types& types) {
    for (const Type& type : types) types_.push_back(&type);
  }

  size_t size() const { return types_.size(); }
  const Type& operator[](size_t i) const { return *types_[i]; }
  std::string ToString() const;

 private:
  SmallVector<const Type*, 4> types_;
};

class CustomCall;
class Primitive;

// What is left of an equation when only some of its results are used.
struct Pruned {
  Rc<const Primitive> primitive;  // Null if nothing is left.
  Mask operands;                  // Those that it still takes.
  Mask results;                   // Those that it still computes.
};

// An instance holds its parameters, so an equation is a primitive and operands.
// Rules compute by binding further primitives, so they can be transformed too.
class Primitive : public Counted {
 public:
  virtual std::string_view name() const = 0;
  virtual std::string ParamsToString() const { return ""; }
  // The programs inside a higher-order primitive.
  virtual std::vector<const Program*> programs() const { return {}; }
  // What a backend computes for it. Null if it has no single opcode.
  virtual const Operation* operation() const { return nullptr; }

  // Whether its result is its one operand, with another type.
  virtual bool only_relabels() const { return false; }

  // Checks the operands.
  virtual Types InferTypes(const OperandTypes& operands) const = 0;
  // The operands are concrete.
  virtual Arrays Evaluate(ArraySpan operands) const = 0;
  // The same, but it may write into an operand that nothing else holds.
  virtual Arrays EvaluateAndReuse(Arrays&& operands) const {
    return Evaluate(operands);
  }
  // Does the same work with simpler primitives, and returns the results.
  // Nothing means that a compiled plan can run it as it is, without calling
  // user code.
  virtual std::optional<Arrays> Lower(ArraySpan /*operands*/) const {
    return std::nullopt;
  }

  // The derivative. The default refuses.
  virtual Duals Jvp(ArraySpan primals, ArraySpan tangents) const;
  // As Jvp, but work on the tangents is being recorded for later, so no primal
  // result may come out of an equation that takes a tangent.
  virtual Duals Linearize(ArraySpan primals, ArraySpan tangents,
                          LinearUse /*use*/) const {
    return Jvp(primals, tangents);
  }
  // Adds to the accumulators of the linear operands. The default refuses.
  virtual void Transpose(ArraySpan cotangents,
                         Span<TransposeOperand> operands) const;
  // Applies the primitive to a whole batch at once. The default refuses.
  virtual Batch Vmap(const NamedAxis& axis, const Batch& operands) const;
  // Does the work that needs no `unknown` operand apart from the rest, and
  // returns the results. Nothing means that the equation must stay whole.
  virtual std::optional<Arrays> Split(ArraySpan /*operands*/,
                                      const Mask& /*unknown*/) const {
    return std::nullopt;
  }
  // For dead-code elimination. Nothing means that the equation is kept whole
  // or dropped whole.
  virtual std::optional<Pruned> Prune(const Mask& /*used_results*/) const {
    return std::nullopt;
  }
  // For a primitive with a body and a derivative that the user wrote: the two
  // as a call. Otherwise null.
  virtual Rc<const CustomCall> AsCustomCall() const;

  // The meshes that it runs on, whatever its operands are.
  virtual Span<Mesh> meshes() const { return {}; }
  // Whether it must run on the devices that the operand is committed to.
  virtual bool NeedsOperandInPlace(size_t /*operand*/) const {
    return operation() != nullptr;
  }

  // Whether Vmap must run even if no operand is batched.
  virtual bool DependsOnAxis(const AxisName& /*axis*/) const { return false; }
  // Whether it must run even if no result is used.
  virtual bool HasEffects() const { return false; }
  // Whether it belongs to the linear program even if its operands are known.
  virtual bool IsAlwaysLinear() const { return false; }
  // Whether the derivative rule must run even if every tangent is zero.
  virtual bool NeedsRuleForZeroTangents(bool /*linearizing*/) const {
    return false;
  }
};

}  // namespace tracespec

#endif  // REFERENCE_CORE_PRIMITIVE_H_

// The base of the primitives that hold programs.

#ifndef REFERENCE_INTERPRETERS_HIGHER_ORDER_H_
#define REFERENCE_INTERPRETERS_HIGHER_ORDER_H_

#include <mutex>
#include <utility>
#include <vector>

#include "reference/devices/backend.h"
#include "reference/ir/program.h"
#include "reference/tree/tree.h"

namespace tracespec {

// A way of standing for each value of a program by a tree of arrays. Lowering
// does that to composite values, and quaxify to its Values.
class TreeEncoding {
 public:
  virtual ~TreeEncoding() = default;

  // Runs `program` on such trees, in the current trace.
  virtual Trees Call(const Program& program, const Trees& inputs) const = 0;
  // For a predicate or an index, which must be one array.
  virtual Array AsArray(const Tree& value) const { return value.array(); }
  // What a loop is to carry on, when a step turns `before` into `after`.
  // `operand` is the position of the carry's first value.
  virtual Tree NextCarry(size_t /*operand*/, const Tree& /*before*/,
                         const Tree& after) const {
    return after;
  }
  // May object to the results of two branches.
  virtual void CheckBranches(const Tree& /*one*/, const Tree& /*other*/) const {
  }
  // Whatever Call depends on besides its arguments, for caches.
  virtual Tree variant() const { return {}; }
};

class HigherOrderPrimitive : public Primitive {
 public:
  std::vector<const Program*> programs() const final;
  // Binds a primitive like this one on the arrays in `operands`, with programs
  // that are `how`'s calls of these. It returns std::nullopt if it can't.
  virtual std::optional<Trees> RebindOnTrees(
      const Trees& /*operands*/, const TreeEncoding& /*how*/) const {
    return std::nullopt;
  }
  // What JAX calls its parameters, besides the programs.
  virtual std::vector<std::pair<std::string, Tree>> Params() const {
    return {};
  }

  // Compiles the programs, so that running them later calls no user code.
  std::optional<Arrays> Lower(ArraySpan operands) const override;
  bool DependsOnAxis(const AxisName& axis) const override;
  Span<Mesh> meshes() const override { return meshes_; }
  bool NeedsOperandInPlace(size_t) const override { return true; }
  bool HasEffects() const final { return has_effects_; }
  void VisitChildren(ChildVisitor& visit) const override;

 protected:
  explicit HigherOrderPrimitive(std::vector<Rc<const Program>> programs);

  const Program& program(size_t index = 0) const { return *programs_[index]; }
  size_t num_programs() const { return programs_.size(); }
  // Whether a program takes or returns a composite value. Then the compiled one
  // does not, and the primitive must be lowered before it runs.
  bool passes_composites() const { return passes_composites_; }
  // The same, or has one as a constant.
  bool HoldsComposites() const;
  // Lowers and compiles the program on first use.
  const Executable& Compiled(size_t index = 0) const;
  // Throws unless `operands` have the `expected` types.
  void RequireOperands(const OperandTypes& operands,
                       const Types& expected) const;

 private:
  std::vector<Rc<const Program>> programs_;
  bool has_effects_;
  bool passes_composites_;
  int nesting_ = 1;
  std::vector<Mesh> meshes_;
  mutable std::mutex mutex_;
  mutable std::vector<Rc<const Executable>> compiled_;
};

}  // namespace tracespec

#endif  // REFERENCE_INTERPRETERS_HIGHER_ORDER_H_

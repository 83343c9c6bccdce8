// The base of the primitives that hold programs.

#ifndef REFERENCE_TRANSFORMS_HIGHER_ORDER_H_
#define REFERENCE_TRANSFORMS_HIGHER_ORDER_H_

#include <mutex>
#include <utility>
#include <vector>

#include "reference/core/backend.h"
#include "reference/ir/program.h"

namespace tracespec {

// Throws if `closure`, which was traced from `code`, captured anything.
void RequireSelfContained(const Closure& closure, std::string_view code);

// Replaces every primitive that a plan can't run with ones that it can. This is
// where HiPrims are expanded and calls are inlined.
Rc<const Program> LowerProgram(const Program& program);

class HigherOrderPrimitive : public Primitive {
 public:
  std::vector<const Program*> programs() const final;
  // Compiles the programs, so that running them later calls no user code.
  std::optional<Arrays> Lower(ArraySpan operands) const override;
  bool DependsOnAxis(const AxisName& axis) const override;
  bool HasEffects() const final { return has_effects_; }
  void VisitChildren(ChildVisitor& visit) const override;

 protected:
  explicit HigherOrderPrimitive(std::vector<Rc<const Program>> programs);

  const Program& program(size_t index = 0) const { return *programs_[index]; }
  size_t num_programs() const { return programs_.size(); }
  // Lowers and compiles the program on first use.
  const Executable& Compiled(size_t index = 0) const;
  // Throws unless `operands` have the `expected` types.
  void RequireOperands(const OperandTypes& operands,
                       const Types& expected) const;

 private:
  std::vector<Rc<const Program>> programs_;
  bool has_effects_;
  mutable std::mutex mutex_;
  mutable std::vector<Rc<const Executable>> compiled_;
};

}  // namespace tracespec

#endif  // REFERENCE_TRANSFORMS_HIGHER_ORDER_H_

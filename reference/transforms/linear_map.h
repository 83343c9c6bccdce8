// What a LinearMap knows about its program. Only the transforms make one.

#ifndef REFERENCE_TRANSFORMS_LINEAR_MAP_H_
#define REFERENCE_TRANSFORMS_LINEAR_MAP_H_

#include "reference/transforms/linear.h"

namespace tracespec {

struct LinearMap::Definition final : OpaqueObject {
  // The transform that made the map, which decides what calling it does.
  enum class Origin : uint8_t { kLinearize, kVjp, kLinearTranspose };

  std::string Repr() const override { return function.name(); }
  std::string TypeName() const override { return "linear map"; }
  void VisitChildren(ChildVisitor& visit) const override;

  std::string DescribeInput(size_t leaf) const;

  Origin origin;
  Function function;
  // It takes the residuals and the inputs in `has_input`, and returns the
  // outputs in `has_output`. The others are zero.
  Rc<const Program> program;
  TreeDef inputs;  // A tuple.
  Types input_types;
  Mask has_input;
  TreeDef outputs;
  Types output_types;
  Mask has_output;
};

}  // namespace tracespec

#endif  // REFERENCE_TRANSFORMS_LINEAR_MAP_H_

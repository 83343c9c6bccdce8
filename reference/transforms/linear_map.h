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

  // Null unless `f` is a pullback from Vjp.
  static const Definition* OfPullback(const Function& f);

  std::string DescribeInput(size_t leaf) const;

  Origin origin;
  Function function;
  // It takes the residuals and the inputs in `has_input`, and returns the
  // outputs in `has_output`. The others are zero.
  Rc<const Program> program;
  TreeDef inputs;     // A tuple.
  Types input_types;  // Of tangents if the map is applied, or else cotangents.
  Mask has_input;
  TreeDef outputs;
  Types output_types;
  Mask has_output;
  // Then what the forward pass saved lies among the program's constants.
  bool is_eager = false;
};

// What WithLogs was given, if `f` came from it. Otherwise `f`.
Function WithoutLogs(const Function& f);

[[noreturn]] void FailNoPullback(const Function& f, std::string_view attribute);

}  // namespace tracespec

#endif  // REFERENCE_TRANSFORMS_LINEAR_MAP_H_

// The function that linearize, vjp and linear_transpose return.

#ifndef REFERENCE_TRANSFORMS_LINEAR_MAP_H_
#define REFERENCE_TRANSFORMS_LINEAR_MAP_H_

#include <mutex>

#include "reference/arguments/flat_call.h"
#include "reference/interpreters/transpose_helpers.h"

namespace tracespec {

// A function that runs a backward pass, whose logs go to the innermost LogScope
// when it is called this way.
class BackwardFunction {
 public:
  virtual ~BackwardFunction() = default;
  virtual Tree CallLogged(const Arguments& arguments) const = 0;
};

// A recorded linear program, ready to be applied or transposed.
class LinearMap final : public Callable, public BackwardFunction {
 public:
  // All of it but the values that it captured.
  struct Definition;

  LinearMap(Rc<const Definition> definition, Arrays residuals);
  ~LinearMap() override;

  Tree Call(const Arguments& arguments) const override;
  Tree CallLogged(const Arguments& arguments) const override;
  std::string Repr() const override;
  void VisitChildren(ChildVisitor& visit) const override;

  // With these it is a pytree, and can be returned from a transformed function.
  const Arrays& residuals() const { return residuals_; }
  Opaque definition() const;
  static Function FromParts(const Opaque& definition, Arrays residuals);
  // The same map, with the values that an eager forward pass saved among its
  // residuals.
  const LinearMap& WithConstantsAsResiduals() const;

  // The cotangent of each leaf of the primals, which may be null. It is added
  // to that leaf's item of `places` instead, if that is a ref, as it must be
  // for a primal that is one. `destinations` is empty, or has an item for each
  // leaf.
  Arrays PullBack(const Arguments& arguments, ArraySpan places,
                  const Destinations& destinations = {}) const;

 private:
  void CheckCall(const Arguments& arguments) const;
  Tree Apply(const Arguments& arguments) const;

  Rc<const Definition> definition_;
  Arrays residuals_;
  mutable std::once_flag has_opened_;
  mutable Rc<const LinearMap> opened_;
};

// What a LinearMap knows about its program. Only the transforms make one.
struct LinearMap::Definition final : OpaqueObject {
  // The transform that made the map, which decides what calling it does.
  enum class Origin : uint8_t { kLinearize, kVjp, kLinearTranspose };

  std::string Repr() const override { return function.name(); }
  std::string TypeName() const override { return "linear map"; }
  void VisitChildren(ChildVisitor& visit) const override;

  // One that has the function and the structures, and nothing else yet.
  static Rc<Definition> For(Origin origin, const FlatCall& call,
                            const TreeDef& outputs);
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

}  // namespace tracespec

#endif  // REFERENCE_TRANSFORMS_LINEAR_MAP_H_

// The transforms that give a function's derivative as a linear map.

#ifndef REFERENCE_TRANSFORMS_LINEAR_H_
#define REFERENCE_TRANSFORMS_LINEAR_H_

#include <mutex>
#include <vector>

#include "reference/arguments/flat_call.h"
#include "reference/interpreters/transpose.h"
#include "reference/ir/program.h"

namespace tracespec {

// With has_aux, the function returns a pair. Its second item is `aux`, and is
// not differentiated.
struct JvpResult {
  Tree value;
  Tree tangent;
  Tree aux;
};

// `primals` and `tangents` are tuples or lists, with an item for each argument.
JvpResult Jvp(const Function& f, const Tree& primals, const Tree& tangents,
              bool has_aux = false);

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

struct ValueAndMap {
  Tree value;
  Function map;  // A LinearMap.
  Tree aux;
};

// The map takes a tangent for each primal, and returns the result's.
ValueAndMap Linearize(const Function& f, std::vector<Tree> primals,
                      bool has_aux = false);
// The map takes the result's cotangent, and returns a tuple of the primals'.
ValueAndMap Vjp(const Function& f, std::vector<Tree> primals,
                bool has_aux = false);
// The same, with respect to the arguments that `call` flattened.
ValueAndMap Vjp(std::string_view transform, const FlatCall& call, bool has_aux);
JvpResult Jvp(std::string_view transform, const FlatCall& call,
              ArraySpan tangents, bool has_aux);

// For a pullback from Vjp or WithRefs. What it returns gives a pair: the
// cotangents, and a dict of all that the backward rules logged.
Function WithLogs(const Function& given);
// What the forward rules behind a pullback from Vjp saved as structured
// residuals: a list, with a list inside for each jit or scan, and a CondSum for
// each cond.
Tree StructuredResiduals(const Function& given);

// `f` must be linear. Only the types of `primals` matter, so a leaf may be a
// Type.
Function LinearTranspose(const Function& f, std::vector<Tree> primals);

}  // namespace tracespec

#endif  // REFERENCE_TRANSFORMS_LINEAR_H_

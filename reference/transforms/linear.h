// The transforms that give a function's derivative as a linear map.

#ifndef REFERENCE_TRANSFORMS_LINEAR_H_
#define REFERENCE_TRANSFORMS_LINEAR_H_

#include <vector>

#include "reference/ir/program.h"
#include "reference/transforms/flat_call.h"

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

// A recorded linear program, ready to be applied or transposed.
class LinearMap final : public Callable {
 public:
  // All of it but the values that it captured.
  struct Definition;

  LinearMap(Rc<const Definition> definition, Arrays residuals);
  ~LinearMap() override;

  Tree Call(const Arguments& arguments) const override;
  std::string Repr() const override;
  void VisitChildren(ChildVisitor& visit) const override;

  // With these it is a pytree, and can be returned from a transformed function.
  const Arrays& residuals() const { return residuals_; }
  Opaque definition() const;
  static Function FromParts(const Opaque& definition, Arrays residuals);

  // The cotangent of each leaf of the primals, which may be null. For a primal
  // that is a ref, `places` has the ref to which its cotangent is added.
  Arrays PullBack(const Arguments& arguments, ArraySpan places) const;

 private:
  Tree Apply(const Arguments& arguments) const;

  Rc<const Definition> definition_;
  Arrays residuals_;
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

// `f` must be linear. Only the types of `primals` matter, so a leaf may be a
// Type.
Function LinearTranspose(const Function& f, std::vector<Tree> primals);

}  // namespace tracespec

#endif  // REFERENCE_TRANSFORMS_LINEAR_H_

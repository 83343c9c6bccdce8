// linearize and vjp on pytrees. The algorithm is in interpreters/linearize.h.

#ifndef REFERENCE_TRANSFORMS_LINEARIZE_H_
#define REFERENCE_TRANSFORMS_LINEARIZE_H_

#include <vector>

#include "reference/arguments/flat_call.h"

namespace tracespec {

// With has_aux, the function returns a pair, whose second item is `aux`.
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
// The same, with respect to the arguments that `call` flattened. It is for a
// transform that calls the map itself, and does not hand it on.
ValueAndMap Vjp(std::string_view transform, const FlatCall& call, bool has_aux);

}  // namespace tracespec

#endif  // REFERENCE_TRANSFORMS_LINEARIZE_H_

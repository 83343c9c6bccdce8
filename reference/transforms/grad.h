// Gradients and Jacobians, built on jvp, vjp and vmap.

#ifndef REFERENCE_TRANSFORMS_GRAD_H_
#define REFERENCE_TRANSFORMS_GRAD_H_

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <vector>

#include "reference/tree/function.h"

namespace tracespec {

// The arguments to differentiate. With a list, the derivatives come as a tuple.
struct Argnums {
  Argnums(std::integral auto position)
      : positions{static_cast<int64_t>(position)} {}
  Argnums(std::initializer_list<int64_t> list)
      : positions(list), is_list(true) {}
  // Throws unless `given` is an integer or a sequence of them.
  explicit Argnums(const Tree& given);

  std::vector<int64_t> positions;
  bool is_list = false;
};

struct GradOptions {
  Argnums argnums = 0;
  // The function returns (value, aux), and the derivative comes as (it, aux).
  bool has_aux = false;
  bool holomorphic = false;
  // Integer arguments get a float0 derivative. Forward mode ignores this.
  bool allow_int = false;
};

Function Grad(Function f, GradOptions options = {});
// Returns (value, gradient), or ((value, aux), gradient).
Function ValueAndGrad(Function f, GradOptions options = {});

// The result has the structure of the function's result, with the structure of
// the arguments at each leaf. A block's shape is the result's, then the
// argument's.
Function Jacfwd(Function f, GradOptions options = {});
Function Jacrev(Function f, GradOptions options = {});
Function Hessian(Function f, GradOptions options = {});

}  // namespace tracespec

#endif  // REFERENCE_TRANSFORMS_GRAD_H_

#include "reference/library/conjugate_gradients.h"

#include <algorithm>

#include "reference/control/control_flow.h"
#include "reference/custom/implicit.h"
#include "reference/numpy/creation.h"
#include "reference/numpy/math.h"
#include "reference/numpy/products.h"
#include "reference/tree/flatten.h"
#include "reference/tree/prefix.h"

namespace tracespec {

namespace {

Array RealInnerProduct(const Tree& x, const Tree& y) {
  const Arrays xs = ArraysOf(x), ys = ArraysOf(y);
  Array total = 0.0;
  for (size_t i = 0; i < xs.size(); ++i)
    total = total + real(vdot(xs[i], ys[i]));
  return total;
}

Tree PlusMultiple(const Tree& x, const Array& factor, const Tree& y) {
  return TreeMap(
      [&](Span<Tree> pair) {
        const Array step = pair[1].array();
        return pair[0].array() + astype(factor, step.dtype()) * step;
      },
      x, {y});
}

Tree Iterate(const Function& matvec, const Tree& b,
             const ConjugateGradientsOptions& options) {
  int64_t unknowns = 0;
  for (const Array& leaf : ArraysOf(b)) unknowns += leaf.size();
  const Array enough =
      maximum(options.tol * options.tol * RealInnerProduct(b, b),
              options.atol * options.atol);
  // The carry is the solution, the residual, the direction and the count.
  const Function goes_on("cg", [&](const Arguments& in) {
    return (RealInnerProduct(in[0][1], in[0][1]) > enough) &
           (in[0][3].array() < options.maxiter.value_or(10 * unknowns));
  });
  const Function step("cg", [&](const Arguments& in) {
    const Tree &residual = in[0][1], &direction = in[0][2],
               image = matvec({{direction}});
    const Array before = RealInnerProduct(residual, residual),
                length = before / RealInnerProduct(direction, image);
    const Tree left = PlusMultiple(residual, -length, image);
    return Tree::Tuple(
        {PlusMultiple(in[0][0], length, direction), left,
         PlusMultiple(left, RealInnerProduct(left, left) / before, direction),
         in[0][3].array() + 1});
  });
  const Tree start =
      options.start.is_none()
          ? MapLeaves(b,
                      [](const Tree& leaf) { return zeros_like(leaf.array()); })
          : options.start;
  const Tree residual = PlusMultiple(b, -1, matvec({{start}}));
  return WhileLoop(goes_on, step,
                   Tree::Tuple({start, residual, residual, Array(0)}))[0];
}

}  // namespace

Tree ConjugateGradients(const Function& matvec, const Tree& b,
                        const ConjugateGradientsOptions& options) {
  const auto shape_of = [](const Array& x) { return x.shape(); };
  if (!options.start.is_none() &&
      !(SameStructure(options.start, b) &&
        std::ranges::equal(ArraysOf(options.start), ArraysOf(b), {}, shape_of,
                           shape_of)))
    throw ValueError(
        "the start of `cg` must have the structure and the shapes of b");
  const Function solve("cg", [options](const Arguments& in) {
    return Iterate(Function(Rc(in[0].AsObject<Callable>())), in[1], options);
  });
  const bool is_real =
      std::ranges::none_of(ArraysOf(b), IsComplex, &Array::dtype);
  return CustomLinearSolve(matvec, b, solve, {solve, /*symmetric=*/is_real});
}

}  // namespace tracespec

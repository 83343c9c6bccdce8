// det and slogdet.

#include "reference/library/linalg.h"
#include "reference/library/with_tangent.h"
#include "reference/numpy/creation.h"
#include "reference/numpy/indexing.h"
#include "reference/numpy/math.h"
#include "reference/numpy/shaping.h"
#include "reference/primitives/helpers.h"
#include "reference/primitives/lax.h"
#include "reference/primitives/matrices.h"

namespace tracespec::linalg {

namespace {

// The determinant of the permutation that lu's pivots make.
Array ParityOf(const Array& pivots, DType dtype) {
  const Array stays =
      pivots ==
      lax::broadcasted_iota(pivots.dtype(), pivots.shape(), pivots.ndim() - 1);
  return prod(astype(where(stays, 1, -1), dtype), -1);
}

// By the first row, which is exact for singular matrices to every order.
Array SmallDeterminant(const Array& a) {
  const int64_t n = a.shape().back();
  if (n == 0)
    return ones(Shape(Span<int64_t>(a.shape()).first(a.ndim() - 2)), a.dtype());
  const Array below = lax::Rows(a, 1, n);
  Array total;
  for (int64_t i = 0; i < n; ++i) {
    Array term = at(a, {Ellipsis(), 0, i}).get();
    if (n > 1)
      term =
          term *
          SmallDeterminant(concatenate(
              {lax::Columns(below, 0, i), lax::Columns(below, i + 1, n)}, -1));
    total = i == 0 ? term : i % 2 ? total - term : total + term;
  }
  return total;
}

// trace(adjugate(a) da). The last pivot is zero if `a` lacks one in rank, so it
// is multiplied out and never divided by.
Array DeterminantTangent(const Array& a, const Array& da) {
  const Arrays factors = lax::lu(a);
  const Array& both = factors[0];
  const int64_t n = a.shape().back();
  const Array pivots = lax::DiagonalOf(both), one = ScalarLike(a, 1);
  const Array others =
      prod(at(pivots, {Ellipsis(), Slice{0, n - 1}}).get(), -1) *
      ParityOf(factors[1], a.dtype());
  const Array last = at(pivots, {Ellipsis(), Slice{n - 1}, NewAxis()}).get();
  const Array is_last =
      lax::broadcasted_iota(DType::kInt32, a.shape(), a.ndim() - 2) == n - 1;
  const Array moved = lax::triangular_solve(
      both, lax::Times(lax::PermutationMatrix(factors[2], a.dtype()), da),
      {.lower = true, .unit_diagonal = true});
  // With another zero pivot the tangent is taken to be zero, as in JAX.
  const Array upper = where(is_last | expand_dims(others == 0, {-2, -1}),
                            lax::IdentityLike(a), both);
  return others *
         sum(lax::DiagonalOf(lax::triangular_solve(
                 upper, moved * where(is_last, one, last), {.lower = false})),
             -1);
}

}  // namespace

Array det(const Array& a) {
  static const Callable* const kFunction = WithTangent(
      "det",
      [](const Arguments& in) {
        const Arrays factors = lax::lu(in[0].array());
        return prod(lax::DiagonalOf(factors[0]), -1) *
               ParityOf(factors[1], factors[0].dtype());
      },
      [](const Tree& in, const Array&, const Tree& tangents) {
        return DeterminantTangent(in[0].array(), tangents[0].array());
      });
  const Array values = SquareMatrices("det", a);
  const int64_t n = a.shape().back();
  if (n > 3) return kFunction->Call({{values}}).array();
  // As in JAX, only the sizes 2 and 3 keep a weak type.
  return SmallDeterminant(n < 2 ? astype(values, values.dtype()) : values);
}

SlogdetResult slogdet(const Array& a) {
  const Arrays factors = lax::lu(SquareMatrices("slogdet", a));
  const Array pivots = lax::DiagonalOf(factors[0]), lengths = abs(pivots);
  // Unlike `sign`, a quotient has the derivative that a complex phase needs.
  const Array phases =
      IsComplex(pivots.dtype())
          ? pivots / astype(where(lengths == 0, 1, lengths), pivots.dtype())
          : sign(pivots);
  const Array sign = prod(phases, -1) * ParityOf(factors[1], pivots.dtype());
  return {where(sign == 0, 0, sign), sum(log(lengths), -1)};
}

}  // namespace tracespec::linalg

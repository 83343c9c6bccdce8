// Primitives that write each matrix of a stack as a product of simpler ones.

#include <algorithm>

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/primitives/helpers.h"
#include "reference/primitives/lax.h"
#include "reference/primitives/matrices.h"
#include "reference/primitives/multiple_results.h"

namespace tracespec::lax {

namespace {

// Each derivative comes from differentiating the equation that the factors
// satisfy, and from what their structure allows: the tangent of a triangle is a
// triangle, and adjoint(q) dq is skew for a unitary q.
class Factorization : public MultipleResultsPrimitive {
 protected:
  using MultipleResultsPrimitive::MultipleResultsPrimitive;

  struct Sizes {
    Type Matrix(int64_t height, int64_t width) const {
      return {dtype, Concat(stack, {height, width}), weak};
    }
    Type Vector(DType of) const {
      return {of, Concat(stack, {std::min(rows, columns)}), weak};
    }

    DType dtype;
    Shape stack;
    int64_t rows;
    int64_t columns;
    bool weak;
  };

  Sizes SizesOf(const Type& a, bool must_be_square = false) const {
    const Span<int64_t> shape = a.shape();
    if (a.ndim() < 2)
      throw TypeError(Format("`{}` needs matrices, but was given {}", name(),
                             a.ToString()));
    if (must_be_square && shape[a.ndim() - 2] != shape.back())
      throw ValueError(Format("`{}` needs square matrices, but was given {}",
                              name(), a.ToString()));
    RequireDType(a);
    return {a.dtype(), Shape(shape.first(a.ndim() - 2)), shape[a.ndim() - 2],
            shape.back(), a.weak_type()};
  }

  bool is_full() const { return params<FactorParams>().full_matrices; }

 private:
  Batch VmapRule(const NamedAxis& axis, const Batch& operands) const final {
    Arrays results = (*this)(BatchInFront(axis, operands));
    const BatchDims dims(results.size(), 0);
    return {std::move(results), dims};
  }

  PartitionSpec ShardingRule(const Splits& splits) const final {
    const int64_t rank = splits.operands()[0].ndim();
    splits.RequireWhole(0, {rank - 2, rank - 1}, Rule::kShardingAlongSplitAxis);
    return Trimmed(splits.Of(0));
  }
};

Array RealPart(const Array& x) { return IsComplex(x.dtype()) ? real(x) : x; }

// The part of the diagonal that is imaginary, or null for a real matrix.
Array ImaginaryDiagonal(const Array& a) {
  return IsComplex(a.dtype())
             ? OnlyDiagonal(mul(sub(a, conj(a)), ScalarLike(a, 0.5)))
             : Array();
}

// 1 / (values[j] - values[i]) at row i and column j, and zeros on the diagonal.
Array InverseGaps(const Array& values, DType dtype) {
  const Array gaps = sub(AsRow(values, dtype), AsColumn(values, dtype)),
              one = IdentityLike(gaps);
  return sub(integer_pow(add(gaps, one), -1), one);
}

class Cholesky final : public Factorization {
 public:
  Cholesky() : Factorization({Opcode::kCholesky}) {}

 private:
  Types TypeRule(const OperandTypes& operands) const override {
    const Sizes a = SizesOf(operands[0], /*must_be_square=*/true);
    return {a.Matrix(a.rows, a.rows)};
  }

  // With x = inverse(l) dl, inverse(l) da inverse(adjoint(l)) is x +
  // adjoint(x).
  Duals JvpRule(ArraySpan primals, ArraySpan tangents) const override {
    const Array l = cholesky(primals[0]);
    // Like the factor, its tangent reads only the lower triangle, and only the
    // real part of the diagonal.
    const Array below = LowerTriangle(tangents[0], false),
                da = add(
                    add(below, Adjoint(below)),
                    convert_element_type(RealPart(OnlyDiagonal(tangents[0])),
                                         l.dtype(), tangents[0].weak_type()));
    const Array both =
        triangular_solve(l, DividedByUpper(da, Adjoint(l)), {.lower = true});
    const Array x =
        div(LowerTriangle(both, true), add(IdentityLike(l), ScalarLike(l, 1)));
    return {{l}, {Times(l, x)}};
  }
};

class Lu final : public Factorization {
 public:
  Lu() : Factorization({Opcode::kLu}) {}

 private:
  Types TypeRule(const OperandTypes& operands) const override {
    const Sizes a =
        SizesOf(operands[0].WithWeakType(false), /*must_be_square=*/true);
    return {a.Matrix(a.rows, a.rows), a.Vector(DType::kInt32),
            a.Vector(DType::kInt32)};
  }

  // inverse(l) p da inverse(u) is inverse(l) dl below the diagonal, and
  // du inverse(u) from there up.
  Duals JvpRule(ArraySpan primals, ArraySpan tangents) const override {
    const Arrays results = lu(primals[0]);
    const Array l = add(LowerTriangle(results[0], false),
                        IdentityLike(results[0])),
                u = UpperTriangle(results[0], true);
    const Array ordered =
        Times(PermutationMatrix(results[2], l.dtype()), tangents[0]);
    const Array both =
        DividedByUpper(triangular_solve(l, ordered, {.lower = true}), u);
    return {results,
            {add(Times(l, LowerTriangle(both, false)),
                 Times(UpperTriangle(both, true), u)),
             Array(), Array()}};
  }
};

class Qr final : public Factorization {
 public:
  explicit Qr(bool full) : Factorization({Opcode::kQr, FactorParams{full}}) {}

 private:
  Types TypeRule(const OperandTypes& operands) const override {
    const Sizes a = SizesOf(operands[0]);
    const int64_t inner = is_full() ? a.rows : std::min(a.rows, a.columns);
    return {a.Matrix(a.rows, inner), a.Matrix(inner, a.columns)};
  }

  Duals JvpRule(ArraySpan primals, ArraySpan tangents) const override {
    const Array &a = primals[0], &da = tangents[0];
    const Sizes sizes = SizesOf(a.type());
    const int64_t m = sizes.rows, n = sizes.columns, k = std::min(m, n),
                  last = a.ndim() - 1;
    const Arrays results = (*this)(primals);
    const Array q = Columns(results[0], 0, k),
                r = Columns(Rows(results[1], 0, k), 0, k);
    // adjoint(q) da inverse(r) is a skew matrix plus an upper triangle.
    const Array scaled = DividedByUpper(Columns(da, 0, k), r),
                both = Times(Adjoint(q), scaled),
                below = LowerTriangle(both, false);
    const Array upper = sub(
        both, AddTangents(sub(below, Adjoint(below)), ImaginaryDiagonal(both)));
    const Array dq = sub(scaled, Times(q, upper)), dr = Times(upper, r);
    if (n > m) {
      const Array rest = add(Times(Adjoint(dq), Columns(a, k, n)),
                             Times(Adjoint(q), Columns(da, k, n)));
      return {results, {dq, concatenate({dr, rest}, last)}};
    }
    if (m == n || !is_full()) return {results, {dq, dr}};
    return {results,
            {concatenate({dq, CompletionTangent(q, dq)}, last),
             concatenate({dr, Zeros(sizes.Matrix(m - n, n))}, last - 1)}};
  }

  // Any further columns would do, but LAPACK's come from reflections. So they
  // differ from the identity's by (q - I) adjoint(z), where z solves
  // z (top of q - I) = bottom of q.
  static Array CompletionTangent(const Array& q, const Array& dq) {
    const int64_t m = q.shape()[q.ndim() - 2], n = q.shape().back();
    const Array moved = sub(q, IdentityLike(q)),
                top = Adjoint(Rows(moved, 0, n));
    const Array z = solve(top, Adjoint(Rows(q, n, m)));
    const Array dz = solve(
        top, sub(Adjoint(Rows(dq, n, m)), Times(Adjoint(Rows(dq, 0, n)), z)));
    return add(Times(dq, z), Times(moved, dz));
  }
};

class Eigh final : public Factorization {
 public:
  Eigh() : Factorization({Opcode::kEigh}) {}

 private:
  Types TypeRule(const OperandTypes& operands) const override {
    const Sizes a = SizesOf(operands[0], /*must_be_square=*/true);
    return {a.Matrix(a.rows, a.rows), a.Vector(RealPartOf(a.dtype))};
  }

  // Where two eigenvalues meet, the eigenvectors have no derivative.
  Duals JvpRule(ArraySpan primals, ArraySpan tangents) const override {
    const Arrays results = eigh(primals[0]);
    const Array& v = results[0];
    const Array turned = Times(Times(Adjoint(v), tangents[0]), v);
    return {results,
            {Times(v, mul(InverseGaps(results[1], v.dtype()), turned)),
             RealPart(DiagonalOf(turned))}};
  }
};

class Svd final : public Factorization {
 public:
  explicit Svd(bool full) : Factorization({Opcode::kSvd, FactorParams{full}}) {}

 private:
  Types TypeRule(const OperandTypes& operands) const override {
    const Sizes a = SizesOf(operands[0]);
    const int64_t k = std::min(a.rows, a.columns);
    return {a.Vector(RealPartOf(a.dtype)),
            a.Matrix(a.rows, is_full() ? a.rows : k),
            a.Matrix(is_full() ? a.columns : k, a.columns)};
  }

  Duals JvpRule(ArraySpan primals, ArraySpan tangents) const override {
    const Array& da = tangents[0];
    const Sizes a = SizesOf(primals[0].type());
    if (is_full() && a.rows != a.columns)
      Reject(Rule::kLinalgFullSvdDerivative,
             Format("the matrix is {}", primals[0].type().ToString()));
    const Arrays results = (*this)(primals);
    const Array &s = results[0], &u = results[1], v = Adjoint(results[2]);
    const Array turned = Times(Times(Adjoint(u), da), v),
                row = AsRow(s, a.dtype), gaps = InverseGaps(mul(s, s), a.dtype);
    const auto rotation = [&](const Array& scaled) {
      return mul(gaps, add(scaled, Adjoint(scaled)));
    };
    const Array divisor =
        select_n(eq(row, ScalarLike(row, 0)), {row, ScalarLike(row, 1)});
    // A phase could go to either side, and goes to u.
    const Array phase = ImaginaryDiagonal(div(turned, divisor));
    Array du = Times(u, AddTangents(rotation(mul(turned, row)), phase)),
          dv = Times(v, rotation(mul(AsColumn(s, a.dtype), turned)));
    // The longer vectors also move out of the space that they span.
    if (a.rows > a.columns)
      du = add(du, div(sub(Times(da, v), Times(u, turned)), row));
    if (a.columns > a.rows)
      dv = add(dv,
               div(sub(Times(Adjoint(da), u), Times(v, Adjoint(turned))), row));
    return {results, {RealPart(DiagonalOf(turned)), du, Adjoint(dv)}};
  }
};

}  // namespace

Array cholesky(const Array& a) { return Apply<Cholesky>({a})[0]; }
Arrays eigh(const Array& a) { return Apply<Eigh>({a}); }
Arrays lu(const Array& a) { return Apply<Lu>({a}); }
Arrays qr(const Array& a, bool full_matrices) {
  return Apply<Qr>({a}, full_matrices);
}
Arrays svd(const Array& a, bool full_matrices) {
  return Apply<Svd>({a}, full_matrices);
}

}  // namespace tracespec::lax

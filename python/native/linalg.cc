// jax.numpy.linalg and jax.scipy.linalg.

#include "python/native/define.h"
#include "reference/tracespec.h"

namespace tracespec::python {

void DefLinalg(nb::module_& module) {
  Def(module, "inv", linalg::inv);
  Def(module, "solve", linalg::solve);
  Def(module, "norm", linalg::norm);
  Def(module, "cg",
      [](Function matvec, Tree b, Tree start, Array tol, Array atol,
         std::optional<int64_t> maxiter) {
        return ConjugateGradients(matvec, b, {start, tol, atol, maxiter});
      });
  Def(module, "det", linalg::det);
  Def(module, "cholesky", linalg::cholesky);
  Def(module, "cho_solve", linalg::cho_solve);
  Def(module, "solve_triangular",
      [](Array a, Array b, bool lower, bool unit_diagonal,
         int64_t transposition) {
        return linalg::solve_triangular(
            a, b, {lower, unit_diagonal},
            static_cast<linalg::Transposition>(transposition));
      });
  Def(module, "slogdet", [](Array a) {
    const auto [sign, logabsdet] = linalg::slogdet(a);
    return Arrays{sign, logabsdet};
  });
  Def(module, "eigh", [](Array a, bool lower, bool symmetrize_input) {
    const auto [values, vectors] = linalg::eigh(a, lower, symmetrize_input);
    return Arrays{values, vectors};
  });
  Def(module, "qr", [](Array a, bool full_matrices) {
    const auto [q, r] = linalg::qr(a, full_matrices);
    return Arrays{q, r};
  });
  Def(module, "svd", [](Array a, bool full_matrices) {
    const auto [u, s, vh] = linalg::svd(a, full_matrices);
    return Arrays{u, s, vh};
  });
}

}  // namespace tracespec::python

"""Iterative solvers."""

from typing import Any

from tracespec._api import _reference
from tracespec._surface import complete_module


def cg(
    A: Any,
    b: Any,
    x0: Any = None,
    *,
    tol: Any = 1e-5,
    atol: Any = 0.0,
    maxiter: int | None = None,
) -> tuple[Any, None]:
    matvec = A if callable(A) else lambda x: _reference.matmul(A, x, None)
    return _reference.cg(matvec, b, x0, tol, atol, maxiter), None


complete_module(__name__)

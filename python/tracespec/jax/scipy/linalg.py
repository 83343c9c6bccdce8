"""Triangular systems. As in JAX, nothing is overwritten or checked for being finite."""

from typing import Any

from tracespec._api import _reference
from tracespec._api.arrays import Array
from tracespec._surface import complete_module

_TRANSPOSITIONS = {0: 0, "N": 0, 1: 1, "T": 1, 2: 2, "C": 2}


def cholesky(
    a: Any, lower: bool = False, overwrite_a: bool = False, check_finite: bool = True
) -> Array:
    own = a if lower else _reference.conj(_reference.swapaxes(a, -1, -2))
    return _reference.cholesky(own, not lower, False)


def cho_factor(
    a: Any, lower: bool = False, overwrite_a: bool = False, check_finite: bool = True
) -> tuple[Array, bool]:
    return cholesky(a, lower), lower


def cho_solve(
    c_and_lower: tuple[Any, bool], b: Any, overwrite_b: bool = False, check_finite: bool = True
) -> Array:
    return _reference.cho_solve(*c_and_lower, b)


def solve_triangular(
    a: Any,
    b: Any,
    trans: int | str = 0,
    lower: bool = False,
    unit_diagonal: bool = False,
    overwrite_b: bool = False,
    debug: Any = None,
    check_finite: bool = True,
) -> Array:
    if trans not in _TRANSPOSITIONS:
        raise ValueError(f"trans must be 0, 1, 2, 'N', 'T' or 'C', but it is {trans!r}")
    return _reference.solve_triangular(a, b, lower, unit_diagonal, _TRANSPOSITIONS[trans])


complete_module(__name__)

"""Linear algebra."""

from typing import Any, NamedTuple

from tracespec._api import _reference
from tracespec._api.arrays import Array
from tracespec._refusals import refuse
from tracespec._surface import complete_module


class EighResult(NamedTuple):
    eigenvalues: Array
    eigenvectors: Array


class QRResult(NamedTuple):
    Q: Array
    R: Array


class SlogdetResult(NamedTuple):
    sign: Array
    logabsdet: Array


class SVDResult(NamedTuple):
    U: Array
    S: Array
    Vh: Array


def det(a: Any) -> Array:
    return _reference.det(a)


def slogdet(a: Any) -> SlogdetResult:
    return SlogdetResult(*_reference.slogdet(a))


def cholesky(a: Any, *, upper: bool = False, symmetrize_input: bool = True) -> Array:
    return _reference.cholesky(a, upper, symmetrize_input)


def eigh(a: Any, UPLO: str | None = None, symmetrize_input: bool = True) -> EighResult:
    if UPLO not in (None, "L", "U"):
        raise ValueError(f"UPLO must be 'L' or 'U', but it is {UPLO!r}")
    return EighResult(*_reference.eigh(a, UPLO != "U", symmetrize_input))


def eigvalsh(a: Any, UPLO: str | None = "L", *, symmetrize_input: bool = True) -> Array:
    return eigh(a, UPLO, symmetrize_input).eigenvalues


def qr(a: Any, mode: str = "reduced") -> Any:
    if mode == "raw":
        refuse("the mode 'raw' of qr")
    if mode not in ("reduced", "complete", "r", "full"):
        raise ValueError(f"{mode!r} is no mode of qr")
    factors = QRResult(*_reference.qr(a, mode == "complete"))
    return factors.R if mode == "r" else factors


def svd(a: Any, full_matrices: bool = True, compute_uv: bool = True) -> Any:
    return SVDResult(*_reference.svd(a, full_matrices)) if compute_uv else svdvals(a)


def svdvals(x: Any, /) -> Array:
    return _reference.svd(x, False)[1]


def inv(a: Any) -> Array:
    return _reference.inv(a)


def solve(a: Any, b: Any) -> Array:
    return _reference.solve(a, b)


def norm(x: Any, ord: float | str | None = None, axis: Any = None, keepdims: bool = False) -> Array:
    if isinstance(ord, str) and ord != "fro":
        refuse(f"the norm of order {ord!r}")
    return _reference.norm(x, None if isinstance(ord, str) else ord, axis, keepdims)


complete_module(__name__)

"""Holding derivatives to finite differences."""

from collections.abc import Sequence
from typing import Any

from tracespec._api import _reference
from tracespec._surface import complete_module


def check_grads(
    f: Any,
    args: Sequence[Any],
    order: int,
    modes: Sequence[str] = ("fwd", "rev"),
    atol: float | None = None,
    rtol: float | None = None,
    eps: float | None = None,
) -> None:
    _reference.check_grads(f, args, order, modes, atol, rtol, eps or 1e-4)


complete_module(__name__)

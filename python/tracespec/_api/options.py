"""Reading the options that JAX lets be one item or several."""

import operator
from typing import Any

from tracespec._refusals import refuse


def strings(given: Any) -> tuple[str, ...]:
    return () if given is None else (given,) if isinstance(given, str) else tuple(given)


def indices(given: Any) -> Any:
    """An integer or a tuple of them. What is neither is left for the reference to reject."""
    if type(given) is int:
        return given
    try:
        is_one = getattr(given, "ndim", None) == 0 or not hasattr(given, "__iter__")
        return operator.index(given) if is_one else tuple(map(operator.index, given))
    except TypeError:
        return given


def axis_name(given: Any) -> str:
    """The reference takes an empty name for none."""
    if given is not None and not isinstance(given, str):
        refuse("an axis name that is not a string")
    return given or ""


def axis_names(given: Any) -> tuple[str, ...]:
    if given is None:
        return ()
    return tuple(map(axis_name, given if isinstance(given, tuple | list) else [given]))


def require_cpu(backend: str | None) -> None:
    if backend not in (None, "cpu"):
        refuse(f"the backend {backend!r}")

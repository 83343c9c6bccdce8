"""Reading the options that JAX lets be one item or several."""

from typing import Any

from tracespec._refusals import refuse


def strings(given: Any) -> tuple[str, ...]:
    return () if given is None else (given,) if isinstance(given, str) else tuple(given)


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

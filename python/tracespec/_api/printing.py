"""equinox.tree_pformat, with which a Module prints and jaxtyping words its errors."""

from collections.abc import Callable
from typing import Any

from tracespec._api.arrays import Array


def tree_pformat(
    pytree: Any,
    *,
    width: int = 80,
    indent: int = 2,
    short_arrays: bool = True,
    truncate_leaf: Callable[[Any], bool] = lambda _: False,
) -> str:
    import wadler_lindig  # Few programs print a tree, so the others need not wait for this.

    def special(value: Any) -> wadler_lindig.AbstractDoc | None:
        if truncate_leaf(value):
            return wadler_lindig.TextDoc(f"{type(value).__name__}(...)")
        if short_arrays and isinstance(value, Array):
            dtype = "weak_" * value.weak_type + value.dtype.name
            return wadler_lindig.array_summary(value.shape, dtype, kind=None)
        return None

    return wadler_lindig.pformat(
        pytree, width=width, indent=indent, short_arrays=short_arrays, custom=special
    )

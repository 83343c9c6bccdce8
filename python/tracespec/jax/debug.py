"""Looking at values while a traced program runs."""

import builtins as _builtins
import functools as _functools
import string as _string
from typing import Any

import numpy as _np

from tracespec._api import _reference
from tracespec._api.callables import name_of as _name_of
from tracespec._surface import complete_module


def callback(callback: Any = None, *args: Any, ordered: bool = False, **kwargs: Any) -> Any:
    if callback is None:
        if args or kwargs:
            raise TypeError("jax.debug.callback is given arguments, but no function")
        return _functools.partial(_callback, ordered=ordered)
    _reference.require_callable("jax.debug.callback", callback)

    def without_result(*args: Any, **kwargs: Any) -> None:
        callback(*args, **kwargs)

    without_result.__name__ = _name_of(callback)
    return _reference.debug_callback(without_result, args, kwargs, ordered)


_callback = callback


class _FormatCheck(_string.Formatter):
    """Finds a format's mistakes at the call, when there are no values to format yet."""

    def format_field(self, value: Any, format_spec: str) -> str:
        return ""

    def check_unused_args(self, used_args: Any, args: Any, kwargs: Any) -> None:
        if unused := [name for name in [*range(len(args)), *kwargs] if name not in used_args]:
            raise ValueError(
                f"the format of jax.debug.print has no place for argument {unused[0]!r}"
            )


def print(fmt: Any = None, *args: Any, ordered: bool = False, **kwargs: Any) -> Any:
    if fmt is None:
        if args or kwargs:
            raise TypeError("jax.debug.print is given arguments, but no format")
        return _functools.partial(print, ordered=ordered)
    _FormatCheck().vformat(fmt, args, kwargs)
    options: Any = _np.get_printoptions()

    def show(args: Any, kwargs: Any) -> None:
        with _np.printoptions(**options):
            _builtins.print(fmt.format(*args, **kwargs))

    return _reference.debug_callback(show, (args, kwargs), {}, ordered)


complete_module(__name__)

"""The names that are spelt alike on every library."""

import math
from collections.abc import Mapping
from typing import Any

from tracespec.adapter._library import Function

CONSTANTS = {"pi": math.pi, "e": math.e, "inf": math.inf, "nan": math.nan, "newaxis": None}
REDUCTIONS = "sum mean prod max min var std argmax argmin cumsum any all".split()


def unary(function: Function, to_array: Function) -> Function:
    return lambda x: function(to_array(x))


def binary(function: Function, to_array: Function) -> Function:
    return lambda x, y: function(to_array(x), to_array(y))


def running(function: Function, to_array: Function) -> Function:
    """For `cumsum` and its kin, where a library has no spelling of `axis=None`."""
    return lambda a, axis=None: (
        function(to_array(a).flatten(), 0) if axis is None else function(to_array(a), axis)
    )


def methods(numpy: Mapping[str, Any]) -> dict[str, Function]:
    """The methods of an array that are other spellings of functions in `jax.numpy`."""
    same = [*REDUCTIONS, "ravel", "squeeze", "swapaxes", "conj", "round", "clip", "dot", "astype"]
    return {
        **{name: numpy[name] for name in same if name in numpy},
        "reshape": lambda x, *shape: numpy["reshape"](x, shape[0] if len(shape) == 1 else shape),
        "transpose": lambda x, *axes: numpy["transpose"](
            x, axes[0] if len(axes) == 1 else axes or None
        ),
        "item": lambda x: x.item(),
        "tolist": lambda x: x.tolist(),
    }

"""Control flow, checkpoint and callbacks. `unroll` and `prevent_cse` are only checked."""

import builtins
import functools
from collections.abc import Sequence
from typing import Any

import numpy as np

from tracespec._api import _reference, dtypes, trees
from tracespec._api.avals import described_type, only_describes_array
from tracespec._api.callables import Function, Transformed
from tracespec._api.flags import config

_NO_OPERAND: Any = object()


def _operands(operands: tuple[Any, ...], operand: Any) -> tuple[Any, ...]:
    if operand is _NO_OPERAND:
        return operands
    if operands:
        _reference.reject("cond.operand_twice", f"`operand` comes beside {len(operands)} more")
    return (operand,)


def cond(
    pred: Any, true_fun: Function, false_fun: Function, *operands: Any, operand: Any = _NO_OPERAND
) -> Any:
    return _reference.cond(pred, true_fun, false_fun, _operands(operands, operand))


def switch(
    index: Any, branches: Sequence[Function], *operands: Any, operand: Any = _NO_OPERAND
) -> Any:
    return _reference.switch(index, branches, _operands(operands, operand))


def _check_unroll(unroll: int | bool) -> None:
    if _reference.static_integer(unroll, "unroll") < 0:
        _reference.reject("scan.negative_unroll", f"it is {unroll}")


def scan(
    f: Function,
    init: Any,
    xs: Any = None,
    length: int | None = None,
    reverse: bool = False,
    unroll: int | bool = 1,
) -> Any:
    _check_unroll(unroll)
    return _reference.scan(f, init, xs, length, reverse)


def map(f: Function, xs: Any, *, batch_size: int | None = None) -> Any:
    size = None if batch_size is None else _reference.static_integer(batch_size, "batch_size")
    return _reference.map(f, xs, size)


def while_loop(cond_fun: Function, body_fun: Function, init_val: Any) -> Any:
    return _reference.while_loop(cond_fun, body_fun, init_val)


def fori_loop(
    lower: Any, upper: Any, body_fun: Function, init_val: Any, *, unroll: int | bool | None = None
) -> Any:
    if unroll is not None:
        _check_unroll(unroll)
    if (
        unroll not in (None, 1)
        and unroll is not False
        and not all(builtins.map(_reference.is_concrete, (lower, upper)))
    ):
        _reference.reject(
            "fori_loop.unroll_with_traced_bounds", f"it is {unroll}, and a bound is traced"
        )
    return _reference.fori_loop(lower, upper, body_fun, init_val)


def checkpoint(
    fun: Function,
    *,
    prevent_cse: Any = True,
    policy: Function | None = None,
    static_argnums: int | tuple[int, ...] = (),
) -> Function:
    if not isinstance(prevent_cse, bool | Sequence):
        _reference.reject("checkpoint.prevent_cse_type", f"it is {prevent_cse!r}")
    if config.jax_remat3 and static_argnums != () and not isinstance(prevent_cse, bool):

        def reject(*_: Any, **__: Any) -> None:
            rule = "checkpoint.prevent_cse_tuple_with_static"
            _reference.reject(rule, f"static_argnums is {static_argnums!r}")

        if not _reference.is_on("mode_chosen_at_call"):
            reject()
        return functools.wraps(fun)(reject)
    if not (config.jax_remat3 or isinstance(static_argnums, int | tuple)):
        # JAX looks at it only once the function is called.
        return functools.wraps(fun)(
            lambda *_, **__: _reference.reject(
                "checkpoint.static_argnums_type", f"it is {static_argnums!r}"
            )
        )
    statics = _reference.static_integers(static_argnums, "static_argnums")
    return Transformed.around(fun, _reference.checkpoint(fun, statics, policy))


def checkpoint_name(x: Any, name: str) -> Any:
    return trees.map(lambda leaf: _reference.checkpoint_name(leaf, name), x)


def _declared_type(leaf: Any) -> Any:
    """A NumPy array declares its own dtype, not the one that it would have as an operand."""
    if isinstance(leaf, np.ndarray | np.generic) and dtypes.is_supported(leaf.dtype):
        return _reference.make_type(leaf.shape, leaf.dtype, False)
    return described_type(leaf) if only_describes_array(leaf) else leaf


def pure_callback(
    callback: Function,
    result_shape_dtypes: Any,
    *args: Any,
    vmap_method: str | None = None,
    **kwargs: Any,
) -> Any:
    declared = trees.map(_declared_type, result_shape_dtypes)
    method = None if vmap_method is None else str(vmap_method)
    return _reference.pure_callback(callback, declared, args, kwargs, method)


def io_callback(
    callback: Function, result_shape_dtypes: Any, *args: Any, ordered: bool = False, **kwargs: Any
) -> Any:
    declared = trees.map(_declared_type, result_shape_dtypes)
    return _reference.io_callback(callback, declared, args, kwargs, ordered)


def dce_sink(val: Any) -> None:
    """Keeps the work that gives `val`, though nothing uses it."""
    _reference.debug_callback(lambda _: None, (val,), {}, False)


def effects_barrier() -> None:
    """Callbacks have run by the time that the program around them returns."""


def associative_scan(fn: Function, elems: Any, reverse: bool = False, axis: int = 0) -> Any:
    return _reference.associative_scan(fn, elems, reverse, axis)

"""jit, the derivatives and vmap."""

import contextlib
import functools
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np

from tracespec._api import _reference, devices, options, trees
from tracespec._api.avals import as_shape_dtype_struct, with_types
from tracespec._api.callables import Function, Transformed, name_of, transformable
from tracespec._api.linear_maps import LinearMap
from tracespec._api.saved_arguments import PartlySaved
from tracespec._api.stages import Wrapped, check_compiler_options
from tracespec._refusals import refuse

Positions = int | Sequence[int]
Names = str | Sequence[str]
_NOT_GIVEN: Any = object()


def _parameter_names(given: Names | None) -> tuple[str, ...]:
    names = options.strings(given)
    for name in names:
        if not isinstance(name, str):
            _reference.reject("jit.argnames_not_strings", f"it is {name!r}")
    return names


def jit(
    fun: Function = _NOT_GIVEN,
    /,
    *,
    in_shardings: Any = ...,
    out_shardings: Any = ...,
    static_argnums: Positions | None = None,
    static_argnames: Names | None = None,
    donate_argnums: Positions | None = None,
    donate_argnames: Names | None = None,
    keep_unused: bool = False,
    device: Any = None,
    backend: str | None = None,
    inline: bool = False,
    compiler_options: Mapping[str, Any] | None = None,
) -> Function:
    check_compiler_options(compiler_options)
    choices = (
        _reference.static_integers(static_argnums, "static_argnums"),
        _parameter_names(static_argnames),
        static_argnums is None or static_argnames is None,
        _reference.static_integers(donate_argnums, "donate_argnums"),
        _parameter_names(donate_argnames),
        donate_argnums is None or donate_argnames is None,
        devices.jit_placement(in_shardings, out_shardings, device, backend),
    )

    def decorate(fun: Function) -> Function:
        return Wrapped.around(fun, _reference.jit(transformable(fun), *choices))

    return decorate if fun is _NOT_GIVEN else decorate(fun)


def make_jaxpr(
    fun: Function, static_argnums: Positions = (), axis_env: None = None, return_shape: bool = False
) -> Function:
    if axis_env is not None:
        refuse("the option `axis_env` of jax.make_jaxpr")
    _reference.require_callable("make_jaxpr", fun)
    statics = _reference.static_integers(static_argnums, "static_argnums")

    def trace(*args: Any, **kwargs: Any) -> Any:
        static = {position % max(len(args), 1) for position in statics}
        given = [each if i in static else with_types(each) for i, each in enumerate(args)]
        jaxpr, result = _reference.make_jaxpr(fun, statics, given, with_types(kwargs))
        return (jaxpr, trees.map(as_shape_dtype_struct, result)) if return_shape else jaxpr

    trace.__name__ = f"make_jaxpr({name_of(fun)})"
    trace.__qualname__ = f"make_jaxpr({getattr(fun, '__qualname__', name_of(fun))})"
    vars(trace)["__wrapped__"] = fun
    return trace


def eval_shape(fun: Function, /, *args: Any, **kwargs: Any) -> Any:
    result = _reference.eval_shape(fun, *with_types((args, kwargs)))
    return trees.map(as_shape_dtype_struct, result)


@contextlib.contextmanager
def _no_change() -> Iterator[None]:
    yield


def named_scope(name: str) -> Any:
    """A context or a decorator. Names are for profilers, and change no result."""
    if not isinstance(name, str):
        _reference.reject("named_scope.name_type", f"it is a {type(name).__name__}")
    return _no_change()


def named_call(fun: Function, *, name: str | None = None) -> Function:
    return functools.wraps(fun)(named_scope(name_of(fun) if name is None else name)(fun))


def _require_no_reduce_axes(reduce_axes: Names) -> None:
    if reduce_axes:
        _reference.reject("grad.reduce_axes", f"it is {reduce_axes!r}")


def _derivative(transform: Function, fun: Function, argnums: Positions, *flags: bool) -> Function:
    return Transformed.around(fun, transform(transformable(fun), options.indices(argnums), *flags))


def grad(
    fun: Function,
    argnums: Positions = 0,
    has_aux: bool = False,
    holomorphic: bool = False,
    allow_int: bool = False,
    reduce_axes: Names = (),
) -> Function:
    _require_no_reduce_axes(reduce_axes)
    return _derivative(_reference.grad, fun, argnums, has_aux, holomorphic, allow_int)


def value_and_grad(
    fun: Function,
    argnums: Positions = 0,
    has_aux: bool = False,
    holomorphic: bool = False,
    allow_int: bool = False,
    reduce_axes: Names = (),
) -> Function:
    _require_no_reduce_axes(reduce_axes)
    return _derivative(_reference.value_and_grad, fun, argnums, has_aux, holomorphic, allow_int)


def jacrev(
    fun: Function,
    argnums: Positions = 0,
    has_aux: bool = False,
    holomorphic: bool = False,
    allow_int: bool = False,
) -> Function:
    return _derivative(_reference.jacrev, fun, argnums, has_aux, holomorphic, allow_int)


def jacfwd(
    fun: Function, argnums: Positions = 0, has_aux: bool = False, holomorphic: bool = False
) -> Function:
    return _derivative(_reference.jacfwd, fun, argnums, has_aux, holomorphic, False)


def hessian(
    fun: Function, argnums: Positions = 0, has_aux: bool = False, holomorphic: bool = False
) -> Function:
    return _derivative(_reference.hessian, fun, argnums, has_aux, holomorphic, False)


def jvp(
    fun: Function, primals: Sequence[Any], tangents: Sequence[Any], has_aux: bool = False
) -> tuple[Any, ...]:
    value, tangent, aux = _reference.jvp(fun, primals, tangents, has_aux)
    return (value, tangent, aux) if has_aux else (value, tangent)


def linearize(fun: Function, *primals: Any, has_aux: bool = False) -> tuple[Any, ...]:
    value, linear, aux = _reference.linearize(fun, primals, has_aux)
    return (value, LinearMap(linear), aux) if has_aux else (value, LinearMap(linear))


def vjp(
    fun: Function,
    *primals: Any,
    has_aux: bool = False,
    reduce_axes: Names = (),
    saveable_args: Any = True,
) -> tuple[Any, ...]:
    _require_no_reduce_axes(reduce_axes)
    if saveable_args is not True:
        saveable = _reference.saveable_leaves(saveable_args, primals)
        # A residual is told from an argument by its identity, which a number lacks.
        primals = trees.map(
            lambda x: (
                _reference.asarray(x, None)
                if isinstance(x, int | float | complex | np.ndarray | np.generic)
                else x
            ),
            primals,
        )
    value, handle, aux = _reference.vjp(fun, primals, has_aux)
    pullback = (
        LinearMap(handle) if saveable_args is True else PartlySaved.of(handle, primals, saveable)
    )
    return (value, pullback, aux) if has_aux else (value, pullback)


def fwd_and_bwd(
    fun: Function, argnums: Positions, has_aux: bool = False, jitted: bool = True
) -> tuple[Function, Function]:
    chosen = _reference.static_integers(argnums, "argnums")

    def fwd(*args: Any, **kwargs: Any) -> Any:
        def of_chosen(*values: Any) -> Any:
            merged = list(args)
            for position, value in zip(chosen, values, strict=True):
                merged[position] = value
            return fun(*merged, **kwargs)

        return vjp(of_chosen, *(args[position] for position in chosen), has_aux=has_aux)

    def bwd(pullback: Function, cotangent: Any) -> Any:
        gradients = pullback(cotangent)
        return gradients[0] if isinstance(argnums, int) else gradients

    return (jit(fwd), jit(bwd)) if jitted else (fwd, bwd)


def linear_transpose(fun: Function, *primals: Any, reduce_axes: Names = ()) -> LinearMap:
    _require_no_reduce_axes(reduce_axes)
    return LinearMap(_reference.linear_transpose(fun, with_types(primals)))


def vmap(
    fun: Function,
    in_axes: Any = 0,
    out_axes: Any = 0,
    axis_name: str | None = None,
    axis_size: int | None = None,
    spmd_axis_name: Any = None,
) -> Function:
    size = None if axis_size is None else _reference.static_integer(axis_size, "axis_size")
    mapped = _reference.vmap(
        transformable(fun),
        in_axes,
        out_axes,
        options.axis_name(axis_name),
        size,
        options.axis_names(spmd_axis_name),
    )
    return Transformed.around(fun, mapped)

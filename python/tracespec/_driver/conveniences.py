"""What the runner builds from a driver's other names, if it asks."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np

from tracespec._api import trees
from tracespec._driver import errors, host
from tracespec._driver.calls import built, call
from tracespec._driver.flat_trees import TREE_WORDS
from tracespec._driver.functions import transform
from tracespec._driver.handles import ArrayProxy
from tracespec.adapter import Function, lack

for _name in ("map", "leaves", "reduce", "structure", "flatten", "unflatten"):
    built(f"tree.{_name}", "", " ".join(TREE_WORDS), "pytrees")(getattr(trees, _name))


@built("item", words="item concretization")
def _item(a: Any, purpose: str) -> Any:
    return host.read(host.to_array(a)).item()


# Constants are computed by NumPy, so whether the library would stage that is not seen.


def _constant(name: str) -> Callable[[Function], Function]:
    return built(name, words=f"{name} made_under_jit constants_are_staged")


def _like(a: Any, dtype: Any) -> tuple[Any, Any]:
    a = host.to_array(a)
    return host.shape_of(a), dtype or host.dtype_of(a)


@built("asarray")
def _asarray(a: Any, dtype: Any) -> Any:
    if isinstance(a, ArrayProxy):
        return a if dtype is None or host.BY_NAME[dtype] == a.dtype else call("astype", a, dtype)
    if any(isinstance(leaf, ArrayProxy) for leaf in trees.leaves(a)):
        return _asarray(call("stack", [_asarray(x, None) for x in a]), dtype)
    return host.to_array(np.array(a, host.BY_NAME.get(dtype)))


@_constant("full")
def _full(shape: Any, fill_value: Any, dtype: Any) -> Any:
    if isinstance(fill_value, ArrayProxy):
        return call("broadcast_to", _asarray(fill_value, dtype), shape)
    return host.to_array(np.full(shape, fill_value), dtype)


@_constant("arange")
def _arange(start: Any, stop: Any, step: Any, dtype: Any) -> Any:
    return host.to_array(np.arange(start, stop, step), dtype)


for _name, _value in {"zeros": 0.0, "ones": 1.0}.items():
    _constant(_name)(lambda shape, dtype, value=_value: _full(shape, value, dtype))
    _constant(f"{_name}_like")(lambda a, dtype, value=_value: _full_like(a, value, dtype))
_constant("linspace")(lambda *bounds: host.to_array(np.linspace(*bounds)))
_constant("eye")(lambda n, m, k, dtype: host.to_array(np.eye(n, m, k), dtype))


@_constant("full_like")
def _full_like(a: Any, fill_value: Any, dtype: Any) -> Any:
    shape, dtype = _like(a, dtype)
    return _full(shape, fill_value, host.dtype_name(dtype))


# Operations.

built("square", "multiply")(lambda x: call("multiply", x, x))
built("ravel", "reshape")(lambda a: call("reshape", a, [math.prod(_shape(a))]))
built("outer", "reshape multiply")(
    lambda a, b: call("multiply", call("reshape", a, [math.prod(_shape(a)), 1]), call("ravel", b))
)


def _shape(a: Any) -> Any:
    return host.shape_of(a) if isinstance(a, ArrayProxy) else ()


def _stand_in(a: Any) -> Any:
    """NumPy finds a result's shape from this, which holds no data."""
    return np.broadcast_to(np.float32(0), _shape(a))


@built("mean", "sum divide")
def _mean(a: Any, axis: Any, keepdims: bool) -> Any:
    if isinstance(a, ArrayProxy) and a.dtype.itemsize < 4:
        lack("jax.numpy.mean")  # The sum could overflow.
    shape = _shape(a)
    count = math.prod(shape if axis is None else [shape[i] for i in axis])
    return call("divide", call("sum", a, axis, keepdims=keepdims), count)


@built("dot", "matmul")
def _dot(a: Any, b: Any) -> Any:
    is_product = all(len(_shape(x)) in (1, 2) for x in (a, b))
    return call("matmul", a, b) if is_product else lack("jax.numpy.dot")


@built("expand_dims", "reshape")
def _expand_dims(a: Any, axis: Any) -> Any:
    return call("reshape", a, np.expand_dims(_stand_in(a), axis).shape)


@built("squeeze", "reshape")
def _squeeze(a: Any, axis: Any) -> Any:
    return call("reshape", a, np.squeeze(_stand_in(a), axis and tuple(axis)).shape)


@built("stack", "concatenate reshape")
def _stack(arrays: Any, axis: int) -> Any:
    shape = np.expand_dims(_stand_in(arrays[0]), axis).shape
    if any(_shape(a) != _shape(arrays[0]) for a in arrays):
        lack("jax.numpy.stack")
    return call("concatenate", [call("reshape", a, shape) for a in arrays], axis)


def _permuted(a: Any, move: Function, *axes: Any) -> Any:
    labelled = np.broadcast_to(np.float32(0), range(len(_shape(a))))  # Axis i has the size i.
    return call("transpose", a, move(labelled, *axes).shape)


built("swapaxes", "transpose")(lambda a, *axes: _permuted(a, np.swapaxes, *axes))
built("moveaxis", "transpose")(lambda a, *axes: _permuted(a, np.moveaxis, *axes))


# Transforms.


# The function runs twice, and the first time without its custom rules.
@built("value_and_grad", "grad", "value_and_grad custom", "staging")
def _value_and_grad(fun: Function, argnums: Any, has_aux: bool, *options: bool) -> Function:
    gradient = transform("grad", fun, argnums, has_aux, *options)

    def both(*args: Any) -> Any:
        slope = gradient(*args)
        return host.without_numbers(errors.apply(fun, args)), slope[0] if has_aux else slope

    return both


@built("linearize", "jvp", "area_linear linear_map linearize linearized leaks", "staging")
def _linearize(fun: Function, primals: Any, has_aux: bool) -> Any:
    if has_aux:
        lack("jax.linearize")
    zeros = trees.map(lambda x: call("zeros_like", _real(x, "linearize")), primals)
    return call("jvp", fun, primals, zeros)[0], lambda *t: call("jvp", fun, primals, t)[1]


@built(
    "linear_transpose",
    "vjp",
    "area_linear linear_transpose transposed transposing",
    "staging complex integers",
)
def _linear_transpose(fun: Function, primals: Any) -> Any:
    zeros = trees.map(lambda x: call("zeros_like", _real(x, "linear_transpose")), primals)
    return call("vjp", fun, *zeros)[1]


def _jacobian(name: str, differentiate: Function) -> Function:
    """Only with respect to real arrays."""

    def build(fun: Function, argnums: Any, *options: bool) -> Function:
        if any(options):
            lack(f"jax.{name}")

        def jacobian(*args: Any) -> Any:
            def by(place: int) -> Any:
                def of_one(x: Any) -> Any:
                    given = list(args)
                    given[place] = x
                    return trees.map(lambda y: _real(y, name), errors.apply(fun, given))

                return differentiate(of_one, _real(args[place], name))

            if type(argnums) is int:
                return by(argnums)
            return trees.map(lambda *blocks: blocks, *map(by, argnums))

        return jacobian

    return build


def _real(x: Any, name: str) -> Any:
    x = host.without_numbers(x)
    is_real = isinstance(x, ArrayProxy) and host.kind_of(host.dtype_of(x)) == "f"
    return x if is_real else lack(f"jax.{name}")


def _basis(x: ArrayProxy) -> ArrayProxy:
    return host.to_array(np.eye(x.size).reshape(x.size, *x.shape), x.dtype)


def _by_columns(fun: Function, x: ArrayProxy) -> Any:
    columns = transform("vmap", lambda t: call("jvp", fun, (x,), (t,))[1])(_basis(x))

    def arranged(block: Any) -> Any:
        moved = call("transpose", block, [*range(1, block.ndim), 0])
        return call("reshape", moved, block.shape[1:] + x.shape)

    return trees.map(arranged, columns)


def _by_rows(fun: Function, x: ArrayProxy) -> Any:
    y, pullback = call("vjp", fun, x)
    y = _real(y, "jacrev")
    rows = transform("vmap", lambda cotangent: pullback(cotangent)[0])(_basis(y))
    return call("reshape", rows, y.shape + x.shape)


_JACOBIANS = "jacobian jacobians jacfwd jacrev hessian"
built("jacfwd", "vmap jvp transpose reshape", _JACOBIANS)(_jacobian("jacfwd", _by_columns))
built("jacrev", "vmap vjp reshape", _JACOBIANS)(_jacobian("jacrev", _by_rows))
built("hessian", "jacfwd jacrev", _JACOBIANS)(
    lambda fun, argnums, *options: transform(
        "jacfwd", transform("jacrev", fun, argnums, *options), argnums, *options
    )
)

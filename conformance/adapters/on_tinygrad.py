"""Runs cases on tinygrad, which has reverse mode but no functional transforms."""

from importlib.metadata import version
from typing import Any

import numpy as np
import tinygrad
from tinygrad import Tensor
from tracespec.adapter import Function, common_names, dtypes, lack, serve, under
from tracespec.adapter.boundary import HOST_VALUES, as_tuple

UNARY = """abs ceil cos cosh exp exp2 floor log log10 log2 reciprocal round sign sin sinh sqrt
    square tan tanh""".split()
BINARY = "logaddexp matmul maximum minimum".split()


def make(value: Any, dtype: Any = None) -> Any:
    if isinstance(value, Tensor):
        return value if dtype is None else value.cast(DTYPES.native(dtype))
    if isinstance(value, (tuple, list)) and any(holds_tensors(item) for item in value):
        return Tensor.stack(*(make(item, dtype) for item in value))
    host = np.asarray(value)
    # A buffer of its own, or tinygrad would take equal constants for one variable.
    return Tensor(host.ravel(), dtype=DTYPES.native(dtype or host.dtype)).reshape(host.shape)


def holds_tensors(value: Any) -> bool:
    is_nested = isinstance(value, (tuple, list))
    return any(map(holds_tensors, value)) if is_nested else isinstance(value, Tensor)


def tensor(value: Any) -> Any:
    return make(value) if isinstance(value, HOST_VALUES) else value


def variable(value: Any) -> Any:
    """A node of its own, so that other uses of the same tensor do not count towards it."""
    value = tensor(value)
    return value.clone() if isinstance(value, Tensor) else lack("a derivative by a pytree")


def vjp(f: Function, *primals: Any) -> Any:
    inputs = [*map(variable, primals)]
    result = tensor(f(*inputs))
    if not isinstance(result, Tensor):
        lack("a derivative of a pytree")
    return result, lambda seed: tuple(result.gradient(*inputs, gradient=tensor(seed)))


def value_and_grad(f: Function, argnums: int = 0) -> Function:
    if not isinstance(argnums, int):
        lack("several argnums")

    def call(*args: Any, **kwargs: Any) -> Any:
        inputs = list(args)
        inputs[argnums] = variable(args[argnums])
        result = tensor(f(*inputs, **kwargs))
        return result, result.gradient(inputs[argnums])[0]

    return call


def grad(f: Function, argnums: int = 0) -> Function:
    both = value_and_grad(f, argnums)
    return lambda *args, **kwargs: both(*args, **kwargs)[1]


def reduction(name: str) -> Function:
    return lambda a, axis=None, *, keepdims=False: getattr(tensor(a), name)(axis, keepdims)


def spread(name: str) -> Function:
    return lambda a, axis=None, *, ddof=0, keepdims=False: getattr(tensor(a), name)(
        axis, keepdims, ddof
    )


DTYPES = dtypes.Dtypes(
    {name: getattr(tinygrad.dtypes, name) for name in dtypes.NAMES if "complex" not in name}, make
)
NUMPY: dict[str, Any] = {
    **common_names.CONSTANTS,
    **DTYPES.names(),
    **{name: common_names.unary(getattr(Tensor, name), tensor) for name in UNARY},
    **{name: reduction(name) for name in "sum mean prod max min argmax argmin".split()},
    **{name: common_names.binary(getattr(Tensor, name), tensor) for name in BINARY},
    **{name: spread(name) for name in ("var", "std")},
    **{n: common_names.running(getattr(Tensor, n), tensor) for n in ("cumsum", "cumprod")},
    "arctan": common_names.unary(Tensor.atan, tensor),
    "array": make,
    "asarray": make,
    "astype": make,
    "zeros": lambda shape, dtype=float: Tensor.zeros(as_tuple(shape), dtype=DTYPES.native(dtype)),
    "ones": lambda shape, dtype=float: Tensor.ones(as_tuple(shape), dtype=DTYPES.native(dtype)),
    "zeros_like": lambda a: tensor(a).zeros_like(),
    "ones_like": lambda a: tensor(a).ones_like(),
    "arange": lambda *bounds, dtype=None: make(Tensor.arange(*bounds), dtype),
    "where": lambda condition, x, y: tensor(condition).where(x, y),
    "clip": lambda a, min=None, max=None: tensor(a).clip(min, max),
    "sort": lambda a, axis=-1, *, descending=False: tensor(a).sort(axis, descending)[0],
    "broadcast_to": lambda a, shape: tensor(a).expand(as_tuple(shape)),
    "flip": lambda m, axis=None: tensor(m).flip(tuple(range(m.ndim)) if axis is None else axis),
    "roll": lambda a, shift, axis=None: tensor(a).roll(shift, axis),
    "tril": lambda m, k=0: tensor(m).tril(k),
    "triu": lambda m, k=0: tensor(m).triu(k),
    "diagonal": lambda a, offset=0, axis1=0, axis2=1: tensor(a).diagonal(offset, axis1, axis2),
    "reshape": lambda a, shape: tensor(a).reshape(as_tuple(shape)),
    "transpose": lambda a, axes=None: tensor(a).permute(axes or tuple(range(a.ndim))[::-1]),
    "stack": lambda parts, axis=0: Tensor.stack(*map(tensor, parts), dim=axis),
    "concatenate": lambda parts, axis=0: Tensor.cat(*map(tensor, parts), dim=axis),
    "einsum": lambda subscripts, *operands: Tensor.einsum(subscripts, *map(tensor, operands)),
}
NN: dict[str, Function] = {
    **{
        n: common_names.unary(getattr(Tensor, n), tensor)
        for n in "relu sigmoid softplus gelu".split()
    },
    "softmax": lambda x, axis=-1: tensor(x).softmax(axis),
    "log_softmax": lambda x, axis=-1: tensor(x).log_softmax(axis),
    "logsumexp": reduction("logsumexp"),
}

serve(
    "tinygrad",
    version("tinygrad"),
    {
        **under("jax", {"grad": grad, "value_and_grad": value_and_grad, "vjp": vjp}),
        **under("jax.numpy", NUMPY),
        **under("jax.nn", NN),
        "jax.lax.stop_gradient": lambda x: tensor(x).detach(),
    },
    dtypes=DTYPES,
    conventions=["no_exception_classes"],
    array_type=Tensor,
    to_numpy=lambda x: np.reshape(x.tolist(), x.shape),
    attributes={
        "shape": lambda x: x.shape,
        "ndim": lambda x: x.ndim,
        "dtype": DTYPES.of,
        "T": NUMPY["transpose"],
    },
    methods=common_names.methods(NUMPY),
    own_code=[__file__],
)

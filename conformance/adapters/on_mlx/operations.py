"""`jax.numpy`, `jax.lax` and `jax.nn`, by MLX's names."""

from typing import Any

import mlx.core as mx
from mlx import nn
from mlx.utils import tree_map
from tracespec.adapter import Function, lack
from tracespec.adapter.boundary import as_tuple
from tracespec.adapter.common_names import CONSTANTS, binary, unary

from on_mlx.arrays import DTYPES, array, array_or_scalar, arrays, make, read

native = DTYPES.native

UNARY = """abs arctan ceil conj cos cosh exp expm1 floor imag isfinite isinf isnan log log10 log1p
    log2 logical_not negative real reciprocal sign sin sinh sqrt square tan tanh""".split()
BINARY = """add arctan2 divide equal floor_divide greater greater_equal less less_equal logaddexp
    logical_and logical_or maximum minimum multiply not_equal power remainder subtract""".split()
LAX_UNARY = "abs ceil cos cosh erf exp expm1 floor log log1p rsqrt sin sinh sqrt tan tanh".split()


def _reduction(reduce: Function) -> Function:
    return lambda a, axis=None, *, keepdims=False: reduce(array(a), axis, keepdims)


def _spread(reduce: Function) -> Function:
    return lambda a, axis=None, *, ddof=0, keepdims=False: reduce(array(a), axis, keepdims, ddof)


def _like(fill: Function) -> Function:
    return lambda a, dtype=None: fill(array(a).shape, native(dtype) or array(a).dtype)


def _pad(a: Any, pad_width: Any, mode: str = "constant", *, constant_values: Any = 0) -> Any:
    if mode not in ("constant", "edge"):
        lack(f"jax.numpy.pad with the mode {mode}")
    return mx.pad(array(a), pad_width, mode, constant_values)


def _dot(a: Any, b: Any) -> Any:
    a, b = array(a), array(b)
    if a.ndim not in (1, 2) or b.ndim not in (1, 2):
        lack("jax.numpy.dot beyond vectors and matrices")
    return mx.matmul(a, b)


def _flip(m: Any, axis: Any = None) -> Any:
    """MLX spells it as a reversed slice."""
    m = array(m)
    index = [slice(None)] * m.ndim
    for flipped in range(m.ndim) if axis is None else as_tuple(axis):
        index[flipped] = slice(None, None, -1)
    return read(m, tuple(index))


def _starts(start_indices: Any) -> tuple[Any, list[int]]:
    """MLX wants the starts in one array, and the axes that they are for."""
    return mx.array(list(start_indices)), list(range(len(start_indices)))


def _running(function: Function) -> Function:
    return lambda operand, axis=0, reverse=False: function(array(operand), axis, reverse=reverse)


def _convolution(
    lhs: Any,
    rhs: Any,
    window_strides: Any,
    padding: Any,
    lhs_dilation: Any = None,
    rhs_dilation: Any = None,
    *,
    feature_group_count: int = 1,
) -> Any:
    """MLX has the channels last, and lists the low widths apart from the high ones."""
    if isinstance(padding, str) and padding != "VALID":
        lack(f"jax.lax.conv_general_dilated with the padding {padding}")
    result = mx.conv_general(
        mx.moveaxis(array(lhs), 1, -1),
        mx.moveaxis(array(rhs), 1, -1),
        window_strides,
        0 if padding == "VALID" else tuple(map(list, zip(*padding, strict=True))),
        kernel_dilation=rhs_dilation or 1,
        input_dilation=lhs_dilation or 1,
        groups=feature_group_count,
    )
    return mx.moveaxis(result, -1, 1)


_CREATION: dict[str, Function] = {
    "array": make,
    "asarray": make,
    "astype": lambda x, dtype: array(x).astype(native(dtype)),
    "zeros": lambda shape, dtype=None: mx.zeros(shape, native(dtype)),
    "ones": lambda shape, dtype=None: mx.ones(shape, native(dtype)),
    "full": lambda shape, fill_value, dtype=None: mx.full(shape, fill_value, native(dtype)),
    "zeros_like": _like(mx.zeros),
    "ones_like": _like(mx.ones),
    "full_like": lambda a, fill_value, dtype=None: mx.full(
        array(a).shape, fill_value, native(dtype) or array(a).dtype
    ),
    "eye": lambda N, M=None, k=0, dtype=None: mx.eye(N, M, k, native(dtype)),
    "arange": lambda *bounds, dtype=None: mx.arange(*bounds, dtype=native(dtype)),
    "linspace": lambda start, stop, num=50: mx.linspace(start, stop, num),
}
_ELEMENTWISE: dict[str, Function] = {
    **{name: unary(getattr(mx, name), array) for name in UNARY},
    **{name: binary(getattr(mx, name), array_or_scalar) for name in BINARY},
    "round": lambda a, decimals=0: mx.round(array(a), decimals),
    "clip": lambda a, min=None, max=None: mx.clip(array(a), min, max),
    "where": lambda condition, x, y: mx.where(*map(array_or_scalar, (condition, x, y))),
    "nan_to_num": lambda x, *, nan=0.0, posinf=None, neginf=None: mx.nan_to_num(
        array(x), nan, posinf, neginf
    ),
}
_REDUCTIONS: dict[str, Function] = {
    **{
        n: _reduction(getattr(mx, n)) for n in "sum mean prod max min argmax argmin any all".split()
    },
    "var": _spread(mx.var),
    "std": _spread(mx.std),
    "cumsum": lambda a, axis=None: mx.cumsum(array(a), axis),
    "cumprod": lambda a, axis=None: mx.cumprod(array(a), axis),
    "sort": lambda a, axis=-1: mx.sort(array(a), axis),
    "argsort": lambda a, axis=-1: mx.argsort(array(a), axis),
    "allclose": lambda a, b, rtol=1e-5, atol=1e-8, equal_nan=False: mx.allclose(
        array(a), array(b), rtol, atol, equal_nan=equal_nan
    ),
    "array_equal": binary(mx.array_equal, array),
}
_SHAPES: dict[str, Function] = {
    "shape": lambda a: array(a).shape,
    "ndim": lambda a: array(a).ndim,
    "reshape": lambda a, shape: mx.reshape(array(a), as_tuple(shape)),
    "ravel": unary(mx.flatten, array),
    "transpose": lambda a, axes=None: mx.transpose(array(a), axes),
    "swapaxes": lambda a, axis1, axis2: mx.swapaxes(array(a), axis1, axis2),
    "moveaxis": lambda a, source, destination: (
        lack("jax.numpy.moveaxis of several axes")
        if isinstance(source, (tuple, list))
        else mx.moveaxis(array(a), source, destination)
    ),
    "expand_dims": lambda a, axis: mx.expand_dims(array(a), axis),
    "squeeze": lambda a, axis=None: mx.squeeze(array(a), axis),
    "broadcast_to": lambda a, shape: mx.broadcast_to(array(a), as_tuple(shape)),
    "concatenate": lambda pieces, axis=0: mx.concatenate([array(p) for p in pieces], axis),
    "stack": lambda pieces, axis=0: mx.stack([array(p) for p in pieces], axis),
    "split": lambda a, indices_or_sections, axis=0: mx.split(array(a), indices_or_sections, axis),
    "roll": lambda a, shift, axis=None: mx.roll(array(a), shift, axis),
    "flip": _flip,
    "pad": _pad,
    "tile": lambda a, reps: mx.tile(array(a), reps),
    "repeat": lambda a, repeats, axis=None: (
        mx.repeat(array(a), repeats, axis)
        if isinstance(repeats, int)
        else lack("jax.numpy.repeat with an array of counts")
    ),
    "diagonal": lambda a, offset=0, axis1=0, axis2=1: mx.diagonal(array(a), offset, axis1, axis2),
    "take": lambda a, indices, axis=None: mx.take(array(a), array(indices), axis),
    "take_along_axis": lambda a, indices, axis: mx.take_along_axis(array(a), array(indices), axis),
    "diag": lambda v, k=0: mx.diag(array(v), k),
    "trace": lambda a, offset=0, axis1=0, axis2=1: mx.trace(array(a), offset, axis1, axis2),
    "tril": lambda m, k=0: mx.tril(array(m), k),
    "triu": lambda m, k=0: mx.triu(array(m), k),
}
_PRODUCTS: dict[str, Function] = {
    "dot": _dot,
    "matmul": binary(mx.matmul, array),
    "outer": binary(mx.outer, array),
    "einsum": lambda subscripts, *operands: mx.einsum(subscripts, *arrays(operands)),
    "tensordot": lambda a, b, axes=2: mx.tensordot(array(a), array(b), axes),
    "convolve": lambda a, v, mode="full": mx.convolve(array(a), array(v), mode),
    "linalg.cholesky": unary(mx.linalg.cholesky, array),
    "linalg.inv": unary(mx.linalg.inv, array),
    "linalg.solve": binary(mx.linalg.solve, array),
    "linalg.norm": lambda x, ord=None, axis=None, keepdims=False: mx.linalg.norm(
        array(x), ord, axis, keepdims
    ),
}
NUMPY: dict[str, object] = {
    **CONSTANTS,
    **DTYPES.names(),
    **_CREATION,
    **_ELEMENTWISE,
    **_REDUCTIONS,
    **_SHAPES,
    **_PRODUCTS,
}

# The strict forms of arithmetic, such as lax.add, have no counterpart: MLX's always promote.
LAX: dict[str, Function] = {
    **{name: unary(getattr(mx, name), array) for name in LAX_UNARY},
    **{name: _running(getattr(mx, name)) for name in "cumsum cumprod cummax cummin".split()},
    "erf_inv": unary(mx.erfinv, array),
    "conv_general_dilated": _convolution,
    "neg": unary(mx.negative, array),
    "integer_pow": lambda x, y: mx.power(array(x), y),
    "convert_element_type": lambda operand, new_dtype: array(operand).astype(native(new_dtype)),
    "stop_gradient": lambda tree: tree_map(mx.stop_gradient, arrays(tree)),
    "dynamic_slice": lambda operand, start_indices, slice_sizes: mx.slice(
        array(operand), *_starts(start_indices), slice_sizes
    ),
    "dynamic_update_slice": lambda operand, update, start_indices: mx.slice_update(
        array(operand), array(update), *_starts(start_indices)
    ),
}

NN: dict[str, Function] = {
    "relu": unary(nn.relu, array),
    "sigmoid": unary(mx.sigmoid, array),
    "softplus": unary(nn.softplus, array),
    "gelu": lambda x, approximate=True: (nn.gelu_approx if approximate else nn.gelu)(array(x)),
    "softmax": lambda x, axis=-1: mx.softmax(array(x), axis),
    "log_softmax": lambda x, axis=-1: nn.log_softmax(array(x), axis),
    "logsumexp": _reduction(mx.logsumexp),
}

"""`jax.numpy`, `jax.nn` and the array functions of `jax.lax`, by torch's names."""

from typing import Any

import torch
from torch.nn import functional
from torch.utils import _pytree as pytree
from tracespec.adapter import Function, lack
from tracespec.adapter.boundary import as_tuple
from tracespec.adapter.common_names import CONSTANTS, binary, running, unary

from on_torch.indexing import as_positions
from on_torch.tensors import DTYPES, make, tensor, tensor_or_scalar, tensors, with_default_width

native = DTYPES.native

UNARY = """abs arctan ceil conj cos cosh exp exp2 expm1 floor imag isfinite isinf isnan log
    log10 log1p log2 logical_not negative real reciprocal sin sinh sqrt square tan tanh""".split()
BINARY = """add arctan2 divide floor_divide greater greater_equal less less_equal logaddexp
    logical_and logical_or maximum minimum multiply not_equal remainder subtract""".split()
LAX_UNARY = """abs ceil cos cosh erf exp expm1 floor log log1p neg rsqrt sin sinh sqrt tan
    tanh""".split()


def transpose(a: Any, axes: Any = None) -> Any:
    a = tensor(a)
    return torch.permute(a, tuple(reversed(range(a.ndim))) if axes is None else axes)


def _one_axis(name: str, axis: Any) -> Any:
    return lack(f"{name} along several axes") if isinstance(axis, (tuple, list)) else axis


def _reduction(reduce: Function) -> Function:
    return lambda a, axis=None, *, keepdims=False: reduce(tensor(a), dim=axis, keepdim=keepdims)


def _spread(reduce: Function) -> Function:
    return lambda a, axis=None, *, ddof=0, keepdims=False: reduce(
        tensor(a), dim=axis, correction=ddof, keepdim=keepdims
    )


def _prod(a: Any, axis: Any = None, *, keepdims: bool = False) -> Any:
    if axis is None and not keepdims:
        return torch.prod(tensor(a))
    if axis is None:
        lack("jax.numpy.prod of everything with keepdims")
    return torch.prod(tensor(a), _one_axis("jax.numpy.prod", axis), keepdims)


def _all_axes(a: Any, axis: Any) -> tuple[Any, ...]:
    return tuple(range(tensor(a).ndim)) if axis is None else as_tuple(axis)


def _full(shape: Any, fill_value: Any, dtype: Any = None) -> Any:
    if not isinstance(fill_value, (int, float, complex)):  # torch.full takes only a number.
        return torch.broadcast_to(make(fill_value, dtype), as_tuple(shape)).clone()
    filled = torch.full(as_tuple(shape), fill_value, dtype=native(dtype))
    return with_default_width(filled) if dtype is None else filled


def _arange(*bounds: Any, dtype: Any = None) -> Any:
    steps = torch.arange(*bounds, dtype=native(dtype))
    return with_default_width(steps) if dtype is None else steps


def _pad(a: Any, pad_width: Any, *, constant_values: Any = 0) -> Any:
    """torch lists the widths flat, from the last axis to the first."""
    a = tensor(a)
    if isinstance(pad_width, int):
        pad_width = (pad_width, pad_width)
    if all(isinstance(width, int) for width in pad_width) and len(pad_width) == 2:
        pad_width = [pad_width] * a.ndim
    if len(pad_width) != a.ndim or any(len(as_tuple(pair)) != 2 for pair in pad_width):
        lack("jax.numpy.pad without a pair of widths for each axis")
    if not isinstance(constant_values, (int, float)):
        lack("jax.numpy.pad with an array of values")
    widths = [width for pair in reversed(pad_width) for width in pair]
    return functional.pad(a, widths, value=constant_values)


def _take(a: Any, indices: Any, axis: Any = None) -> Any:
    if axis is None:
        return torch.take(tensor(a), as_positions(tensor(indices)))
    if tensor(indices).ndim != 1:
        lack("jax.numpy.take along an axis, by anything but a vector")
    return torch.index_select(tensor(a), axis, tensor(indices))


def _dot(a: Any, b: Any) -> Any:
    a, b = tensor(a), tensor(b)
    if a.ndim not in (1, 2) or b.ndim not in (1, 2):
        lack("jax.numpy.dot beyond vectors and matrices")
    return torch.matmul(a, b)


_CREATION: dict[str, Function] = {
    "array": make,
    "asarray": make,
    "astype": lambda x, dtype: tensor(x).to(native(dtype)),
    "zeros": lambda shape, dtype=None: torch.zeros(as_tuple(shape), dtype=native(dtype)),
    "ones": lambda shape, dtype=None: torch.ones(as_tuple(shape), dtype=native(dtype)),
    "full": _full,
    "zeros_like": lambda a, dtype=None: torch.zeros_like(tensor(a), dtype=native(dtype)),
    "ones_like": lambda a, dtype=None: torch.ones_like(tensor(a), dtype=native(dtype)),
    "full_like": lambda a, fill_value, dtype=None: _full(
        tuple(tensor(a).shape), fill_value, dtype or DTYPES.of(tensor(a))
    ),
    "eye": lambda N, M=None, *, dtype=None: torch.eye(
        N, N if M is None else M, dtype=native(dtype)
    ),
    "arange": _arange,
    "linspace": lambda start, stop, num=50: torch.linspace(start, stop, num),
}
_ELEMENTWISE: dict[str, Function] = {
    **{name: unary(getattr(torch, name), tensor) for name in UNARY},
    **{name: binary(getattr(torch, name), tensor) for name in BINARY},
    "sign": unary(torch.sgn, tensor),
    "equal": binary(torch.eq, tensor),
    "power": lambda x, y: torch.pow(tensor(x), tensor_or_scalar(y)),
    "round": lambda a, decimals=0: (
        torch.round(tensor(a), decimals=decimals) if decimals else torch.round(tensor(a))
    ),
    "clip": lambda a, min=None, max=None: torch.clamp(tensor(a), tensor(min), tensor(max)),
    "where": lambda condition, x, y: torch.where(tensor(condition), tensor(x), tensor(y)),
    "nan_to_num": lambda x, *, nan=0.0, posinf=None, neginf=None: torch.nan_to_num(
        tensor(x), nan, posinf, neginf
    ),
}
_REDUCTIONS: dict[str, Function] = {
    **{name: _reduction(getattr(torch, name)) for name in "sum mean argmax argmin any all".split()},
    "max": _reduction(torch.amax),
    "min": _reduction(torch.amin),
    "prod": _prod,
    "var": _spread(torch.var),
    "std": _spread(torch.std),
    "cumsum": running(torch.cumsum, tensor),
    "cumprod": running(torch.cumprod, tensor),
    "sort": lambda a, axis=-1, *, descending=False: torch.sort(
        tensor(a), dim=axis, descending=descending, stable=True
    )[0],
    "allclose": lambda a, b, rtol=1e-5, atol=1e-8, equal_nan=False: torch.allclose(
        tensor(a), tensor(b), rtol, atol, equal_nan
    ),
    "array_equal": binary(torch.equal, tensor),
}
_SHAPES: dict[str, Function] = {
    "shape": lambda a: tuple(tensor(a).shape),
    "ndim": lambda a: tensor(a).ndim,
    "reshape": lambda a, shape: torch.reshape(tensor(a), as_tuple(shape)),
    "ravel": unary(torch.ravel, tensor),
    "transpose": transpose,
    "swapaxes": lambda a, axis1, axis2: torch.swapaxes(tensor(a), axis1, axis2),
    "moveaxis": lambda a, source, destination: torch.moveaxis(tensor(a), source, destination),
    "expand_dims": lambda a, axis: torch.unsqueeze(
        tensor(a), _one_axis("jax.numpy.expand_dims", axis)
    ),
    "squeeze": lambda a, axis=None: (
        torch.squeeze(tensor(a)) if axis is None else torch.squeeze(tensor(a), axis)
    ),
    "broadcast_to": lambda a, shape: torch.broadcast_to(tensor(a), as_tuple(shape)),
    "concatenate": lambda pieces, axis=0: torch.cat([tensor(p) for p in pieces], axis),
    "stack": lambda pieces, axis=0: torch.stack([tensor(p) for p in pieces], axis),
    "split": lambda a, indices_or_sections, axis=0: list(
        torch.tensor_split(tensor(a), indices_or_sections, axis)
    ),
    "flip": lambda m, axis=None: torch.flip(tensor(m), _all_axes(m, axis)),
    "roll": lambda a, shift, axis=None: torch.roll(tensor(a), shift, () if axis is None else axis),
    "pad": _pad,
    "tile": lambda a, reps: torch.tile(tensor(a), as_tuple(reps)),
    "repeat": lambda a, repeats, axis=None: torch.repeat_interleave(tensor(a), repeats, axis),
    "diagonal": lambda a, offset=0, axis1=0, axis2=1: torch.diagonal(
        tensor(a), offset, axis1, axis2
    ),
    "take": _take,
    "take_along_axis": lambda a, indices, axis: torch.take_along_dim(
        tensor(a), as_positions(tensor(indices)), axis
    ),
    "diag": lambda v, k=0: torch.diag(tensor(v), k),
    "trace": unary(torch.trace, tensor),
    "tril": lambda m, k=0: torch.tril(tensor(m), k),
    "triu": lambda m, k=0: torch.triu(tensor(m), k),
}
_PRODUCTS: dict[str, Function] = {
    "dot": _dot,
    "vdot": lambda a, b: torch.vdot(torch.ravel(tensor(a)), torch.ravel(tensor(b))),
    "matmul": binary(torch.matmul, tensor),
    "outer": lambda a, b: torch.outer(torch.ravel(tensor(a)), torch.ravel(tensor(b))),
    "einsum": lambda subscripts, *operands: torch.einsum(subscripts, *tensors(operands)),
    "tensordot": lambda a, b, axes=2: torch.tensordot(tensor(a), tensor(b), axes),
    **{
        f"linalg.{name}": unary(getattr(torch.linalg, name), tensor)
        for name in "cholesky det slogdet eigh qr".split()
    },
    "linalg.inv": unary(torch.linalg.inv, tensor),
    "linalg.solve": binary(torch.linalg.solve, tensor),
    "linalg.norm": lambda x, ord=None, axis=None, keepdims=False: torch.linalg.norm(
        tensor(x), ord, axis, keepdims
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

# The strict forms of arithmetic, such as lax.add, have no counterpart: torch's always promote.
LAX: dict[str, Function] = {
    **{name: unary(getattr(torch, name), tensor) for name in LAX_UNARY},
    "erf_inv": unary(torch.erfinv, tensor),
    "cummax": lambda operand, axis=0: torch.cummax(tensor(operand), axis)[0],
    "cummin": lambda operand, axis=0: torch.cummin(tensor(operand), axis)[0],
    "integer_pow": lambda x, y: torch.pow(tensor(x), y),
    "convert_element_type": lambda operand, new_dtype: tensor(operand).to(native(new_dtype)),
    "stop_gradient": lambda tree: pytree.tree_map_only(torch.Tensor, torch.detach, tensors(tree)),
}

NN: dict[str, Function] = {
    "relu": unary(torch.relu, tensor),
    "sigmoid": unary(torch.sigmoid, tensor),
    "softplus": unary(functional.softplus, tensor),
    "gelu": lambda x, approximate=True: functional.gelu(
        tensor(x), approximate="tanh" if approximate else "none"
    ),
    "softmax": lambda x, axis=-1: torch.softmax(tensor(x), _one_axis("jax.nn.softmax", axis)),
    "log_softmax": lambda x, axis=-1: torch.log_softmax(
        tensor(x), _one_axis("jax.nn.log_softmax", axis)
    ),
    "logsumexp": lambda a, axis=None, *, keepdims=False: torch.logsumexp(
        tensor(a), _all_axes(a, axis), keepdims
    ),
}

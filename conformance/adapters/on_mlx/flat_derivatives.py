"""`jvp` and `vjp`. MLX's take and return flat lists of arrays, where JAX's have trees."""

from typing import Any

import mlx.core as mx
from mlx.utils import tree_flatten, tree_map
from tracespec.adapter import Function, entry, lack

from on_mlx.arrays import arrays


def jvp(function: Function, primals: Any, tangents: Any) -> Any:
    if not isinstance(primals, (tuple, list)) or not isinstance(tangents, (tuple, list)):
        lack("jax.jvp of arguments that are not in a sequence")
    flat = _Flattened(function, arrays(primals))
    values, derivatives = mx.jvp(flat, flat.inputs, _leaves_beside(primals, arrays(tangents)))
    return _rebuild(flat.result, values), _rebuild(flat.result, derivatives)


def vjp(function: Function, *primals: Any) -> Any:
    """MLX wants the cotangents at once, so it is called when the pullback is."""
    primals = arrays(primals)
    value = arrays(function(*primals))

    def pullback(cotangent: Any) -> Any:
        flat = _Flattened(function, primals)
        _, cotangents = mx.vjp(flat, flat.inputs, _leaves_beside(value, arrays(cotangent)))
        return _rebuild(primals, cotangents)

    return value, entry(pullback)


class _Flattened:
    def __init__(self, function: Function, primals: Any) -> None:
        self._function = function
        self._primals = primals
        self.inputs = list(_leaves(primals).values())
        self.result: Any = None

    def __call__(self, *inputs: Any) -> list[Any]:
        self.result = arrays(self._function(*_rebuild(self._primals, inputs)))
        return list(_leaves(self.result).values())


def _leaves(tree: Any) -> dict[str, Any]:
    """By their paths."""
    return {path: leaf for path, leaf in tree_flatten(tree) if leaf is not None}


def _leaves_beside(model: Any, tree: Any) -> list[Any]:
    """The leaves of `tree`, in the order of those of `model`."""
    paths, leaves = _leaves(model), _leaves(tree)
    if paths.keys() == leaves.keys():
        return [leaves[path] for path in paths]
    if all(path.isdigit() for path in [*paths, *leaves]):
        return list(leaves.values())  # Lists of two lengths, which MLX itself can be asked about.
    lack("trees of different structures in jvp or vjp")


def _rebuild(model: Any, leaves: Any) -> Any:
    remaining = iter(leaves)
    return tree_map(lambda leaf: None if leaf is None else next(remaining), model)

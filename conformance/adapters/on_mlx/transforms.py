"""JAX's transforms and tree functions, by MLX's names."""

from typing import Any

import mlx.core as mx
from mlx.utils import tree_flatten, tree_map, tree_reduce
from tracespec.adapter import Function, custom_rules, lack
from tracespec.adapter.boundary import Boundary

from on_mlx import flat_derivatives
from on_mlx.arrays import arrays

CONTAINERS = (tuple, list, dict)

boundary = Boundary(arrays)


def value_and_grad(function: Any, argnums: Any = 0, has_aux: bool = False) -> Function:
    # MLX has no has_aux: it takes whatever follows the first result as auxiliary.
    transformed = mx.value_and_grad(boundary.results(function), argnums)
    return boundary.differentiated_arguments(transformed, argnums)


def grad(function: Any, argnums: Any = 0, has_aux: bool = False) -> Function:
    if not has_aux:
        transformed = mx.grad(boundary.results(function), argnums)
        return boundary.differentiated_arguments(transformed, argnums)
    with_value = value_and_grad(function, argnums)

    def with_aux(*args: Any, **kwargs: Any) -> Any:
        results, gradient = with_value(*args, **kwargs)
        if not isinstance(results, (tuple, list)) or len(results) != 2:
            lack("has_aux for a function that returns no pair")
        return gradient, results[1]

    return with_aux


def vmap(function: Any, in_axes: Any = 0, out_axes: Any = 0) -> Function:
    in_axes = tuple(in_axes) if isinstance(in_axes, list) else in_axes
    if isinstance(in_axes, tuple) and len(in_axes) == 1 and isinstance(in_axes[0], CONTAINERS):
        (in_axes,) = in_axes  # MLX matches the axes with a lone argument, not with a tuple of it.
    mapped = mx.vmap(boundary.results(function), in_axes, out_axes)

    def call(*args: Any, **kwargs: Any) -> Any:
        return lack("keyword arguments under vmap") if kwargs else mapped(*arrays(args))

    return call


def _with_jvp_rule(function: Function, rule: Function, args: tuple[Any, ...]) -> Any:
    custom = _custom_function(function)
    custom.jvp(lambda primals, tangents: arrays(rule(primals, _zeros_for_none(tangents, primals))))
    return custom(arrays(args))


def _with_vjp_rule(function: Function, rule: Function, args: tuple[Any, ...]) -> Any:
    custom = _custom_function(function)
    custom.vjp(lambda primals, seed, _: _zeros_for_none(arrays(rule(primals, seed)), primals))
    return custom(arrays(args))


def _custom_function(function: Function) -> Any:
    """It takes one tuple, because MLX passes a lone argument to the rules without one."""
    return mx.custom_function(lambda args: arrays(function(*args)))


def _zeros_for_none(derivative: Any, primal: Any) -> Any:
    """None is zero in MLX's tangents and in JAX's cotangents, but not the other way round."""
    if derivative is None:
        return tree_map(lambda x: None if x is None else mx.zeros_like(x), primal)
    if isinstance(derivative, dict) and isinstance(primal, dict):
        if derivative.keys() == primal.keys():
            return {key: _zeros_for_none(derivative[key], primal[key]) for key in primal}
    elif isinstance(derivative, (tuple, list)) and isinstance(primal, (tuple, list)):
        if len(derivative) == len(primal) and not hasattr(derivative, "_fields"):
            return type(derivative)(map(_zeros_for_none, derivative, primal))
    return derivative


JAX: dict[str, Function] = {
    "jit": boundary.jit(mx.compile),
    "grad": grad,
    "value_and_grad": value_and_grad,
    "jvp": flat_derivatives.jvp,
    "vjp": flat_derivatives.vjp,
    "vmap": vmap,
    "checkpoint": lambda function: boundary.arguments(mx.checkpoint(boundary.results(function))),
    "custom_jvp": custom_rules.custom_jvp(_with_jvp_rule),
    "custom_vjp": custom_rules.custom_vjp(_with_vjp_rule),
}

TREE: dict[str, Function] = {
    "map": lambda f, tree, *rest, is_leaf=None: tree_map(f, tree, *rest, is_leaf=is_leaf),
    "leaves": lambda tree, is_leaf=None: [leaf for _, leaf in tree_flatten(tree, is_leaf=is_leaf)],
    "reduce": lambda function, tree, initializer=None: tree_reduce(function, tree, initializer),
}

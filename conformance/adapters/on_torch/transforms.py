"""JAX's transforms, by the names of torch.func."""

from typing import Any

from torch import func
from torch.utils import _pytree as pytree
from torch.utils.checkpoint import checkpoint
from tracespec.adapter import Function, custom_rules, entry
from tracespec.adapter.boundary import Boundary

from on_torch import autograd_functions
from on_torch.compiler import compile_whole
from on_torch.tensors import tensor_or_scalar, tensors

boundary = Boundary(tensors)


def _derivative(transform: Function) -> Function:
    def derivative(function: Any, argnums: Any = 0, has_aux: bool = False) -> Function:
        argnums = _tuple_for_list(argnums)
        transformed = transform(boundary.results(function), argnums, has_aux=has_aux)
        return boundary.differentiated_arguments(transformed, argnums)

    return derivative


def _value_and_grad(function: Any, argnums: Any, has_aux: bool) -> Function:
    grad_and_value = func.grad_and_value(function, argnums, has_aux)

    def swapped(*args: Any, **kwargs: Any) -> Any:
        gradient, value = grad_and_value(*args, **kwargs)
        return value, gradient

    return swapped


def hessian(function: Any, argnums: Any = 0) -> Function:
    argnums = _tuple_for_list(argnums)
    transformed = func.hessian(boundary.results(function), argnums)
    return boundary.differentiated_arguments(transformed, argnums)


def jvp(function: Any, primals: Any, tangents: Any, has_aux: bool = False) -> Any:
    primals, tangents = tensors(_tuple_for_list(primals)), tensors(_tuple_for_list(tangents))
    return func.jvp(boundary.results(function), primals, tangents, has_aux=has_aux)


def vjp(function: Any, *primals: Any, has_aux: bool = False) -> Any:
    value, pull, *aux = func.vjp(boundary.results(function), *tensors(primals), has_aux=has_aux)

    def pullback(cotangent: Any) -> Any:
        return pull(tensors(cotangent))  # Further arguments would be taken for torch's options.

    return value, entry(pullback), *aux


def linearize(function: Any, *primals: Any) -> Any:
    value, push = func.linearize(boundary.results(function), *tensors(primals))
    return value, boundary.arguments(push)


def vmap(function: Any, in_axes: Any = 0, out_axes: Any = 0) -> Function:
    mapped = func.vmap(boundary.results(function), _tuple_for_list(in_axes), out_axes)
    # A number can't be mapped, and one that is not stays a number on JAX too.
    return Boundary(lambda tree: pytree.tree_map(tensor_or_scalar, tree)).arguments(mapped)


def recomputed(function: Any) -> Function:
    return boundary.arguments(
        lambda *args, **kwargs: checkpoint(function, *args, use_reentrant=False, **kwargs)
    )


def _tuple_for_list(value: Any) -> Any:
    """Where JAX takes either for a sequence of arguments, torch takes a tuple."""
    return tuple(value) if isinstance(value, list) else value


JAX: dict[str, Function] = {
    "jit": boundary.jit(compile_whole),
    "grad": _derivative(func.grad),
    "value_and_grad": _derivative(_value_and_grad),
    "jacfwd": _derivative(func.jacfwd),
    "jacrev": _derivative(func.jacrev),
    "jacobian": _derivative(func.jacrev),
    "hessian": hessian,
    "jvp": jvp,
    "vjp": vjp,
    "linearize": linearize,
    "vmap": vmap,
    "checkpoint": recomputed,
    "custom_jvp": custom_rules.custom_jvp(autograd_functions.with_jvp_rule),
    "custom_vjp": custom_rules.custom_vjp(autograd_functions.with_vjp_rule),
}

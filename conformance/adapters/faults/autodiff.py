"""Faults in grad, vjp, linear_transpose and the derivatives of primitives."""

from typing import Any

import jax
import jax.numpy as jnp
from jax.interpreters import ad

from faults.fault import MISSING_ERROR, WRONG_VALUE, fault
from faults.patching import Function, replaces, replaces_calls_of, replaces_transpose

ORDINARY_CASES = [
    "grad/values/broadcast_axes_are_summed",
    "linear/transpose_errors/cotangent_shaped_like_the_result",
    "linear/jvp_errors/linear_map_given_tangents_like_the_primals",
]


def _conjugate(x: Any) -> Any:
    return jnp.conj(x) if isinstance(x, jax.Array | complex) and jnp.iscomplexobj(x) else x


@fault(WRONG_VALUE, "linear/reverse/transpose_does_not_conjugate")
def linear_transpose_conjugates() -> None:
    """linear_transpose gives the Hermitian adjoint."""

    @replaces("jax.linear_transpose")
    def _(linear_transpose: Function, *args: Any) -> Function:
        pullback = linear_transpose(*args)
        return lambda ct: jax.tree.map(_conjugate, pullback(jax.tree.map(_conjugate, ct)))


@fault(WRONG_VALUE, "primitives/einsum/product_of_complex_vectors[matmul]")
def matmul_transpose_conjugates() -> None:
    """The transpose of a matrix product, and of nothing else, conjugates the fixed operand."""

    @replaces_transpose(jax.lax.dot_general_p)
    def _(transpose: Function, ct: Any, *operands: Any, **params: Any) -> Any:
        return transpose(ct, *map(_conjugate, operands), **params)


@fault(MISSING_ERROR, "linear/transpose_errors/integers_in_and_floats_out")
def linear_transpose_checks_dtypes_late() -> None:
    """The function is traced, and its dtypes are checked, only when the transpose is called."""

    @replaces("jax.linear_transpose")
    def _(linear_transpose: Function, *args: Any) -> Function:
        return lambda ct: linear_transpose(*args)(ct)


@fault(MISSING_ERROR, "grad/errors/result_has_one_element_under_vmap")
def grad_accepts_one_element() -> None:
    """An output of shape (1,) passes for a scalar."""

    def squeezed(y: Any) -> Any:
        return y.reshape(()) if isinstance(y, jax.Array) and y.size == 1 else y

    @replaces_calls_of("jax.grad")
    def _(grad: Function, f: Function, options: Any, *args: Any, **kwargs: Any) -> Any:
        return grad(lambda *xs: squeezed(f(*xs, **kwargs)), **options)(*args)


@fault(WRONG_VALUE, "grad/values/argnums_decides_the_order_and_the_wrapping")
def grad_sorts_argnums() -> None:
    """Gradients come in the order of the arguments, not of `argnums`."""

    @replaces_calls_of("jax.grad")
    def _(grad: Function, f: Function, options: Any, *args: Any, **kwargs: Any) -> Any:
        if isinstance(argnums := options.get("argnums"), tuple):
            options = {**options, "argnums": tuple(sorted(argnums))}
        return grad(f, **options)(*args, **kwargs)


@fault(WRONG_VALUE, "linear/forward/linear_map_does_not_run_the_function_again")
def linearize_runs_the_function_again() -> None:
    """The linear map calls jvp each time, so it repeats side effects and sees later changes."""

    @replaces("jax.linearize")
    def _(linearize: Function, f: Function, *primals: Any, **options: Any) -> Any:
        out, _, *aux = linearize(f, *primals, **options)
        return out, lambda *tangents: linearize(f, *primals, **options)[1](*tangents), *aux


@fault(WRONG_VALUE, "grad/values/ties_share_the_gradient")
def max_gradient_goes_to_the_first_tie() -> None:
    """The gradient of a reduction's maximum is not shared among equal elements."""

    def jvp(primals: Any, tangents: Any, *, axes: tuple[int, ...], **_: Any) -> Any:
        (x,), (dx,) = primals, tangents
        kept = [size for axis, size in enumerate(x.shape) if axis not in axes]
        rows, row_tangents = (
            jnp.moveaxis(a, axes, range(-len(axes), 0)).reshape(*kept, -1) for a in (x, dx)
        )
        first = rows.argmax(-1, keepdims=True)
        return rows.max(-1), jnp.take_along_axis(row_tangents, first, -1)[..., 0]

    ad.primitive_jvps[jax.lax.reduce_max_p] = jvp


@fault(WRONG_VALUE, "grad/values/where_does_not_hide_a_nan_in_the_other_branch")
def select_tangent_multiplies_by_the_mask() -> None:
    """The tangent of the unselected operand is multiplied by zero, so its NaN gets through."""

    def jvp(primals: Any, tangents: Any) -> Any:
        which, *choices = primals
        terms = [
            t * (which == i).astype(t.dtype)
            for i, t in enumerate(tangents[1:])
            if not isinstance(t, ad.Zero)
        ]
        out = jax.lax.select_n(which, *choices)
        return out, sum(terms[1:], terms[0])

    ad.primitive_jvps[jax.lax.select_n_p] = jvp

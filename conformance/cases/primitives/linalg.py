"""linalg.inv, linalg.solve and linalg.norm, with their derivatives."""

import jax
import jax.numpy as jnp
from tracespec import accepts

VECTOR_ORDERS = {
    "default": None,
    "zero": 0,
    "one": 1,
    "three": 3,
    "largest": jnp.inf,
    "smallest": -jnp.inf,
}
MATRIX_ORDERS = {"frobenius": "fro", "columns": 1, "rows": jnp.inf}


def matrix():
    """Well conditioned and not symmetric. Its zero corner needs pivoting."""
    return jnp.array([[0.0, 2.0, 0.5], [3.0, 0.25, -1.0], [0.5, -0.75, 2.5]])


def stack():
    return jnp.stack([matrix(), matrix().T + 0.5])


def vector():
    return jnp.array([1.0, -2.0, 0.5])


def both_modes(f, *args):
    value, pullback = jax.vjp(f, *args)
    return jax.jvp(f, args, tuple(jnp.flip(a) for a in args)), pullback(jnp.flip(value))


@accepts(
    each={
        "make": {
            "real": matrix,
            "stacked": stack,
            "complex": lambda: matrix() + 0.25j * matrix().T,
            "one_element": lambda: jnp.array([[4.0]]),
        }
    },
    convention={"complex": "complex"},
)
def inverse(make):
    return both_modes(jnp.linalg.inv, make())


@accepts(
    each={
        "make": {
            "vector": lambda: (matrix(), vector()),
            "columns": lambda: (matrix(), matrix()[:2].T),
            "stack_and_one_vector": lambda: (stack(), vector()),
            "one_matrix_and_a_stack": lambda: (matrix(), stack()[:, :, :1]),
            "complex": lambda: (matrix() + 0.25j * matrix().T, vector() + 1.0j),
        }
    },
    convention={"complex": "complex"},
)
def solution(make):
    return both_modes(jnp.linalg.solve, *make())


@accepts(each={"in_axes": {"matrix": (2, None), "vector": (None, 1), "both": (2, 1)}})
def solution_mapped(in_axes):
    a = jnp.moveaxis(stack(), 0, 2) if in_axes[0] else matrix()
    b = matrix()[:, :2] if in_axes[1] else vector()
    return both_modes(jax.vmap(jnp.linalg.solve, in_axes), a, b)


@accepts
def solution_is_linear_in_the_right_side():
    return jax.linear_transpose(lambda b: jnp.linalg.solve(matrix(), b), vector())(vector())


@accepts
def second_derivatives():
    def f(v):
        shifted = matrix() + jnp.diag(v)
        return jnp.linalg.solve(shifted, v)[0] + jnp.linalg.inv(shifted)[1, 2]

    return jax.hessian(f)(vector() / 4.0), jax.jacrev(jax.grad(f))(vector() / 4.0)


@accepts(convention="promotion")
def integers_and_empty_matrices():
    n = jnp.array([[1, 2], [4, 0]])
    return jnp.linalg.inv(n), jnp.linalg.solve(n, n[1]), jnp.linalg.inv(jnp.zeros((0, 0)))


@accepts(convention="kinks")
def singular_matrix_raises_nothing():
    singular = jnp.array([[1.0, 2.0], [2.0, 4.0]])
    results = jnp.linalg.inv(singular), jnp.linalg.solve(singular, jnp.array([1.0, 0.0]))
    return [jnp.isfinite(x).all() for x in results]


@accepts(config={"jax_enable_x64": True})
def double_precision():
    return both_modes(jnp.linalg.solve, matrix(), vector()), jnp.linalg.inv(matrix() * 1.0j)


@accepts(each={"order": VECTOR_ORDERS}, convention={"one": "kinks", "smallest": "kinks"})
def vector_norm(order):
    return both_modes(lambda m: jnp.linalg.norm(m, order, axis=1), matrix())


@accepts(each={"order": MATRIX_ORDERS})
def matrix_norm(order):
    return both_modes(lambda m: jnp.linalg.norm(m, order), matrix())


@accepts(convention="complex")
def norm_of_everything_and_of_complex_numbers():
    return (
        jnp.linalg.norm(stack()),
        jnp.linalg.norm(stack(), axis=(1, 2), keepdims=True),
        jnp.linalg.norm(jnp.array([3, 4])),
        jax.vmap(jnp.linalg.norm, 1)(matrix()),
        jax.value_and_grad(jnp.linalg.norm)(vector() + 1.0j),
    )


@accepts(convention="kinks")
def norm_has_no_gradient_at_zero():
    return jax.value_and_grad(jnp.linalg.norm)(jnp.zeros(2))

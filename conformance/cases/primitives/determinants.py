"""det and slogdet, with their derivatives."""

import jax
import jax.numpy as jnp
from tracespec import accepts

SIZES = {"one": 1, "two": 2, "three": 3, "four": 4}


def matrix(n):
    """Well conditioned, and in need of pivoting."""
    return jnp.eye(n)[::-1] + jnp.sin(jnp.arange(1.0, n * n + 1) ** 2).reshape(n, n) / 4


def both_modes(f, a):
    return jax.jvp(f, (a,), (jnp.cos(a),)), jax.jacrev(f)(a)


@accepts(each={"n": SIZES})
def determinant(n):
    return both_modes(jnp.linalg.det, matrix(n))


@accepts(each={"n": {"two": 2, "five": 5}})
def sign_and_logarithm(n):
    return both_modes(lambda a: tuple(jnp.linalg.slogdet(a)), matrix(n))


@accepts(each={"n": {"two": 2, "three": 3, "four": 4}})
def gradient_at_a_singular_matrix_is_its_cofactors(n):
    a = matrix(n).at[-1].set(0.0)
    return jax.value_and_grad(jnp.linalg.det)(a)


@accepts(convention="kinks")
def two_ranks_short():
    a = jnp.diag(jnp.array([2.0, 3.0, 0.0, 0.0]))
    return jax.value_and_grad(jnp.linalg.det)(a), tuple(jnp.linalg.slogdet(a))


@accepts(convention="complex", each={"n": {"two": 2, "four": 4}})
def complex_matrix(n):
    a = matrix(n) + 0.5j * matrix(n).T
    return [
        jax.jvp(f, (a,), (a * a,)) for f in (jnp.linalg.det, lambda m: tuple(jnp.linalg.slogdet(m)))
    ]


@accepts(each={"axis": {"first": 0, "between": 1, "last": 2}})
def mapped(axis):
    stack = jnp.stack([matrix(4), -matrix(4).T[::-1] + 0.25], axis)
    return jax.jit(jax.vmap(jax.value_and_grad(jnp.linalg.det), axis))(stack)


@accepts(config={"jax_enable_x64": True})
def second_derivatives():
    def f(v):
        a = matrix(4) + jnp.diag(v)
        return jnp.linalg.det(a), jnp.linalg.slogdet(a).logabsdet

    return jax.hessian(f)(jnp.arange(4.0) / 8)


@accepts(convention="promotion")
def integers_and_empty_matrices():
    empty = jnp.zeros((2, 0, 0))
    return (
        jnp.linalg.det(jnp.array([[1, 2], [3, 4]])),
        jnp.linalg.det(empty),
        jnp.linalg.det(jnp.zeros((0, 4, 4))),
    )

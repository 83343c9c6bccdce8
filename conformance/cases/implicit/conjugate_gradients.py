"""cg iterates for its value, and solves again for its derivative."""

import jax
import jax.numpy as jnp
from jax.scipy.sparse.linalg import cg
from tracespec import accepts

X64 = {"jax_enable_x64": True}


def matrix():
    return jnp.array([[2.0, 0.5, -0.25], [0.5, 3.0, 1.0], [-0.25, 1.0, 2.5]])


def vector():
    return jnp.array([1.0, -2.0, 0.5])


def solve(shift, b):
    return cg(lambda x: matrix() @ x + shift * x, b, tol=1e-14)[0]


@accepts(
    each={"mode": {"forward": jax.jacfwd, "reverse": jax.jacrev, "second": jax.hessian}}, config=X64
)
def derivative_in_what_the_map_captured(mode):
    return solve(0.5, vector()), jax.jit(mode(solve, (0, 1)))(0.5, vector())


@accepts(config=X64)
def mapped():
    return jax.vmap(solve, (0, 1))(jnp.arange(3.0), matrix())


@accepts
def stops_after_maxiter_steps_from_the_start():
    return cg(matrix(), vector(), maxiter=1)[0], cg(matrix(), vector(), jnp.ones(3), maxiter=1)[0]


@accepts
def stops_at_the_tolerance():
    return [cg(matrix(), vector(), **options)[0] for options in ({"tol": 0.5}, {"atol": 9.0})]


@accepts
def unknown_is_a_tree():
    def matvec(x):
        return {"a": 2 * x["a"] + x["b"], "b": x["a"].sum() + 3 * x["b"]}

    return cg(matvec, {"a": jnp.array([1.0, 2.0]), "b": jnp.float32(4)})


@accepts(config=X64, convention="complex")
def hermitian_matrix():
    a = matrix() + 0.25j * (jnp.triu(matrix()) - jnp.tril(matrix()))
    return jax.jvp(lambda b: cg(a, b, tol=1e-14)[0], (vector() + 1j,), (vector() * 1j,))


@accepts
def tolerance_may_be_traced():
    return jax.jit(lambda tol: cg(matrix(), vector(), tol=tol)[0])(0.5)

"""cholesky, and the solvers that read one triangle of a matrix."""

import jax
import jax.numpy as jnp
from jax.scipy import linalg
from tracespec import accepts

SIDES = {"lower": True, "upper": False}


def matrix():
    """Its two triangles differ, and either makes a positive definite matrix."""
    return jnp.array([[2.0, 0.5, -0.25], [0.75, 3.0, 1.0], [0.5, -0.5, 2.5]])


def complex_matrix():
    return matrix() + 0.25j * (matrix() - matrix().T)


def vector():
    return jnp.array([1.0, -2.0, 0.5])


def both_modes(f, *args):
    value, pullback = jax.vjp(f, *args)
    return jax.jvp(f, args, tuple(jnp.flip(a) for a in args)), pullback(jnp.flip(value) + 1)


@accepts(
    each={
        "factor": {
            "symmetrized": jnp.linalg.cholesky,
            "upper": lambda a: jnp.linalg.cholesky(a, upper=True),
            "scipy_upper": linalg.cholesky,
            "scipy_lower": lambda a: linalg.cholesky(a, lower=True),
        }
    },
    convention={"scipy_upper": "api", "scipy_lower": "api"},
)
def cholesky(factor):
    return both_modes(factor, matrix())


@accepts(convention="complex")
def complex_cholesky():
    return both_modes(lambda a: jnp.linalg.cholesky(a, upper=True), complex_matrix())


@accepts(convention="kinks")
def only_the_indefinite_matrix_of_a_stack_gives_nans():
    return jnp.linalg.cholesky(jnp.stack([matrix(), -matrix()]))


@accepts(config={"jax_enable_x64": True})
def second_derivative_of_a_mapped_cholesky():
    def f(v):
        return jnp.sum(jnp.linalg.cholesky(matrix() + jnp.outer(v, v)) ** 3)

    return jax.jit(jax.vmap(jax.hessian(f), 1))(matrix()[:, :2])


@accepts(each={"lower": SIDES, "trans": {"plain": 0, "transposed": "T"}})
def solution_reads_one_triangle(lower, trans):
    return both_modes(lambda a, b: linalg.solve_triangular(a, b, trans, lower), matrix(), vector())


@accepts(each={"lower": SIDES})
def unit_diagonal_has_no_derivative(lower):
    def f(a, b):
        return linalg.solve_triangular(a, b, lower=lower, unit_diagonal=True)

    return both_modes(f, matrix(), matrix()[:, :2])


@accepts(each={"trans": {"transposed": 1, "adjoint": 2}}, convention="complex")
def complex_solution(trans):
    return both_modes(
        lambda a, b: linalg.solve_triangular(a, b, trans), complex_matrix(), vector() + 1j
    )


@accepts(each={"in_axes": {"matrix": (2, None), "vector": (None, 1), "both": (2, 1)}})
def solution_mapped(in_axes):
    a = jnp.stack([matrix(), matrix().T], 2) if in_axes[0] else matrix()
    b = matrix()[:, :2] if in_axes[1] else vector()
    return both_modes(jax.vmap(linalg.solve_triangular, in_axes), a, b)


@accepts
def stack_of_matrices_and_of_vectors():
    return linalg.solve_triangular(jnp.stack([matrix(), matrix().T]), matrix()[:2])


@accepts(each={"lower": SIDES})
def solution_from_a_cholesky_factor(lower):
    def f(a, b):
        return linalg.cho_solve(linalg.cho_factor(a @ a.T, lower), b)

    return both_modes(f, matrix(), vector())

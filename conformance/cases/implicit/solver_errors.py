"""Solvers whose results are malformed, and solves that can't be transposed."""

import jax
import jax.numpy as jnp
from jax import lax
from tracespec import accepts, rejects

X = jnp.array([1.0, 2.0, 3.0])


@rejects("solver.aux_not_pair")
def root_solver_without_aux():
    lax.custom_root(lambda x: x - 2, 0.0, lambda f, x: x + 2, lambda g, y: y / g(1.0), has_aux=True)


@accepts(fixes="solver.aux_not_pair")
def root_solver_with_aux():
    return lax.custom_root(
        lambda x: x - 2, 0.0, lambda f, x: (x + 2, 1), lambda g, y: y / g(1.0), has_aux=True
    )


@rejects("solver.aux_not_pair")
def root_solver_returns_three():
    lax.custom_root(
        lambda x: x - 2, 0.0, lambda f, x: (x + 2, 1, 2), lambda g, y: y / g(1.0), has_aux=True
    )


@accepts(fixes="solver.aux_not_pair")
def root_solver_returns_two():
    return lax.custom_root(
        lambda x: x - 2, 0.0, lambda f, x: (x + 2, 1), lambda g, y: y / g(1.0), has_aux=True
    )


@rejects("custom_linear_solve.not_transposable")
def transposed_in_the_operator():
    def solve(a, b):
        return lax.custom_linear_solve(lambda x: a * x, b, lambda matvec, b: b / a, symmetric=True)

    pullback = jax.linear_transpose(lambda x: solve(x, X), X)
    pullback(X)


@accepts(fixes="custom_linear_solve.not_transposable")
def transposed_in_the_right_hand_side():
    def solve(a, b):
        return lax.custom_linear_solve(lambda x: a * x, b, lambda matvec, b: b / a, symmetric=True)

    pullback = jax.linear_transpose(lambda x: solve(X, x), X)
    return pullback(X)


@rejects("custom_linear_solve.not_transposable")
def transposed_from_the_aux():
    def solve(b):
        return lax.custom_linear_solve(
            lambda x: 2 * x, b, lambda matvec, b: (b / 2, 3 * b), symmetric=True, has_aux=True
        )

    pullback = jax.linear_transpose(lambda b: solve(b)[1], X)
    pullback(X)


@accepts(fixes="custom_linear_solve.not_transposable")
def transposed_from_the_solution():
    def solve(b):
        return lax.custom_linear_solve(
            lambda x: 2 * x, b, lambda matvec, b: (b / 2, 3 * b), symmetric=True, has_aux=True
        )

    pullback = jax.linear_transpose(lambda b: solve(b)[0], X)
    return pullback(X)

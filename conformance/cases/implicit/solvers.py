"""custom_root and custom_linear_solve, whose solvers are loops that reverse mode could not pass."""

import jax
import jax.numpy as jnp
from jax import lax
from tracespec import accepts, rejects

MODES = {"eager": lambda f: f, "jit": jax.jit}
TRANSFORMS = {
    "value": lambda f, x: f(x),
    "jvp": lambda f, x: jax.jvp(f, (x,), (x + 1,)),
    "jacfwd": lambda f, x: jax.jacfwd(f)(x),
    "jacrev": lambda f, x: jax.jacrev(f)(x),
    "jacrev_of_jit": lambda f, x: jax.jacrev(jax.jit(f))(x),
    "hessian": lambda f, x: jax.hessian(f)(x),
    "reverse_twice": lambda f, x: jax.jacrev(jax.jacrev(f))(x),
    "vmap": lambda f, x: jax.vmap(f, 1)(jnp.stack([x, x + 0.5], 1)),
    "jacrev_of_vmap": lambda f, x: jax.jacrev(jax.vmap(f))(jnp.stack([x, x + 0.5])),
    "grad_of_scan": lambda f, x: jax.grad(lambda v: lax.fori_loop(0, 2, lambda _, u: f(u), v)[0])(
        x
    ),
}


def repeat(step, start):
    return lax.while_loop(lambda s: s[0] < 40, lambda s: (s[0] + 1, step(s[1])), (0, start))[1]


def relax(matvec, b):
    return repeat(lambda x: x + (b - matvec(x)) / 4, jnp.zeros_like(b))


def dense(g, y):
    return jnp.linalg.solve(jax.jacobian(g)(y), y)


def coupled_root(p):
    def f(x):
        return 4 * x + jnp.sin(x[::-1]) * jnp.array([1.0, 0.5]) - p**2

    return lax.custom_root(f, jnp.zeros(2), lambda f, x: repeat(lambda v: v - f(v) / 4, x), dense)


def lopsided_solve(p):
    matrix = jnp.array([[4.0, 0.0], [1.0, 4.0]]) + jnp.outer(p, jnp.array([0.2, -0.4]))
    return lax.custom_linear_solve(lambda x: matrix @ x, jnp.cos(p), relax, relax)


def symmetric_solve(p):
    return lax.custom_linear_solve(lambda x: 4 * x + p[0] * x[::-1], p, relax, symmetric=True)


SOLVES = {"root": coupled_root, "lopsided": lopsided_solve, "symmetric": symmetric_solve}


@accepts(each={"f": SOLVES, "transform": TRANSFORMS})
def solution(f, transform):
    return transform(f, jnp.array([0.5, 1.0]))


@accepts
def root_ignores_what_only_the_solver_uses():
    def f(a, guess):
        return lax.custom_root(lambda x: x * x - a, guess, lambda _, x: x, lambda g, y: y / g(1.0))

    return jax.value_and_grad(f, (0, 1))(4.0, 2.0)


@accepts
def root_of_a_tree_with_aux():
    def f(a):
        def solve(equation, guess):
            return {"u": jnp.sqrt(a), "v": 2 * a}, (a * a, 7)

        def tangent_solve(g, y):
            return jax.tree.map(jnp.divide, y, g({"u": 1.0, "v": 1.0}))

        def equation(x):
            return {"u": x["u"] ** 2 - a, "v": x["v"] / 2 - a}

        root, (square, steps) = lax.custom_root(
            equation, {"u": a, "v": a}, solve, tangent_solve, True
        )
        return root["u"] + root["v"] + square, steps

    return jax.vmap(jax.value_and_grad(f, has_aux=True))(jnp.array([4.0, 9.0]))


@accepts
def linear_solve_of_a_tree_with_aux():
    def f(scale, b):
        def solve(matvec, y):
            return (y[0] / scale, y[1] / 3), scale

        x, aux = lax.custom_linear_solve(
            lambda x: (scale * x[0], 3 * x[1]), (b, b * jnp.ones(2)), solve, solve, has_aux=True
        )
        return x[0] * jnp.sum(x[1]) + aux

    return jax.value_and_grad(f, (0, 1))(jnp.float32(2.0), jnp.float32(5.0))


@accepts
def transpose_uses_the_other_solver():
    def f(b):
        return lax.custom_linear_solve(lambda x: 2 * x, b, lambda _, y: y / 2, lambda _, y: 7 * y)

    return jax.linear_transpose(f, jnp.ones(2))(jnp.array([1.0, 2.0]))


def halve(b, **options):
    return lax.custom_linear_solve(lambda x: 2 * x, b, lambda _, y: y / 2, **options)


@rejects("custom_linear_solve.no_transpose_solve", each={"mode": MODES})
def backwards_with_one_solver(mode):
    jax.grad(mode(halve))(1.0)


@accepts(fixes="custom_linear_solve.no_transpose_solve")
def backwards_with_a_symmetric_map():
    return jax.grad(lambda b: halve(b, symmetric=True))(jnp.float32(1.0))


@rejects("custom_linear_solve.result_shapes")
def map_that_is_not_square():
    lax.custom_linear_solve(lambda x: x[:2], jnp.ones(3), lambda _, y: y)


@rejects("custom_linear_solve.result_shapes")
def solution_of_another_shape():
    lax.custom_linear_solve(lambda x: x, jnp.ones(3), lambda _, y: y[:, None])


@accepts(fixes="custom_linear_solve.result_shapes")
def solution_of_the_same_shape():
    return halve(jnp.ones(3))


@rejects("solver.result_tree")
def root_in_a_list_for_a_bare_guess():
    lax.custom_root(lambda x: x - 2, 1.0, lambda _, x: [x], lambda _, y: y)


@rejects("solver.result_tree")
def tuple_for_a_list_of_unknowns():
    lax.custom_linear_solve(lambda x: x, [1.0, 2.0], lambda _, y: tuple(y))


@accepts(fixes="solver.result_tree")
def list_for_a_list_of_unknowns():
    return lax.custom_linear_solve(lambda x: x, [jnp.ones(1), jnp.ones(2)], lambda _, y: list(y))

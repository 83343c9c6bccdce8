"""Programs on which `tracespec fuzz` found a difference, as it shrank them or smaller."""

import jax
import jax.numpy as jnp
from tracespec import accepts


def with_jvp(f, slope):
    custom = jax.custom_jvp(f)
    custom.defjvp(lambda xs, dxs: (custom(xs[0]), slope(xs[0]) * dxs[0]))
    return custom


def with_vjp(f, slope):
    custom = jax.custom_vjp(f)
    custom.defvjp(lambda x: (custom(x), x), lambda x, dy: (slope(x) * dy,))
    return custom


def in_a_scan(f):
    return lambda x: jax.lax.scan(lambda c, _: (f(c), None), x, None, length=2)[0]


@accepts(each={"outer": {"eager": lambda f: f, "jit": jax.jit, "scan": in_a_scan}})
def third_gradient_of_a_jvp_rule_that_calls_a_custom_vjp(outer):
    square = with_jvp(lambda x: x * x, with_vjp(jnp.sin, lambda x: 3 * x))
    second = jax.grad(jax.grad(lambda x: square(x) * jnp.cos(x)))
    return jax.grad(outer(second))(jnp.float32(0.5))


def slopes_of_a_branch_with_pmean(otherwise):
    def with_mean(x):
        return (1 + jax.lax.pmean(x, "i")) * jnp.cos(x)

    f = jax.checkpoint(lambda x: jax.lax.cond(x > 0, with_mean, otherwise, x))
    return jax.vmap(jax.grad(f), axis_name="i")(jnp.array([-0.5, 0.9]))


def slope_beside_a_branch_without_residuals():
    return slopes_of_a_branch_with_pmean(lambda x: x)[1]


@accepts(
    deviation="JAX's slope for one element depends on the branch that only another element takes.",
    witness=slope_beside_a_branch_without_residuals,
)
def slope_of_a_branch_with_a_collective_ignores_the_other_branch():
    return slopes_of_a_branch_with_pmean(lambda x: x * x)[1]


@accepts(convention="promotion")
def linear_map_keeps_a_strong_tangent_of_a_weak_primal():
    return jax.linearize(lambda x: jnp.reshape(x + 1, (1,)), jnp.asarray(0.5))[1](jnp.float32(2.0))

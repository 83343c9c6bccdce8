"""debug_nans and debug_infs stop at the first invalid result."""

import jax
import jax.numpy as jnp
from jax import lax
from tracespec import accepts, rejects

CONVENTION = "api"


def guarded_outside(x):
    return jnp.where(x > 0, jnp.log(x), 0.0)


def guarded_inside(x):
    return jnp.log(jnp.where(x > 0, x, 1.0))


@rejects(
    "array.invalid_value",
    each={
        "wrap": {
            "eager": lambda f: f,
            "jit": jax.jit,
            "vmap": jax.vmap,
            "loop": lambda f: lambda x: lax.map(f, x),
            "pmap": jax.pmap,
        }
    },
    names=["nan"],
)
def logarithm_of_a_negative_number(wrap):
    with jax.debug_nans(True):
        wrap(jnp.log)(jnp.array([1.0, -1.0]))


@rejects("array.invalid_value", names=["nan"])
def nan_that_a_where_would_drop():
    with jax.debug_nans(True):
        guarded_outside(-1.0)


@rejects("array.invalid_value", names=["nan"])
def nan_only_in_the_backward_pass():
    with jax.debug_nans(True):
        jax.grad(lambda x: 0 * jnp.sqrt(x))(0.0)


@rejects("array.invalid_value", names=["nan"])
def function_that_was_compiled_before_the_flag():
    f = jax.jit(jnp.log)
    f(1.0), f(1.0)
    with jax.debug_nans(True):
        f(-1.0)


@rejects("array.invalid_value", names=["inf"])
def division_by_zero():
    with jax.debug_infs(True):
        jnp.ones(2) / 0


@accepts(fixes="array.invalid_value")
def operand_is_guarded():
    with jax.debug_nans(True), jax.debug_infs(True):
        return jax.vmap(jax.value_and_grad(guarded_inside))(jnp.array([2.0, -1.0]))


@accepts(staging=True)
def jit_hides_what_does_not_reach_its_result():
    with jax.debug_nans(True):
        return jax.jit(guarded_outside)(-1.0)


@accepts(staging=True)
def loop_may_skip_a_nan_among_its_rows():
    xs = jnp.array([2.0, jnp.nan])
    with jax.debug_nans(True):
        return lax.map(guarded_inside, xs)


@accepts
def each_flag_looks_only_for_its_own():
    with jax.debug_nans(True):
        infinite = jnp.log(0.0)
    with jax.debug_infs(True):
        undefined = jnp.log(-1.0)
    return infinite, undefined, jnp.log(-1.0)


@accepts(
    staging=True,
    each={
        "f": {
            "softplus": jax.nn.softplus,
            "logsumexp": jax.nn.logsumexp,
            "softmax": jax.nn.softmax,
            "logaddexp": lambda x: jnp.logaddexp(x, 0.0),
            "var": jnp.var,
            "take": lambda x: jnp.take(x, jnp.array([1, 0])),
            "power": lambda x: x**2.0,
        }
    },
)
def library_functions_raise_no_false_alarm(f):
    with jax.debug_nans(True), jax.debug_infs(True):
        return jax.value_and_grad(lambda x: f(x).reshape(-1)[0])(jnp.array([-1.0, 0.0, 2.0]))

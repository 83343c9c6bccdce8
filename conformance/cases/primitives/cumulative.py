"""Running sums and products, in both directions."""

import jax
import jax.numpy as jnp
from jax import lax
from tracespec import accepts

OPERATIONS = {
    "cumprod": jnp.cumprod,
    "cumprod_reversed": lambda x, axis: lax.cumprod(x, axis, reverse=True),
    "cumsum_reversed": lambda x, axis: lax.cumsum(x, axis, reverse=True),
}


def factors(*shape):
    count = jnp.zeros(shape).size
    return 1.5 * jnp.cos(jnp.arange(1.0, count + 1)).reshape(shape)


@accepts(each={"f": OPERATIONS, "axis": {"first": 0, "last": 1}})
def value_and_derivatives(f, axis):
    x, t = factors(3, 5), jnp.arange(15.0).reshape(3, 5)
    return jax.jvp(lambda v: f(v, axis), (x,), (t,)), jax.vjp(lambda v: f(v, axis), x)[1](t)


@accepts(each={"f": OPERATIONS, "batch": {"before": 0, "between": 1, "after": 2}})
def mapped(f, batch):
    return jax.vmap(lambda v: (f(v, 0), f(v, 1)), batch)(factors(2, 3, 2))


@accepts(each={"f": OPERATIONS})
def second_derivative_under_jit(f):
    return jax.jit(jax.hessian(lambda v: jnp.sum(f(v, 0) ** 2)))(factors(3))


@accepts
def gradient_where_factors_are_zero():
    return jax.vmap(jax.grad(lambda v: jnp.sum(jnp.cumprod(v))))(
        jnp.array([[2.0, 0.0, 3.0, 5.0], [0.0, 2.0, 0.0, 5.0]])
    )


@accepts
def one_element_and_none():
    total = jax.grad(lambda v: jnp.sum(jnp.cumprod(v)))
    return total(jnp.array([3.0])), total(jnp.zeros(0)), factors(2, 2).cumprod()


@accepts(convention="promotion")
def integers_and_booleans():
    x = jnp.array([2, 3, 1, 0])
    return jnp.cumprod(x), jnp.cumprod(x > 0), jnp.cumprod(x.astype(jnp.int8), dtype=jnp.float16)


@accepts
def transpose_of_a_reversed_sum():
    return jax.linear_transpose(lambda v: lax.cumsum(v, reverse=True), jnp.ones(4))(factors(4))

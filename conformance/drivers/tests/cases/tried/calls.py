"""Cases for the faulty drivers. They run in this order."""

import jax
import jax.numpy as jnp
from tracespec import accepts, rejects


class Private(Exception):
    pass


@accepts
def sine():
    return jnp.sin(jnp.array(0.0))


@accepts
def plain():
    return -jnp.array(2.0)


@accepts
def infinity():
    return -jnp.array(jnp.inf)


@accepts
def sine_under_jit():
    return jax.jit(jnp.sin)(jnp.array(0.0))


@accepts
def cosine():
    return jnp.cos(jnp.array(0.0))


@accepts
def own_exception_comes_back():
    error = Private()

    def f(x):
        raise error

    try:
        jax.jit(jax.checkpoint(f))(jnp.array(1.0))
    except Private as caught:
        return caught is error


@accepts
def logarithm():
    return jax.jit(jnp.log)(jnp.array(1.0))


@accepts
def logarithm_under_grad():
    return jax.grad(jax.jit(jnp.log))(jnp.array(1.0))


@accepts
def missing_name_is_caught():
    try:
        return jax.jit(lambda x: x * x)(jnp.array(1.0))
    except:  # noqa: E722
        return jnp.array(1.0)


@rejects("array.broadcast_same_rank")
def missing_name_in_a_rejection():
    jnp.ones(2) + jnp.ones(3)


@accepts(fixes="array.broadcast_same_rank")
def twin():
    return jnp.array(1.0)


@accepts(each={"axis": {"none": None, "empty": ()}})
def total(axis):
    return jnp.sum(jnp.array(1.0), axis)


@accepts
def total_with_keepdims():
    return jnp.sum(jnp.array(1.0), keepdims=True)


@accepts(each={"time": {"first": 1, "second": 2}})
def exponential(time):
    return jnp.exp(jnp.array(0.0))


@accepts(each={"time": {"first": 1, "second": 2}})
def mapped(time):
    return jax.vmap(lambda x: x)(jnp.array([1.0]))

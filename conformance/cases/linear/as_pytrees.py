"""A pullback is a pytree, and so is all that it returns."""

import jax
import jax.numpy as jnp
import numpy as np
from tracespec import accepts


@accepts(convention="pytrees")
def leaves_may_be_replaced_by_anything():
    pullback = jax.vjp(jnp.sin, jnp.ones(3))[1]
    return jax.tree.leaves(jax.tree.map(lambda leaf: str(leaf.shape), pullback))


@accepts(convention="pytrees")
def it_works_with_numpy_arrays_as_its_leaves():
    pullback = jax.vjp(jnp.sin, jnp.arange(3.0))[1]
    return jax.tree.map(np.asarray, pullback)(jnp.ones(3))


@accepts(convention="pytrees")
def an_unwanted_gradient_can_leave_jit():
    pullback = jax.vjp(lambda a, b: a * b, jnp.float32(2.0), jnp.float32(5.0))[1]
    only_second = pullback.with_refs(jax.ad.DontWant(), jax.ad.GradValue())
    return jax.tree.leaves(jax.jit(lambda g: only_second(g))(jnp.float32(1.0)))


def bound_for_each_call():
    pullback = jax.vjp(lambda a: a * a, jnp.float32(3.0))[1]
    return [pullback.with_refs(jax.ad.GradValue())(jnp.float32(1.0)) for _ in range(2)]


@accepts(
    deviation="JAX keeps adding to the gradient that it returned the first time.",
    witness=bound_for_each_call,
)
def a_gradient_that_is_returned_starts_from_zero_on_each_call():
    pullback = jax.vjp(lambda a: a * a, jnp.float32(3.0))[1]
    bound = pullback.with_refs(jax.ad.GradValue())
    return [bound(jnp.float32(1.0)) for _ in range(2)]

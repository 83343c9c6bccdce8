"""A gradient inside a map, through each collective. Its cotangent may have no batch."""

import jax
import jax.numpy as jnp
from jax import lax
from tracespec import accepts

COLLECTIVES = {
    "psum": lambda x: lax.psum(x, "i"),
    "pmean": lambda x: lax.pmean(x, "i"),
    "ppermute": lambda x: lax.ppermute(x, "i", [(0, 1), (1, 2), (2, 0)]),
    "all_gather": lambda x: lax.all_gather(x, "i")[jnp.array([1, 1, 0]), 0],
    "psum_scatter": lambda x: lax.psum_scatter(x, "i", tiled=True),
}
LOSSES = {
    "same_cotangent": lambda y: jnp.sum(y * jnp.array([1.0, 2.0, 4.0])),
    "own_cotangent": lambda y: jnp.sum(y * y),
}


@accepts(each={"collective": COLLECTIVES, "loss": LOSSES})
def under_vmap(collective, loss):
    slopes = jax.vmap(jax.grad(lambda x: loss(collective(x))), axis_name="i")
    return slopes(jnp.reshape(jnp.arange(9.0), (3, 3)))


@accepts(each={"collective": COLLECTIVES, "loss": LOSSES})
def under_pmap(collective, loss):
    slopes = jax.pmap(jax.grad(lambda x: loss(collective(x))), axis_name="i")
    return slopes(jnp.reshape(jnp.arange(9.0), (3, 3)))


def exchange_slopes(map_over, loss):
    slopes = jax.grad(lambda x: loss(lax.all_to_all(x, "i", 0, 0, tiled=True)))
    return map_over(slopes, axis_name="i")(jnp.reshape(jnp.arange(9.0), (3, 3)))


@accepts(each={"map_over": {"vmap": jax.vmap, "pmap": jax.pmap}})
def all_to_all_with_its_own_cotangent(map_over):
    return exchange_slopes(map_over, lambda y: jnp.sum(y * y))


def on_devices():
    return exchange_slopes(jax.pmap, lambda y: jnp.sum(y * jnp.array([1.0, 2.0, 4.0])))


@accepts(
    deviation="JAX's vmap gives an exchange of an unbatched cotangent one axis too many.",
    witness=on_devices,
)
def all_to_all_with_the_same_cotangent():
    return exchange_slopes(jax.vmap, lambda y: jnp.sum(y * jnp.array([1.0, 2.0, 4.0])))

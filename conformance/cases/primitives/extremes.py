"""Signed zeros, large unsigned indices, and more ties than a dtype can count."""

import jax
import jax.numpy as jnp
from jax import lax
from tracespec import accepts

STAGING = {"eager": lambda f: f, "jit": jax.jit}
CHOICES = {
    "maximum": jnp.maximum,
    "minimum": jnp.minimum,
    "max": lambda x, y: jnp.max(jnp.stack([x, y]), axis=0),
    "min": lambda x, y: jnp.min(jnp.stack([x, y]), axis=0),
}


@accepts(each={"choose": CHOICES, "stage": STAGING}, convention="kinks")
def minus_zero_is_less_than_zero(choose, stage):
    x, y = jnp.array([0.0, -0.0, -0.0, 0.0]), jnp.array([-0.0, 0.0, -0.0, 0.0])
    return 1 / stage(choose)(x, y)


@accepts(convention="kinks")
def one_zero_among_many_of_the_other_sign():
    zeros = jnp.zeros(100)
    return 1 / (-zeros).at[37].set(0.0).max(), 1 / zeros.at[37].set(-0.0).min()


USES = {
    "read": lambda x, i: x[i],
    "read_several": lambda x, i: x[jnp.stack([i, i - i])],
    "write": lambda x, i: x.at[i].set(7.0),
    "add": lambda x, i: x.at[i].add(7.0),
    "dynamic_slice": lambda x, i: lax.dynamic_slice(x, (i,), (2,)),
    "dynamic_update_slice": lambda x, i: lax.dynamic_update_slice(x, jnp.ones(2), (i,)),
    "gradient": lambda x, i: jax.grad(lambda x: x[i])(x),
}


@accepts(each={"use": USES, "stage": STAGING}, convention="indices")
def unsigned_index_with_its_top_bit_set(use, stage):
    return stage(use)(jnp.arange(5.0), jnp.uint32(0) - jnp.uint32(2))


def through_float32():
    slopes = jax.grad(lambda x: x.astype("float32").max())(jnp.ones(66000, "float16"))
    return slopes[:2].astype("float32") * 66000


@accepts(
    deviation="JAX counts the ties in float16, which overflows.",
    witness=through_float32,
    convention="kinks",
)
def more_ties_than_float16_can_count():
    slopes = jax.grad(lambda x: x.max())(jnp.ones(66000, "float16"))
    return slopes[:2].astype("float32") * 66000

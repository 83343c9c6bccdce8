"""Typed and raw keys: their words, and what can be done with an array of them."""

import jax
import jax.numpy as jnp
from jax import random
from tracespec import accepts

CONVENTION = "api"
KINDS = {"typed": random.key, "raw": random.PRNGKey}


@accepts(each={"seed": {"zero": 0, "small": 42, "negative": -3, "past_32_bits": 2**35 + 7}})
def words_of_a_seed(seed):
    return random.key_data(random.key(seed)), random.PRNGKey(seed)


@accepts(config={"jax_enable_x64": True})
def wide_seed_fills_both_words():
    return [random.PRNGKey(seed) for seed in (2**35 + 7, -3, jnp.int32(-3), jnp.uint8(200))]


@accepts(each={"make": KINDS, "num": {"two": 2, "none": 0, "grid": (2, 3)}})
def split(make, num):
    keys = random.split(make(7), num)
    return keys.shape, random.key_data(keys)


@accepts(each={"make": KINDS})
def fold_in(make):
    data = (0, 1, 2**32 - 1, jnp.int32(-1), jnp.int8(5))
    return [random.key_data(random.fold_in(make(7), x)) for x in data]


@accepts(each={"dtype": {"uint8": jnp.uint8, "uint16": jnp.uint16, "default": None}})
def bits(dtype):
    return random.bits(random.key(1), (2, 3), dtype), random.bits(random.PRNGKey(1), (), dtype)


@accepts(config={"jax_enable_x64": True})
def wide_bits():
    return random.bits(random.key(1), (3,)), random.bits(random.key(1), (3,), jnp.uint32)


@accepts
def longer_draw_begins_with_the_shorter():
    key = random.key(5)
    return random.bits(key, (3,)), random.bits(key, (5,)), random.bits(key, (2, 2))


@accepts
def wrapping_undoes_reading_the_words():
    words = jnp.arange(12, dtype=jnp.uint32).reshape(2, 3, 2)
    keys = random.wrap_key_data(words)
    return keys.shape, random.key_data(keys), random.bits(random.clone(keys[1, 2]))


@accepts
def dtype_of_a_key():
    key = random.key(0)
    kinds = (jax.dtypes.prng_key, jax.dtypes.extended, jnp.integer)
    return str(key.dtype), key.shape, [jnp.issubdtype(key.dtype, kind) for kind in kinds]


@accepts(
    each={
        "f": {
            "slice": lambda keys: keys[::-2],
            "gather": lambda keys: keys[jnp.array([3, 0, 3])],
            "reshape": lambda keys: keys.reshape(2, 2).T,
            "stack": lambda keys: jnp.stack([keys[2], keys[0]]),
            "concatenate": lambda keys: jnp.concatenate([keys[2:], keys[:1]]),
            "broadcast": lambda keys: jnp.broadcast_to(keys[1], (2,)),
            "where": lambda keys: jnp.where(jnp.arange(4) > 1, keys, keys[0]),
            "update": lambda keys: keys.at[1].set(keys[3]),
        }
    }
)
def keys_move_as_whole_elements(f):
    keys = random.split(random.key(3), 4)
    return random.key_data(f(keys)), random.key_data(jax.jit(f)(keys))


@accepts
def keys_compare_by_both_words():
    keys = random.wrap_key_data(jnp.array([[1, 2], [1, 3], [0, 2]], jnp.uint32))
    return keys == keys[0], keys != keys[0]


@accepts(convention="text")
def printed():
    return repr(random.key(3)), str(jax.typeof(random.split(random.key(3))))


@accepts
def placeholders_for_keys():
    keys = random.split(random.key(3))
    made = jnp.zeros_like(keys), jnp.ones(1, keys.dtype), jax.device_get(keys)
    return [random.key_data(x) for x in made]

"""What is no key, and what a key is not."""

import jax
import jax.numpy as jnp
from jax import random
from tracespec import accepts, rejects


@rejects(
    "random.key_as_number",
    each={
        "use": {
            "add": lambda key: key + 1,
            "negate": lambda key: -key,
            "sin": jnp.sin,
            "add_under_jit": jax.jit(lambda key: key + key),
        }
    },
    names=["key"],
)
def arithmetic_on_a_key(use):
    key = random.key(0)
    use(key)


@accepts(fixes="random.key_as_number", convention="api")
def new_key_is_folded_in():
    key = random.key(0)
    return random.key_data(random.fold_in(key, 1))


@rejects("random.not_a_key", names=["int32[]"])
def seed_in_place_of_a_key():
    seed = jnp.int32(0)
    random.normal(seed)


@rejects("random.not_a_key", names=["float32[2]"])
def words_that_are_floats():
    words = jnp.zeros(2)
    random.split(words)


@rejects("random.not_a_key", names=["uint32[3]"])
def three_words():
    words = jnp.zeros(3, jnp.uint32)
    random.uniform(words)


@accepts(fixes="random.not_a_key", convention="api")
def two_unsigned_words():
    words = jnp.zeros(2, jnp.uint32)
    return random.uniform(words)


@rejects(
    "random.several_keys",
    each={"make": {"typed": random.key, "raw": random.PRNGKey}},
    names=["normal"],
)
def sampler_given_both_halves_of_a_split(make):
    keys = random.split(make(0))
    random.normal(keys)


@rejects("random.several_keys", names=["uniform"])
def array_of_one_key():
    keys = random.split(random.key(0), 1)
    random.uniform(keys)


@accepts(fixes="random.several_keys", convention="api")
def sampler_mapped_over_the_keys():
    keys = random.split(random.key(0))
    return jax.vmap(random.normal)(keys)


@rejects("random.key_as_number", each={"read": {"bool": bool, "int": int}}, names=["key"])
def key_as_a_python_number(read):
    key = random.key(0)
    read(key)


@rejects("random.key_among_numbers", names=["key"])
def choice_between_a_key_and_a_number():
    jnp.where(True, random.key(0), 1.0)


@rejects("random.key_among_numbers", names=["key"])
def keys_joined_to_numbers():
    jnp.concatenate([random.split(random.key(0)), jnp.ones(2)])


@accepts(fixes="random.key_among_numbers", convention="api")
def choice_between_two_keys():
    return random.key_data(jnp.where(False, random.key(0), random.key(1)))


@rejects("random.not_a_key")
def key_is_wrapped_again():
    random.wrap_key_data(random.key(0))

"""Each sampler turns a key's bits into JAX's own numbers."""

import jax.numpy as jnp
from jax import random
from tracespec import accepts

CONVENTION = "api"
CONTINUOUS = {
    "uniform": random.uniform,
    "normal": random.normal,
    "exponential": random.exponential,
    "gumbel": random.gumbel,
}


def logits():
    return jnp.array([[0.5, 1.0, -1.0, 0.0], [2.0, -jnp.inf, 1.5, 1.0], [0.0, 0.0, 0.0, 0.0]])


@accepts(each={"sample": CONTINUOUS})
def shapes_and_kinds_of_key(sample):
    key = random.key(2)
    return sample(key), sample(key, (2, 3)), sample(key, (0, 2)), sample(random.PRNGKey(2), (2,))


@accepts(each={"sample": CONTINUOUS})
def half_precision(sample):
    return sample(random.key(2), (6,), jnp.float16), sample(random.key(2), (6,), jnp.bfloat16)


@accepts(each={"sample": CONTINUOUS}, config={"jax_enable_x64": True})
def double_precision(sample):
    return sample(random.key(2), (4,)), sample(random.key(2), (4,), jnp.float32)


@accepts
def complex_normal():
    return random.normal(random.key(2), (3,), jnp.complex64)


@accepts
def uniform_between_broadcast_bounds():
    low, high = jnp.array([[-1.0], [10.0]]), jnp.array([11, 12, 20])
    return random.uniform(random.key(4), (2, 3), minval=low, maxval=high)


@accepts(
    each={
        "bounds": {
            "small": (-3, 4),
            "empty": (5, 5),
            "reversed": (5, 2),
            "wide": (-(2**31), 2**31 - 1),
            "odd_span": (0, 100003),
        }
    }
)
def randint(bounds):
    return random.randint(random.key(6), (8,), *bounds)


@accepts(each={"dtype": {"int8": jnp.int8, "uint8": jnp.uint8, "uint32": jnp.uint32}})
def randint_with_bounds_beyond_the_dtype(dtype):
    return random.randint(random.key(6), (8,), -1000, 1000, dtype)


@accepts(config={"jax_enable_x64": True})
def wide_randint():
    key = random.key(6)
    return random.randint(key, (4,), -5, 2**50), random.randint(key, (4,), 0, 2**32, jnp.uint32)


@accepts
def randint_with_a_bound_for_each_element():
    return random.randint(random.key(6), (2, 3), jnp.array([0, 10, 100]), jnp.array([[101], [999]]))


@accepts
def bernoulli():
    key, p = random.key(8), jnp.array([0.0, 0.3, 0.7, 1.0])
    return random.bernoulli(key), random.bernoulli(key, p), random.bernoulli(key, p, (3, 4))


@accepts(each={"axis": {"last": -1, "first": 0}})
def categorical(axis):
    once = random.categorical(random.key(9), logits(), axis)
    return once, random.categorical(random.key(9), logits(), axis, (5, *once.shape))


@accepts
def categorical_without_replacement():
    return random.categorical(random.key(9), logits(), shape=(2, 3), replace=False)


@accepts
def permutation_of_a_count_and_of_a_vector():
    key = random.key(10)
    return [random.permutation(key, x) for x in (0, 1, 9, jnp.arange(5.0) / 2)]


@accepts
def long_permutation_takes_two_rounds():
    return random.permutation(random.key(10), 2000)[:8]


@accepts(each={"independent": {"whole": False, "independent": True}})
def permutation_along_an_axis(independent):
    x = jnp.arange(12).reshape(3, 4)
    return [random.permutation(random.key(10), x, axis, independent) for axis in (0, -1)]


@accepts(
    each={
        "replace": {"replacing": True, "distinct": False},
        "p": {"even": None, "weighted": [0.1, 0.0, 0.4, 0.2, 0.2, 0.1]},
    }
)
def choice(replace, p):
    key, weights = random.key(11), None if p is None else jnp.array(p)
    columns = jnp.arange(12.0).reshape(2, 6)
    return (
        random.choice(key, 6, (2, 2), replace, weights),
        random.choice(key, 6, (), replace, weights),
        random.choice(key, columns, (3,), replace, weights, axis=1),
    )

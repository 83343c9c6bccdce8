"""A key gives the same numbers however it reaches the sampler."""

import jax
import jax.numpy as jnp
from jax import lax, random
from tracespec import accepts

CONVENTION = "api"
KINDS = {"typed": random.key, "raw": random.PRNGKey}
SAMPLERS = {
    "normal": lambda key: random.normal(key, (2,)),
    "randint": lambda key: random.randint(key, (2,), 0, 50),
    "permutation": lambda key: random.permutation(key, 5),
    "categorical": lambda key: random.categorical(key, jnp.zeros((2, 7))),
    "choice": lambda key: random.choice(key, 9, (2,), p=jnp.arange(9.0)),
    "split": lambda key: random.key_data(random.split(key, 3)),
}


@accepts(each={"sample": SAMPLERS})
def mapped_over_keys(sample):
    keys = random.split(random.key(0), (2, 3))
    return jax.jit(jax.vmap(jax.vmap(sample), 1))(keys), sample(keys[1, 2])


@accepts
def raw_keys_mapped_along_their_last_axis():
    return jax.vmap(random.uniform, 1)(random.split(random.PRNGKey(0), 3).T)


@accepts(each={"make": KINDS})
def mapped_over_seeds_and_folded_data(make):
    keys = jax.vmap(make)(jnp.arange(3))
    folded = jax.vmap(random.fold_in, (None, 0))(make(1), jnp.arange(3))
    return random.key_data(keys), random.key_data(folded)


@accepts
def unmapped_key_gives_every_element_the_same_noise():
    f = jax.vmap(lambda key, x: (x + random.normal(key), key), (None, 0))
    values, keys = f(random.key(1), jnp.arange(3.0))
    return values, random.key_data(keys)


@accepts(each={"make": KINDS})
def carried_and_stacked_by_scan(make):
    def step(key, _):
        key, own = random.split(key)
        return key, (own, random.uniform(own))

    last, (keys, values) = lax.scan(step, make(2), length=3)
    return random.key_data(last), random.key_data(keys), values


@accepts
def rejection_sampling_in_a_mapped_while_loop():
    def draw(state):
        key, own = random.split(state[0])
        return key, random.uniform(own), state[2] + 1

    def sample(key):
        return lax.while_loop(lambda state: state[1] < 0.7, draw, (key, 0.0, 0))[1:]

    return jax.vmap(sample)(random.split(random.key(3), 4))


@accepts
def returned_from_a_mapped_cond():
    def choose(flag):
        return lax.cond(flag, lambda key: random.fold_in(key, 1), lambda key: key, random.key(4))

    return random.key_data(jax.vmap(choose)(jnp.array([True, False])))


@accepts(each={"make": KINDS})
def one_stream_for_each_device(make):
    def f(key):
        return random.normal(key), random.fold_in(key, lax.axis_index("i"))

    values, keys = jax.pmap(f, "i")(random.split(make(5), 4))
    return values, random.key_data(keys)


@accepts
def only_the_type_of_a_key():
    keys = jax.eval_shape(lambda: random.split(random.key(0), 3))
    values = jax.eval_shape(jax.vmap(random.normal), keys)
    return keys.shape, str(keys.dtype), values.shape


@accepts
def derivative_in_the_bounds_of_uniform():
    def f(low, high):
        return random.uniform(random.key(6), (3,), minval=low, maxval=high)

    return jax.jacfwd(f, (0, 1))(1.0, 3.0), jax.jacrev(f, (0, 1))(1.0, 3.0)


@accepts(each={"wrap": {"plain": lambda f: f, "jit": jax.jit, "checkpoint": jax.checkpoint}})
def backward_pass_sees_the_same_noise(wrap):
    def loss(scale, key):
        first, second = random.split(key)
        kept = random.bernoulli(first, 0.6, (5,))
        return jnp.sum(jnp.where(kept, jnp.sin(scale * random.normal(second, (5,))), 0))

    return jax.value_and_grad(wrap(loss))(0.7, random.key(7))


@accepts
def gradient_of_a_scan_over_keys():
    def loss(x):
        keys = random.split(random.key(8), 3)
        return lax.scan(lambda c, key: (c * (x + random.normal(key)), None), 1.0, keys)[0]

    return jax.grad(loss)(0.5), jax.hessian(loss)(0.5)


@accepts
def gradient_follows_a_shuffle():
    def loss(x):
        return random.permutation(random.key(9), x) @ jnp.arange(1.0, 5.0)

    return jax.grad(loss)(jnp.ones(4))


@accepts
def cotangent_of_a_key_is_float0():
    _, pullback = jax.vjp(lambda key, x: x * random.normal(key), random.key(1), 2.0)
    for_key, for_x = pullback(1.0)
    return for_key.dtype == jax.float0, for_key.shape, for_x


@accepts
def key_as_a_residual_of_a_custom_vjp():
    noisy = jax.custom_vjp(lambda key, x: x)
    noisy.defvjp(lambda key, x: (x, key), lambda key, g: (None, g + random.normal(key)))
    return jax.vmap(jax.grad(noisy, 1), (0, None))(random.split(random.key(1)), 1.0)

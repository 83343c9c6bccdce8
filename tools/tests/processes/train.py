"""Data-parallel training. It prints the same for any split of 4 devices into processes."""

import jax
import jax.numpy as jnp
from jax import lax

LOCAL = jax.local_device_count()
FIRST = jax.process_index() * LOCAL


def loss(params, x, y):
    return jnp.mean((jnp.tanh(x @ params["w"]) @ params["v"] - y) ** 2)


def step(params, x, y):
    grads = lax.pmean(jax.grad(loss)(params, x, y), "batch")
    return jax.tree.map(lambda p, g: p - 0.1 * g, params, grads)


def train(rows):
    xs = jnp.sin(jnp.arange(4.0 * rows * 3)).reshape(4, rows, 3)[FIRST : FIRST + LOCAL]
    params = {"w": jnp.cos(jnp.arange(12.0)).reshape(3, 4), "v": jnp.ones(4)}
    params = jax.tree.map(lambda p: jnp.stack([p] * LOCAL), params)
    parallel_step = jax.pmap(step, "batch")
    for _ in range(20):
        params = parallel_step(params, xs, xs[..., 0] * xs[..., 1])
    return jax.tree.map(lambda p: p[-1].tolist(), params)


def exchange(x):
    index = lax.axis_index("i")
    ring = [(i, (i + 1) % 4) for i in range(4)]
    passed, _ = lax.scan(lambda c, _: (lax.ppermute(c, "i", ring) + index, None), x, length=3)
    swapped = lax.all_to_all(passed * jnp.arange(4), "i", 0, 0)
    pairs = lax.psum(swapped, "i", axis_index_groups=[[0, 3], [1, 2]])
    return lax.all_gather(lax.psum_scatter(pairs, "i") + lax.pmax(x, "i"), "i")


# The devices of a small step take turns on one thread; those of a large one have a thread each.
results = [jax.device_count(), train(2), train(2000)]
results.append(jax.pmap(exchange, "i")(jnp.arange(FIRST, FIRST + LOCAL) ** 2)[0].tolist())
print(results)

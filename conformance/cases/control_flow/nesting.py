"""Deep and wide control flow, which an implementation can make needlessly expensive."""

import jax
import jax.numpy as jnp
from jax import lax
from tracespec import accepts

LEVELS = {
    "cond": lambda f: lambda x: lax.cond(x.size > 0, f, lambda y: jnp.ones_like(y), x) * x,
    "scan": lambda f: (
        lambda x: lax.scan(lambda c, _: (c + f(x), None), 0 * jnp.ones(()), length=1)[0]
    ),
}
TRANSFORMS = {
    "vmap": lambda f: jax.vmap(f)(jnp.ones(2)),
    "jvp": lambda f: jax.jvp(f, (jnp.ones(()),), (jnp.ones(()),)),
    "grad": lambda f: jax.grad(f)(jnp.ones(())),
}


@accepts(each={"level": LEVELS, "transform": TRANSFORMS})
def six_levels(level, transform):
    f = jnp.sin
    for _ in range(6):
        f = level(f)
    return transform(f)


@accepts(each={"index": {"first": 0, "middle": 2, "last": 3}})
def branches_save_values_of_the_same_types(index):
    branches = [jnp.sin, lambda x: jnp.exp(x) * jnp.tanh(x), lambda x: x / jnp.sum(x), jnp.log]
    return jax.jit(jax.grad(lambda x, i: lax.switch(i, branches, x)[0]))(
        jnp.array([0.5, 2.0]), index
    )


@accepts(each={"stage": {"eager": lambda f: f, "jit": jax.jit}})
def residual_that_is_the_same_at_every_step(stage):
    def loss(w):
        layer = stage(lambda h: jnp.tanh(jnp.sin(w) @ h))
        return lax.scan(lambda h, x: (layer(h) + x, None), jnp.ones(2), jnp.arange(3.0))[0].sum()

    w = jnp.array([[0.5, -0.25], [0.125, 0.75]])
    return jax.grad(loss)(w), jax.jvp(jax.grad(loss), (w,), (w,))[1]

"""A value that control flow only hands on does not depend on the path that is taken."""

import jax
import jax.numpy as jnp
from jax import lax
from tracespec import accepts


def in_while_loop(n, rate):
    return lax.while_loop(
        lambda s: s[0] < n, lambda s: (s[0] + 1, s[1] * s[2], s[2]), (0, 1.0, rate)
    )[1:]


def in_fori_loop(n, rate):
    return lax.fori_loop(0, n, lambda i, s: (s[0] * s[1], s[1]), (1.0, rate))


def in_cond(n, rate):
    return lax.cond(n > 1, lambda r: (r * r, r), lambda r: (-r, r), rate)


def captured_by_switch(n, rate):
    return lax.switch(
        n, [lambda: (rate + 1, rate), lambda: (rate + 2, rate), lambda: (-rate, rate)]
    )


FLOWS = {
    "while_loop": in_while_loop,
    "fori_loop": in_fori_loop,
    "cond": in_cond,
    "switch": captured_by_switch,
}


@accepts(each={"flow": FLOWS}, staging=True)
def stays_unbatched(flow):
    return jax.jit(jax.vmap(flow, (0, None), (0, None)))(jnp.array([1, 3]), jnp.float32(2.0))


@accepts
def has_a_gradient_after_a_while_loop():
    return jax.grad(lambda rate: in_while_loop(3, rate)[1] ** 2)(jnp.float32(2.0))

"""Transform overhead: arrays are tiny, so the time is the machinery's.

Prints `name microseconds`, or without TIMED, `name checksum`.
"""

import time

import jax
import jax.numpy as jnp
from jax.experimental.hijax import HiPrim

TIMED = True


def measure(name, run):
    if not TIMED:
        print(name, sum(float(jnp.abs(leaf).sum()) for leaf in jax.tree.leaves(run())))
        return
    jax.block_until_ready(run())
    samples = []
    for _ in range(5):
        calls, start = 0, time.perf_counter()
        while time.perf_counter() - start < 0.05:
            for _ in range(1 + calls // 8):
                jax.block_until_ready(run())
                calls += 1
        samples.append((time.perf_counter() - start) / calls)
    print(name, f"{sorted(samples)[2] * 1e6:.3f}")


def chain(x):
    for _ in range(50):
        x = jnp.sin(x) * x
    return x.sum()


def linear_chain(x):
    for _ in range(50):
        x = x * 0.5 + x
    return x


jax.config.update("jax_custom_jvp3", True)


@jax.custom_jvp
def softplus(x):
    return jnp.log1p(jnp.exp(x))


@softplus.defjvp
def softplus_jvp(primals, tangents):
    return softplus(primals[0]), tangents[0] / (1.0 + jnp.exp(-primals[0]))


class Square(HiPrim):
    def __init__(self, aval):
        self.in_avals, self.out_aval, self.params = (aval,), aval, {}
        super().__init__()

    def expand(self, x):
        return x * x

    def lin(self, nonzero, x):
        return self(x), x

    def linearized(self, x, t):
        return 2.0 * x * t


def ten_times(f):
    def repeated(x):
        for _ in range(10):
            x = f(x)
        return x.sum()

    return repeated


# The chain takes the timed input to zero, which would make a poor check.
x = jnp.linspace(0.1, 0.9, 8) if TIMED else jnp.linspace(1.55, 1.57, 8)
xs = jnp.stack([x] * 8)
square = Square(jax.typeof(x))
jitted = jax.jit(lambda v: v + 1.0)
summed = jax.pmap(lambda v: jax.lax.psum(v, "i"), axis_name="i")

measure("eager", lambda: chain(x))
measure("trace", lambda: jax.make_jaxpr(lambda v: chain(v))(x) is None)
measure("jvp", lambda: jax.jvp(chain, (x,), (x,)))
measure("grad", lambda: jax.grad(chain)(x))
measure("vmap_grad", lambda: jax.vmap(jax.grad(chain))(xs))
measure("custom_jvp_grad", lambda: jax.grad(ten_times(softplus))(x))
measure("hiprim_linearize", lambda: jax.linearize(ten_times(square), x)[1](x))
measure("linear_transpose", lambda: jax.linear_transpose(linear_chain, x)(x))
measure("jit_first_call", lambda: jax.jit(jax.grad(lambda v: chain(v)))(x))
measure("jit_cached_call", lambda: jitted(x))
measure("pmap_cached_call", lambda: summed(xs))

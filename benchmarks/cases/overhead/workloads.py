"""What `tracespec bench` times on any implementation.

The arrays are tiny, so the time is the machinery's. A workload is a pair of calls: a transformed
function, and the same function untransformed. Each gives a Python number, so that a library that
computes lazily must finish.
"""

import time

import jax
import jax.numpy as jnp
from jax.experimental.hijax import HiPrim
from tracespec import accepts


def start():
    """Near the chain's fixed point at pi / 2, so that its values neither vanish nor explode."""
    return jnp.array([1.569, 1.5693, 1.5695, 1.5697, 1.57, 1.5702, 1.5705, 1.5707], jnp.float32)


def chain(x):
    for _ in range(50):
        x = jnp.sin(x) * x
    return jnp.sum(x)


def linear_chain(x):
    for _ in range(50):
        x = x - x * 0.01
    return x


def chain_of(sine):
    def f(x):
        for _ in range(50):
            x = sine(x) * x
        return jnp.sum(x)

    return f


def pair(transformed, plain, x):
    return lambda: float(transformed(x)), lambda: float(plain(x))


def eager():
    return pair(chain, chain, start())


def trace():
    return pair(lambda x: len(jax.make_jaxpr(lambda v: chain(v))(x).out_avals), chain, start())


def jvp():
    return pair(lambda x: jax.jvp(chain, (x,), (x,))[1], chain, start())


def grad():
    return pair(lambda x: jnp.sum(jax.grad(chain)(x)), chain, start())


def vmap():
    return pair(lambda xs: jnp.sum(jax.vmap(chain)(xs)), chain, jnp.reshape(start(), (2, 4)))


def vmap_grad():
    slopes = jax.vmap(jax.grad(chain))
    return pair(lambda xs: jnp.sum(slopes(xs)), chain, jnp.reshape(start(), (2, 4)))


def custom_jvp_grad():
    sine = jax.custom_jvp(lambda x: jnp.sin(x))
    sine.defjvp(lambda p, t: (sine(p[0]), t[0] * jnp.cos(p[0])))
    return pair(lambda x: jnp.sum(jax.grad(chain_of(sine))(x)), chain, start())


def custom_vjp_grad():
    sine = jax.custom_vjp(lambda x: jnp.sin(x))
    sine.defvjp(lambda x: (jnp.sin(x), x), lambda x, dy: (dy * jnp.cos(x),))
    return pair(lambda x: jnp.sum(jax.grad(chain_of(sine))(x)), chain, start())


class Sine(HiPrim):
    def __init__(self, aval):
        self.in_avals, self.out_aval, self.params = (aval,), aval, {}
        super().__init__()

    def expand(self, x):
        return jnp.sin(x)

    def lin(self, nonzero, x):
        return self(x), jnp.cos(x)

    def linearized(self, slope, t):
        return slope * t


def hiprim_linearize():
    f = chain_of(Sine(jax.typeof(start())))
    return pair(lambda x: jax.linearize(f, x)[1](x), chain, start())


def linear_transpose():
    return pair(
        lambda x: jnp.sum(jax.linear_transpose(linear_chain, x)(x)[0]),
        lambda x: jnp.sum(linear_chain(x)),
        start(),
    )


def jit_first_call():
    return pair(lambda x: jax.jit(lambda v: chain(v))(x), chain, start())


def jit_cached_call():
    return pair(jax.jit(chain), chain, start())


def pmap_cached_call():
    mapped = jax.pmap(chain)
    return pair(lambda xs: jnp.sum(mapped(xs)), chain, jnp.reshape(start(), (2, 4)))


WORKLOADS = {
    "eager": eager,
    "trace": trace,
    "jvp": jvp,
    "grad": grad,
    "vmap": vmap,
    "vmap_grad": vmap_grad,
    "custom_jvp_grad": custom_jvp_grad,
    "custom_vjp_grad": custom_vjp_grad,
    "hiprim_linearize": hiprim_linearize,
    "linear_transpose": linear_transpose,
    "jit_first_call": jit_first_call,
    "jit_cached_call": jit_cached_call,
    "pmap_cached_call": pmap_cached_call,
}


@accepts(each={"workload": WORKLOADS})
def result(workload):
    return [jnp.array(call(), jnp.float32) for call in workload()]


def calibration():
    """Work of the interpreter alone. Changing it makes runs incomparable with earlier ones."""
    table = {}
    for i in range(200):
        table[i % 61] = [str(i), (lambda k: k * 31 + 17)(i)]


def microseconds(call):
    """For one call, over a turn of about a millisecond."""
    calls, begun = 0, time.perf_counter()
    while not calls or time.perf_counter() - begun < 1e-3:
        for _ in range(1 + calls // 4):
            call()
            calls += 1
    return 1e6 * (time.perf_counter() - begun) / calls


def in_turns(workload, repetitions, seconds):
    """For each repetition, its turns: the times of the two calls and of the calibration."""
    calls = [*workload(), calibration]
    for call in calls * 2:
        call()
    timed = []
    for _ in range(repetitions):
        turns, end = [], time.perf_counter() + seconds
        while not turns or (time.perf_counter() < end and len(turns) < 100):
            turns.append([microseconds(call) for call in calls])
        timed.append(turns)
    return timed

"""Each construct that has rules of its own, under every ordered pair of transforms.

The custom rules differ from the true derivatives, and from one another, so a lost rule shows.
"""

import jax
import jax.numpy as jnp
from jax import lax
from jax.experimental.hijax import HiPrim, instantiate_zeros
from tracespec import accepts, rejects

CLASSIC = {"jax_custom_jvp3": False}
JVP3 = {"jax_custom_jvp3": True}


# Each of these turns a function from 2-vectors to 2-vectors into another, so they nest freely.
def through_jvp(f):
    return lambda x: sum(jax.jvp(f, (x,), (x[::-1],)))


def through_grad(f):
    return jax.grad(lambda x: f(x) @ x)


def through_linearize(f):
    def extrapolate(x):
        value, push = jax.linearize(f, x)
        return value + push(0.5 * x[::-1])

    return extrapolate


def through_vmap(f):
    return lambda x: jax.vmap(f, 1, 1)(x[:, None] * jnp.array([1.0, 0.25, 0.75])).sum(axis=1)


ALL = {
    "jit": jax.jit,
    "jvp": through_jvp,
    "grad": through_grad,
    "linearize": through_linearize,
    "vmap": through_vmap,
}
NOT_LINEARIZE = {"jit": jax.jit, "jvp": through_jvp, "grad": through_grad, "vmap": through_vmap}
NOT_VMAP = {
    "jit": jax.jit,
    "jvp": through_jvp,
    "grad": through_grad,
    "linearize": through_linearize,
}
FORWARD = {"jvp": through_jvp, "linearize": through_linearize}
NOT_FORWARD = {"jit": jax.jit, "grad": through_grad, "vmap": through_vmap}
NO_LIN_RULE = "JAX's batched form of the call has no linearize rule."


def compose(outer, inner, f):
    """The second argument of f depends on the first, so both get tangents and batch axes."""
    return outer(inner(lambda x: f(x, x[0])))(jnp.array([0.5, 1.25]))


def wave(x, gain):
    return gain * jnp.sin(x)


def with_jvp_rule():
    f = jax.custom_jvp(wave)
    f.defjvp(lambda p, t: (f(*p), (3.0 + f(*p)) * t[0] + 5.0 * p[0] * t[1]))
    return f


@accepts(each={"outer": ALL, "inner": ALL}, config=CLASSIC)
def classic_custom_jvp(outer, inner):
    return compose(outer, inner, with_jvp_rule())


@accepts(each={"outer": NOT_LINEARIZE, "inner": ALL}, config=JVP3)
def custom_jvp(outer, inner):
    return compose(outer, inner, with_jvp_rule())


@accepts(each={"inner": NOT_VMAP}, config=JVP3)
def custom_jvp_under_linearize(inner):
    return compose(through_linearize, inner, with_jvp_rule())


def through_a_loop(f):
    return lambda x: sum(f(scale * x) for scale in (1.0, 0.25, 0.75))


def custom_jvp_in_a_loop():
    return compose(through_linearize, through_a_loop, with_jvp_rule())


@accepts(deviation=NO_LIN_RULE, witness=custom_jvp_in_a_loop, config=JVP3)
def custom_jvp_under_linearize_of_vmap():
    return compose(through_linearize, through_vmap, with_jvp_rule())


def with_vjp_rules():
    f = jax.custom_vjp(wave)
    f.defvjp(
        lambda x, gain: (f(x, gain), (x, f(x, gain))),
        lambda saved, g: ((7.0 + saved[1]) * g, 8.0 * saved[0] @ g),
    )
    return f


@rejects("custom_vjp.forward_mode", names=["wave"], each={"outer": FORWARD, "inner": NOT_FORWARD})
def custom_vjp_with_forward_mode_outside(outer, inner):
    compose(outer, inner, with_vjp_rules())


@rejects(
    "custom_vjp.forward_mode",
    names=["wave"],
    each={"outer": {"jit": jax.jit, "jvp": through_jvp, "vmap": through_vmap}, "inner": FORWARD},
)
def custom_vjp_with_forward_mode_inside(outer, inner):
    compose(outer, inner, with_vjp_rules())


def forward_mode_alone(outer, inner):
    compose(lambda f: f, inner, with_vjp_rules())


@rejects(
    "custom_vjp.forward_mode",
    names=["wave"],
    each={"outer": {"grad": through_grad, "linearize": through_linearize}, "inner": FORWARD},
    deviation="JAX fails on an internal primitive before it can report the real mistake.",
    witness=forward_mode_alone,
)
def custom_vjp_with_forward_mode_linearized(outer, inner):
    compose(outer, inner, with_vjp_rules())


@accepts(fixes="custom_vjp.forward_mode", each={"outer": NOT_FORWARD, "inner": NOT_FORWARD})
def custom_vjp(outer, inner):
    return compose(outer, inner, with_vjp_rules())


class Wave(HiPrim):
    def __init__(self, x, gain):
        self.in_avals, self.out_aval = (jax.typeof(x), jax.typeof(gain)), jax.typeof(x)
        self.params = {}
        super().__init__()

    def expand(self, x, gain):
        return wave(x, gain)

    def jvp(self, primals, tangents):
        dx, dgain = map(instantiate_zeros, tangents)
        value = self(*primals)
        return value, (3.0 + value) * dx + 5.0 * primals[0] * dgain

    def lin(self, nonzero, x, gain):
        value = self(x, gain)
        return value, (x, value)

    def linearized(self, saved, dx, dgain):
        return (4.0 + saved[1]) * instantiate_zeros(dx) + 6.0 * saved[0] * instantiate_zeros(dgain)

    def vjp_fwd(self, nonzero, x, gain):
        return self.lin(nonzero, x, gain)

    def vjp_bwd_retval(self, saved, g):
        return (7.0 + saved[1]) * g, 8.0 * saved[0] @ g

    def batch(self, axis_data, args, dims):
        if dims == (None, None):
            return self(*args), None

        def element(i):
            return [x if d is None else jnp.take(x, i, d) for x, d in zip(args, dims, strict=True)]

        return jnp.stack([self(*element(i)) for i in range(axis_data.size)]), 0


def primitive_wave(x, gain):
    return Wave(x, gain)(x, gain)


@accepts(each={"outer": NOT_LINEARIZE, "inner": ALL})
def hiprim(outer, inner):
    return compose(outer, inner, primitive_wave)


@accepts(each={"inner": NOT_VMAP})
def hiprim_under_linearize(inner):
    return compose(through_linearize, inner, primitive_wave)


def hiprim_in_a_loop():
    return compose(through_linearize, through_a_loop, primitive_wave)


@accepts
def hiprim_with_batch_under_linearize_of_vmap():
    return compose(through_linearize, through_vmap, primitive_wave)


@accepts(deviation=NO_LIN_RULE, witness=hiprim_in_a_loop, until="0.11")
def hiprim_under_linearize_of_vmap():
    class ByAxes(Wave):
        batch = HiPrim.batch

        def batch_dim_rule(self, axis_data, dims):
            return None if dims == (None, None) else 0

    return compose(through_linearize, through_vmap, lambda x, gain: ByAxes(x, gain)(x, gain))


def recurrence(x, gain):
    """The carry starts as a constant, and picks up the captured gain and the scanned x."""

    def step(carry, element):
        return gain * carry + element * element, carry * element

    final, outputs = lax.scan(step, jnp.float32(0.5), x, reverse=True)
    return final + outputs


@accepts(each={"outer": ALL, "inner": ALL})
def scan(outer, inner):
    return compose(outer, inner, recurrence)


def branching(x, gain):
    """Under vmap both branches are taken. One captures the gain, and the other ignores it."""
    return lax.cond(gain > 0.3, lambda v: wave(v, gain), lambda v: v * v[::-1], x)


@accepts(each={"outer": ALL, "inner": ALL})
def cond(outer, inner):
    return compose(outer, inner, branching)


def recomputed(x, gain):
    return jax.checkpoint(lambda v: wave(v * v[0], gain))(x)


@accepts(each={"outer": ALL, "inner": ALL})
def checkpoint(outer, inner):
    return compose(outer, inner, recomputed)

"""A custom rule survives every nesting of transforms, in both custom_jvp modes."""

import jax
import jax.numpy as jnp
from jax import lax
from tracespec import accepts

JVP3 = {"jax_custom_jvp3": True}
CLASSIC = {"jax_custom_jvp3": False}


@jax.custom_jvp
def wave(x, gain):
    return gain * jnp.sin(x)


@wave.defjvp
def wave_rule(primals, tangents):
    # It calls its own function, so higher derivatives use the rule too.
    value = wave(*primals)
    return value, (3.0 + value) * tangents[0] + 5.0 * primals[0] * tangents[1]


def coupled(x):
    return wave(x, x[0])


# Each wrapper turns a function from 2-vectors to 2-vectors into another, so they nest freely.
def through_jvp(f):
    return lambda x: sum(jax.jvp(f, (x,), (x[::-1],)))


def through_grad(f):
    return jax.grad(lambda x: f(x) @ jnp.array([1.0, 0.25]))


def through_vmap(f):
    return lambda x: jax.vmap(f, 1, 1)(x[:, None] * jnp.array([1.0, 0.5, 0.75])).sum(axis=1)


TRANSFORMS = {"jit": jax.jit, "jvp": through_jvp, "grad": through_grad, "vmap": through_vmap}


def derivatives(f):
    x = jnp.array([0.5, 1.25])
    return {"value": f(x), "jvp": through_jvp(f)(x), "grad": through_grad(f)(x)}


@accepts(each={"outer": TRANSFORMS, "inner": TRANSFORMS}, config=JVP3)
def derivatives_of_two_transforms(outer, inner):
    return derivatives(outer(inner(coupled)))


@accepts(each={"outer": TRANSFORMS, "inner": TRANSFORMS}, config=CLASSIC)
def derivatives_of_two_transforms_in_classic_mode(outer, inner):
    return derivatives(outer(inner(coupled)))


@accepts(each={"inner": {"jit": jax.jit, "jvp": through_jvp, "grad": through_grad}})
def linearize_outside(inner):
    x = jnp.array([0.5, 1.25])
    value, push = jax.linearize(inner(coupled), x)
    return value, push(x), jax.linear_transpose(push, x)(x)


@accepts(each={"outer": TRANSFORMS})
def linearize_inside(outer):
    return outer(lambda x: jax.linearize(coupled, x)[1](x + 1.0))(jnp.array([0.5, 1.25]))


@accepts(each={"in_axes": {"x_only": (1, None), "gain_only": (None, 0), "both": (0, 1)}})
def gradient_of_vmap_with_mixed_axes(in_axes):
    x = jnp.array([[0.5, 1.25], [2.0, 0.25]])
    value, pullback = jax.vjp(jax.vmap(wave, in_axes), x, x + 1.0)
    return value, pullback(value)


@accepts
def hessian_uses_the_rule_twice():
    return jax.hessian(lambda x: coupled(x) @ x)(jnp.array([0.5, 1.25]))


@accepts
def rule_inside_and_outside_pmap():
    x, gain = jnp.array([0.5, 1.25, 2.0]), jnp.float32(1.5)
    mapped = jax.pmap(wave, in_axes=(0, None))
    return (
        jax.pmap(jax.grad(wave, (0, 1)), in_axes=(0, None))(x, gain),
        jax.grad(lambda *args: mapped(*args) @ x, (0, 1))(x, gain),
        jax.jvp(mapped, (x, gain), (x, gain)),
    )


@accepts(each={"mapper": {"pmap": jax.pmap, "vmap": jax.vmap}})
def collectives_in_the_body_and_the_rule(mapper):
    @jax.custom_jvp
    def share(x):
        return x / lax.psum(x, "i")

    share.defjvp(lambda p, t: (share(*p), 10.0 * lax.pmax(p[0], "i") * t[0]))
    x = jnp.array([1.0, 2.0, 5.0])
    return (
        mapper(jax.value_and_grad(share), axis_name="i")(x),
        jax.jvp(mapper(share, axis_name="i"), (x,), (x,)),
    )

"""Calls and differentiations that a custom_vjp function doesn't support."""

from functools import partial

import jax
import jax.numpy as jnp
from jax import lax
from tracespec import accepts, rejects


@jax.custom_vjp
def scale(x, gain=2.0):
    return gain * x


scale.defvjp(lambda x, gain: (scale(x, gain), gain), lambda gain, g: (10.0 * gain * g, None))


def halve(x):
    return 0.5 * x


@rejects("custom_vjp.no_rule", names=["halve", "defvjp"])
def called_without_rules():
    custom = jax.custom_vjp(halve)
    custom(3.0)


@rejects("custom_vjp.no_rule", names=["halve", "defvjp"])
def differentiated_under_jit_without_rules():
    jitted = jax.jit(jax.grad(jax.custom_vjp(halve)))
    jitted(3.0)


@accepts(fixes="custom_vjp.no_rule")
def rules_attached_before_the_call():
    f = jax.custom_vjp(halve)
    f.defvjp(lambda x: (f(x), None), lambda _, g: (10.0 * g,))
    return f(3.0), jax.grad(f)(3.0)


@rejects("custom_vjp.args_do_not_bind", names=["scale", "factor"])
def unknown_keyword():
    scale(3.0, factor=4.0)


@rejects("custom_vjp.args_do_not_bind", names=["shift", "by"])
def keyword_only_argument_under_grad():
    @jax.custom_vjp
    def shift(x, *, by):
        return x + by

    shift.defvjp(lambda x: (x, None), lambda _, g: (g,))
    gradient = jax.grad(lambda x: shift(x, by=1.0))
    gradient(3.0)


@accepts(fixes="custom_vjp.args_do_not_bind")
def keywords_and_defaults_become_positions():
    return jax.grad(lambda x: scale(gain=4.0, x=x))(3.0), jax.grad(scale)(3.0)


@rejects("custom_vjp.forward_mode", names=["scale"])
def jvp_of_the_function():
    jax.jvp(scale, (3.0,), (1.0,))


@rejects("custom_vjp.forward_mode", names=["scale"])
def jacfwd_of_a_scan_that_calls_it():
    jacobian = jax.jacfwd(lambda xs: lax.map(scale, xs))
    jacobian(jnp.array([1.0, 3.0]))


@rejects("custom_vjp.forward_mode", names=["scale"])
def linear_map_is_applied():
    _, push = jax.linearize(scale, 3.0)
    push(1.0)


@rejects("custom_vjp.forward_mode", names=["scale"])
def hessian_when_the_forward_rule_calls_the_function():
    curvature = jax.hessian(lambda x: scale(x) ** 2)
    curvature(3.0)


@accepts(fixes="custom_vjp.forward_mode")
def reverse_mode_in_place_of_forward_mode():
    return jax.jacrev(scale)(jnp.array([1.0, 3.0])), jax.grad(jax.grad(lambda x: scale(x) ** 2))(
        3.0
    )


def amplify_by(gain, x):
    @jax.custom_vjp
    def amplify(v):
        return gain * v

    amplify.defvjp(lambda v: (amplify(v), None), lambda _, g: (10.0 * g,))
    return amplify(x)


@rejects("custom_vjp.grad_of_closed_over", names=["amplify"])
def captured_value_differentiated_outside_jit():
    gradient = jax.grad(jax.jit(amplify_by))
    gradient(2.0, 5.0)


@rejects("custom_vjp.grad_of_closed_over", names=["amplify"])
def captured_carry_of_a_scan():
    def product(start):
        return lax.scan(lambda c, x: (amplify_by(c, x), None), start, jnp.array([1.0, 3.0]))[0]

    gradient = jax.grad(product)
    gradient(2.0)


@rejects("tracer.escaped", names=["float32[]"])
def captured_value_differentiated_eagerly():
    gradient = jax.grad(amplify_by)
    gradient(2.0, 5.0)


@accepts(fixes=["custom_vjp.grad_of_closed_over", "tracer.escaped"])
def gain_is_an_argument():
    @jax.custom_vjp
    def amplify(gain, v):
        return gain * v

    amplify.defvjp(lambda gain, v: (amplify(gain, v), v), lambda v, g: (20.0 * v * g, 10.0 * g))
    gradient = jax.grad(jax.jit(amplify))
    return gradient(2.0, 5.0)


@partial(jax.custom_vjp, nondiff_argnums=(0,))
def clip_gradient(limit, x):
    return x


clip_gradient.defvjp(lambda limit, x: (x, None), lambda limit, _, g: (jnp.minimum(g, limit),))


@rejects("custom_vjp.nondiff_arg_is_tracer", names=["clip_gradient"])
def limit_is_a_jit_argument():
    jitted = jax.jit(clip_gradient)
    jitted(0.5, 3.0)


@rejects("custom_vjp.nondiff_arg_is_tracer", names=["clip_gradient"])
def limit_is_mapped():
    batched = jax.vmap(jax.grad(clip_gradient, 1), (0, None))
    batched(jnp.array([0.5, 2.0]), 3.0)


@accepts(fixes="custom_vjp.nondiff_arg_is_tracer")
def limit_is_a_residual():
    clip = jax.custom_vjp(lambda limit, x: x)
    clip.defvjp(lambda limit, x: (x, limit), lambda limit, g: (None, jnp.minimum(g, limit)))
    batched = jax.vmap(jax.grad(clip, 1), (0, None))
    return batched(jnp.array([0.5, 2.0]), 3.0)

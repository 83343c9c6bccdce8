"""An effect that a HiPrim declares is refused in branches and loops."""

import jax
import jax.numpy as jnp
from jax import lax
from jax.experimental.hijax import HiPrim
from jax.extend.core import Effect
from tracespec import accepts, rejects

X = jnp.array([1.0, 2.0, 3.0])


class Ring(Effect):
    pass


def ring(x, is_declared=True):
    """Doubles x, and declares an effect."""

    class Ringing(HiPrim):
        def __init__(self, aval):
            self.in_avals, self.out_aval, self.params = (aval,), aval, {}
            self.effects = frozenset([Ring()] if is_declared else [])
            super().__init__()

        def expand(self, x):
            return 2 * x

    return Ringing(jax.typeof(x))(x)


def sine_with_jvp(rule, **options):
    f = jax.custom_jvp(lambda x: jnp.sin(x))
    f.defjvp(rule, **options)
    return f


@rejects("control_flow.effect_not_allowed")
def effect_in_switch():
    lax.switch(0, [ring, jnp.sin], X)


@accepts(fixes="control_flow.effect_not_allowed")
def no_effect_in_switch():
    return lax.switch(0, [lambda x: ring(x, False), jnp.sin], X)


@rejects("control_flow.effect_not_allowed")
def effect_in_cond():
    lax.cond(True, ring, jnp.sin, X)


@accepts(fixes="control_flow.effect_not_allowed")
def no_effect_in_cond():
    return lax.cond(True, lambda x: ring(x, False), jnp.sin, X)


@rejects("control_flow.effect_not_allowed")
def effect_in_a_rule_inside_cond():
    f = sine_with_jvp(lambda p, t: (jnp.sin(p[0]), ring(t[0])))
    jitted = jax.jit(lambda x: jax.jvp(lambda x: lax.cond(True, f, jnp.cos, x), (x,), (x,)))
    jitted(X)


@accepts(fixes="control_flow.effect_not_allowed")
def no_effect_in_a_rule_inside_cond():
    f = sine_with_jvp(lambda p, t: (jnp.sin(p[0]), ring(t[0], False)))
    jitted = jax.jit(lambda x: jax.jvp(lambda x: lax.cond(True, f, jnp.cos, x), (x,), (x,)))
    return jitted(X)


@rejects("control_flow.effect_not_allowed")
def effect_in_scan():
    lax.scan(lambda c, x: (c, ring(x)), 0.0, X)


@accepts(fixes="control_flow.effect_not_allowed")
def no_effect_in_scan():
    return lax.scan(lambda c, x: (c, ring(x, False)), 0.0, X)


@rejects("control_flow.effect_not_allowed")
def effect_in_scan3():
    jax.config.update("jax_scan3", True)
    lax.scan(lambda c, x: (c + x, ring(x)), jnp.zeros(()), X)


@accepts(fixes="control_flow.effect_not_allowed")
def no_effect_in_scan3():
    jax.config.update("jax_scan3", True)
    return lax.scan(lambda c, x: (c + x, 2 * x), jnp.zeros(()), X)


@rejects("control_flow.effect_not_allowed")
def effect_in_while_loop():
    lax.while_loop(lambda x: x < 9, ring, 1.0)


@accepts(fixes="control_flow.effect_not_allowed")
def no_effect_in_while_loop():
    return lax.while_loop(lambda x: x < 9, lambda x: ring(x, False), 1.0)


@rejects("control_flow.effect_not_allowed")
def effect_in_a_rule_inside_while_loop():
    f = sine_with_jvp(lambda p, t: (jnp.sin(p[0]), ring(t[0])))
    jitted = jax.jit(
        lambda x: jax.jvp(lambda x: lax.while_loop(lambda x: x > 0.8, f, x), (x,), (x,))
    )
    jitted(1.0)


@accepts(fixes="control_flow.effect_not_allowed")
def no_effect_in_a_rule_inside_while_loop():
    f = sine_with_jvp(lambda p, t: (jnp.sin(p[0]), ring(t[0], False)))
    jitted = jax.jit(
        lambda x: jax.jvp(lambda x: lax.while_loop(lambda x: x > 0.8, f, x), (x,), (x,))
    )
    return jitted(1.0)

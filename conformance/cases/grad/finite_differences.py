"""check_grads passes a right derivative and fails a wrong one."""

import jax
import jax.numpy as jnp
from jax.test_util import check_grads
from tracespec import accepts

CONVENTION = "api"


def passes(f, args, order, **options):
    try:
        check_grads(f, args, order, **options)
    except AssertionError:
        return False
    return True


def sine_with_slope(slope):
    f = jax.custom_jvp(jnp.sin)
    f.defjvp(lambda primals, tangents: (f(*primals), slope(*primals) * tangents[0]))
    return f


@accepts(each={"mode": {"forward": "fwd", "reverse": "rev"}}, config={"jax_enable_x64": True})
def wrong_rule_is_caught(mode):
    slopes = (jnp.cos, jnp.sin, lambda x: 1.01 * jnp.cos(x))
    return [passes(sine_with_slope(slope), (0.5,), 1, modes=[mode]) for slope in slopes]


@accepts(config={"jax_enable_x64": True})
def rule_that_is_wrong_only_at_second_order():
    f = sine_with_slope(lambda x: jax.lax.stop_gradient(jnp.cos(x)))
    return passes(f, (0.5,), 1), passes(f, (0.5,), 2)


@accepts
def tolerances_can_be_widened():
    f = sine_with_slope(lambda x: 1.05 * jnp.cos(x))
    return passes(f, (0.5,), 1, eps=1e-2), passes(f, (0.5,), 1, atol=0.2, rtol=0.2, eps=1e-2)


@accepts(config={"jax_enable_x64": True})
def trees_and_complex_numbers():
    def f(params, z):
        return {"real": jnp.tanh(params["w"]).sum(), "complex": jnp.conj(z) * z * params["w"]}

    return passes(f, ({"w": jnp.array([0.5, -1.0])}, jnp.array([1 + 2j, 0.5j])), 2)


@accepts(config={"jax_enable_x64": True})
def backward_rule_with_swapped_cotangents():
    def product(backward):
        f = jax.custom_vjp(lambda x, y: x * y)
        f.defvjp(lambda x, y: (x * y, (x, y)), backward)
        return f

    rules = (lambda r, g: (g * r[1], g * r[0]), lambda r, g: (g * r[0], g * r[1]))
    return [
        passes(product(rule), (jnp.float64(2), jnp.float64(3)), 2, modes=["rev"]) for rule in rules
    ]

"""Custom rules inside loops and branches, and loops and branches inside rules."""

import jax
import jax.numpy as jnp
from jax import lax
from tracespec import accepts

JVP3 = {"jax_custom_jvp3": True}
CLASSIC = {"jax_custom_jvp3": False}


@jax.custom_jvp
def sine(x):
    return jnp.sin(x)


sine.defjvp(lambda p, t: (sine(p[0]), (3.0 + sine(p[0])) * t[0]))


def twice_in_a_scan(x):
    return lax.scan(lambda c, _: (sine(c), None), x, None, length=2)[0]


def twice_in_a_while_loop(x):
    return lax.while_loop(lambda s: s[0] < 2, lambda s: (s[0] + 1, sine(s[1])), (0, x))[1]


def in_a_branch(x):
    return lax.cond(x > 0, lambda v: sine(sine(v)), jnp.cos, x)


ROUTES = {"scan": twice_in_a_scan, "cond": in_a_branch, "checkpoint": jax.checkpoint(in_a_branch)}


def second_derivatives(f):
    x = jnp.float32(0.5)
    return jax.grad(jax.grad(f))(x), jax.hessian(f)(x), jax.jacfwd(jax.jacfwd(f))(x)


@accepts(each={"f": ROUTES}, config=JVP3)
def rule_holds_at_second_order(f):
    return second_derivatives(f)


@accepts(config=CLASSIC)
def classic_rule_holds_at_second_order_in_a_branch():
    return second_derivatives(in_a_branch)


def twice_without_a_loop():
    return second_derivatives(lambda x: sine(sine(x)))


@accepts(
    deviation="JAX replaces the call by its body when it linearizes a scan, and loses the rule.",
    witness=twice_without_a_loop,
    config=CLASSIC,
)
def classic_rule_holds_at_second_order_in_a_scan():
    return second_derivatives(twice_in_a_scan)


def forward_mode_in_a_while_loop():
    return jax.vmap(jax.jacfwd(twice_in_a_while_loop))(jnp.array([0.5, 1.25]))


@accepts(config=JVP3)
def rule_in_a_while_loop():
    return forward_mode_in_a_while_loop()


@accepts(config=CLASSIC)
def classic_rule_in_a_while_loop():
    return forward_mode_in_a_while_loop()


def control_flow_on_the_tangent():
    @jax.custom_jvp
    def root(a):
        return lax.while_loop(lambda x: jnp.abs(x * x - a) > 0.01, lambda x: (x + a / x) / 2.0, a)

    @root.defjvp
    def rule(primals, tangents):
        x = root(primals[0])
        tangent = lax.cond(x > 1.0, lambda t: t / x, lambda t: 10.0 * t, tangents[0])
        return x, lax.fori_loop(0, 2, lambda i, t: t * x + tangent, tangent)

    return jax.vmap(jax.value_and_grad(root))(jnp.array([0.5, 3.0]))


@accepts(config=JVP3)
def loop_and_branch_in_a_rule_are_transposed():
    return control_flow_on_the_tangent()


@accepts(config=CLASSIC)
def classic_loop_and_branch_in_a_rule_are_transposed():
    return control_flow_on_the_tangent()

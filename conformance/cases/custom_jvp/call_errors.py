"""Mistakes in how a custom_jvp function is declared or called."""

from functools import partial

import jax
import jax.numpy as jnp
from tracespec import accepts, rejects

JVP3 = {"jax_custom_jvp3": True}
OUTER = {"eager": lambda f: f, "jit": jax.jit, "grad": jax.grad}


@rejects("custom_jvp.no_rule", names=["cube"], each={"outer": OUTER})
def called_before_defjvp(outer):
    @jax.custom_jvp
    def cube(x):
        return x**3

    transformed = outer(cube)
    transformed(2.0)


@accepts(fixes="custom_jvp.no_rule", each={"outer": OUTER})
def called_after_defjvp(outer):
    @jax.custom_jvp
    def cube(x):
        return x**3

    cube.defjvp(lambda p, t: (cube(p[0]), 10.0 * p[0] * t[0]))
    transformed = outer(cube)
    return transformed(2.0)


@rejects("custom_jvp.arg_not_array", names=["str"], each={"outer": OUTER}, config=JVP3)
def string_in_a_differentiable_position(outer):
    @jax.custom_jvp
    def gate(mode, x):
        return 2.0 * x

    gate.defjvp(lambda p, t: (gate(*p), 10.0 * t[1]))
    transformed = outer(lambda x: gate("open", x))
    transformed(3.0)


@rejects("custom_jvp.arg_not_array", names=["'activation'", "function"], config=JVP3)
def function_deep_in_a_differentiable_argument():
    @jax.custom_jvp
    def layer(params):
        return 2.0 * params["w"]

    layer.defjvp(lambda p, t: (layer(p[0]), 10.0 * t[0]["w"]))
    layer({"w": 3.0, "options": [{"activation": lambda v: v}]})


@accepts(fixes="custom_jvp.arg_not_array", each={"outer": OUTER})
def string_in_a_nondiff_position(outer):
    @partial(jax.custom_jvp, nondiff_argnums=(0,))
    def gate(mode, x):
        return 2.0 * x

    gate.defjvp(lambda mode, p, t: (gate(mode, *p), 10.0 * t[0]))
    transformed = outer(lambda x: gate("open", x))
    return transformed(3.0)


@jax.custom_jvp
def line(x, slope, offset=1.0):
    return slope * x + offset


line.defjvp(lambda p, t: (line(*p), 10.0 * t[0] + 100.0 * t[1] + 1000.0 * t[2]))


@rejects("custom_jvp.args_do_not_bind", names=["line", "tilt"])
def unknown_keyword():
    line(3.0, 2.0, tilt=4.0)


@rejects("custom_jvp.args_do_not_bind", names=["line", "slope"])
def missing_argument_under_grad():
    gradient = jax.grad(lambda x: line(x, offset=4.0))
    gradient(3.0)


@rejects("custom_jvp.args_do_not_bind", names=["line", "slope"])
def argument_given_twice():
    line(3.0, 2.0, slope=4.0)


@rejects("custom_jvp.args_do_not_bind", names=["ramp", "slope"])
def keyword_only_argument_given():
    @jax.custom_jvp
    def ramp(x, *, slope=2.0):
        return slope * x

    ramp.defjvp(lambda p, t: (ramp(p[0]), 10.0 * t[0]))
    ramp(3.0, slope=4.0)


@accepts(fixes="custom_jvp.args_do_not_bind")
def known_keyword():
    return line(3.0, 2.0, offset=4.0)


@rejects(
    "custom_jvp.body_branches_on_value",
    names=["leaky"],
    each={"outer": {"eager": lambda f: f, "grad": jax.grad}},
    config=JVP3,
)
def body_uses_if(outer):
    @jax.custom_jvp
    def leaky(x):
        return x if x > 0 else 0.1 * x

    leaky.defjvp(lambda p, t: (leaky(p[0]), 10.0 * t[0]))
    transformed = outer(leaky)
    transformed(-2.0)


@accepts(
    fixes="custom_jvp.body_branches_on_value",
    each={"outer": {"eager": lambda f: f, "grad": jax.grad}},
)
def body_uses_where(outer):
    @jax.custom_jvp
    def leaky(x):
        return jnp.where(x > 0, x, 0.1 * x)

    leaky.defjvp(lambda p, t: (leaky(p[0]), 10.0 * t[0]))
    transformed = outer(leaky)
    return transformed(-2.0)


@rejects(
    "custom_jvp.defjvps_count",
    names=["product", "1", "2"],
    each={"outer": {"grad": jax.grad, "jacfwd": jax.jacfwd}},
)
def one_rule_for_two_arguments(outer):
    @jax.custom_jvp
    def product(x, y):
        return x * y

    product.defjvps(lambda dx, out, x, y: 10.0 * y * dx)
    transformed = outer(product)
    transformed(2.0, 3.0)


@accepts(fixes="custom_jvp.defjvps_count")
def none_for_the_second_argument():
    @jax.custom_jvp
    def product(x, y):
        return x * y

    product.defjvps(lambda dx, out, x, y: 10.0 * y * dx, None)
    gradient = jax.grad(product)
    return gradient(2.0, 3.0)


@rejects("custom_jvp.defjvps_with_nondiff", names=["power", "defjvps"])
def defjvps_with_nondiff_argnums():
    @partial(jax.custom_jvp, nondiff_argnums=(1,))
    def power(x, n):
        return x**n

    power.defjvps(lambda dx, out, x, n: 10.0 * n * dx)


@rejects("custom_jvp.defjvps_with_nondiff", names=["power", "defjvps"])
def defjvps_with_nondiff_argnames():
    @partial(jax.custom_jvp, nondiff_argnames=("n",))
    def power(x, n):
        return x**n

    power.defjvps(lambda dx, out, x, n: 10.0 * n * dx, None)


@accepts(fixes="custom_jvp.defjvps_with_nondiff")
def defjvp_with_nondiff_argnums():
    @partial(jax.custom_jvp, nondiff_argnums=(1,))
    def power(x, n):
        return x**n

    power.defjvp(lambda n, p, t: (power(p[0], n), 10.0 * n * t[0]))
    differentiated = jax.value_and_grad(power)
    return differentiated(2.0, 3)


@rejects("custom_jvp.nondiff_argnums_out_of_range", names=["power", "2"], each={"outer": OUTER})
def nondiff_argnums_counted_from_one(outer):
    @partial(jax.custom_jvp, nondiff_argnums=(2,))
    def power(x, n):
        return x**n

    power.defjvp(lambda n, p, t: (power(p[0], n), 10.0 * n * t[0]))
    transformed = outer(lambda x: power(x, 3))
    transformed(2.0)


@accepts(fixes="custom_jvp.nondiff_argnums_out_of_range", each={"outer": OUTER})
def nondiff_argnums_counted_from_zero(outer):
    @partial(jax.custom_jvp, nondiff_argnums=(1,))
    def power(x, n):
        return x**n

    power.defjvp(lambda n, p, t: (power(p[0], n), 10.0 * n * t[0]))
    transformed = outer(lambda x: power(x, 3))
    return transformed(2.0)

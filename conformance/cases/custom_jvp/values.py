"""Ways to declare and call a custom_jvp function. No rule here is the true derivative."""

from functools import partial

import jax
import jax.numpy as jnp
import numpy as np
from tracespec import accepts

STAGING = {"eager": lambda f: f, "jit": jax.jit}


@jax.custom_jvp
def line(x, slope=2.0, offset=1.0):
    return slope * x + offset


@line.defjvp
def line_rule(primals, tangents):
    dx, dslope, doffset = tangents
    return line(*primals), 10.0 * primals[1] * dx + 100.0 * primals[0] * dslope + 1000.0 * doffset


@accepts(each={"stage": STAGING})
def keywords_and_defaults_reach_the_rule_by_position(stage):
    x = jnp.array(3.0)
    return (
        jax.value_and_grad(stage(line))(x),
        jax.value_and_grad(stage(lambda c: line(x, offset=c)))(x),
        jax.value_and_grad(stage(lambda s: line(slope=s, x=x + 1.0)))(x),
    )


@accepts(convention="api")
def defjvp_returns_the_rule_and_the_function_keeps_its_name():
    x = jnp.array(3.0)
    return line.__name__, line_rule((x, x, x), (x, x, x))


@accepts
def keyword_only_default_is_left_to_the_body():
    @jax.custom_jvp
    def ramp(x, *, slope=2.0):
        return slope * x

    ramp.defjvp(lambda p, t: (ramp(*p), 10.0 * len(p) * t[0]))
    return jax.value_and_grad(ramp)(jnp.array(3.0))


@accepts
def variable_number_of_arguments():
    total = jax.custom_jvp(lambda *xs: sum(xs))
    total.defjvp(lambda p, t: (total(*p), sum(10.0**i * dx for i, dx in enumerate(t))))
    return jax.grad(lambda xs: total(*xs) + total(xs[2]))(jnp.ones(3))


@accepts(each={"stage": STAGING})
def nondiff_arguments_come_first_in_position_order(stage):
    @partial(jax.custom_jvp, nondiff_argnums=(3, 0))
    def apply(f, x, y, mode):
        return f(x) * y

    @apply.defjvp
    def rule(f, mode, primals, tangents):
        sign = -1.0 if mode == "flip" else 1.0
        return apply(f, *primals, mode), sign * (10.0 * f(primals[0]) * tangents[0] + tangents[1])

    g = stage(lambda x, y: apply(jnp.square, x, y, "flip") + apply(jnp.negative, x, y, "keep"))
    return jax.value_and_grad(g, (0, 1))(jnp.array(3.0), jnp.array(5.0))


@accepts
def nondiff_argnames_with_a_default():
    @partial(jax.custom_jvp, nondiff_argnames=("gain",))
    def relay(x, gain=7.0):
        return 2.0 * x

    relay.defjvp(lambda gain, p, t: (relay(p[0], gain), gain * t[0]))
    x = jnp.array(3.0)
    return jax.grad(relay)(x), jax.grad(relay)(x, 11.0), jax.grad(relay)(x, gain=13.0)


@accepts
def nondiff_arguments_need_not_be_hashable():
    @partial(jax.custom_jvp, nondiff_argnums=(0, 1))
    def weigh(options, weights, x):
        return options["gain"] * weights @ x

    weigh.defjvp(lambda o, w, p, t: (weigh(o, w, p[0]), o["slope"] * w @ t[0]))
    options, weights = {"gain": 2.0, "slope": 10.0}, jnp.array([1.0, -3.0])
    return jax.value_and_grad(weigh, 2)(options, weights, jnp.array([5.0, 7.0]))


@accepts(each={"stage": STAGING})
def defjvps_adds_its_rules_and_skips_none(stage):
    @jax.custom_jvp
    def f(x, y, z):
        return x * y * z

    f.defjvps(lambda dx, out, x, y, z: 10.0 * out * dx, None, lambda dz, out, x, y, z: x * dz)
    args = jnp.array(2.0), jnp.array(3.0), jnp.array(5.0)
    return jax.grad(stage(f), (0, 1, 2))(*args), jax.jvp(stage(f), args, args)


@accepts(each={"stage": STAGING})
def trees_of_arguments_and_results(stage):
    @jax.custom_jvp
    def f(p):
        return {"sum": p["a"] + p["b"][0], "rest": (p["a"].sum(), None)}

    @f.defjvp
    def rule(primals, tangents):
        (dp,) = tangents
        return [f(*primals), {"sum": 10.0 * dp["a"], "rest": (100.0 * dp["b"][0], None)}]

    p = {"a": jnp.array([1.0, 2.0]), "b": [jnp.float32(3.0), None]}
    value, pullback = jax.vjp(stage(f), p)
    return jax.jvp(stage(f), (p,), (p,)), pullback(value)


@accepts
def constant_arguments_get_arrays_of_zeros():
    seen = []

    @jax.custom_jvp
    def f(x, y, n):
        return x * y.sum() * n

    @f.defjvp
    def rule(primals, tangents):
        seen.append([tangents[1], tangents[2].dtype == jax.dtypes.float0])
        return f(*primals), 10.0 * tangents[0]

    x = jnp.float32(2.0)
    return jax.jvp(lambda v: f(v, jnp.ones(2, jnp.float16), 3), (x,), (x,)), seen


@accepts(each={"stage": STAGING}, convention="integers")
def integer_result_beside_a_float(stage):
    @jax.custom_jvp
    def split(x):
        return x - jnp.floor(x), jnp.floor(x).astype(jnp.int32)

    split.defjvp(lambda p, t: (split(*p), (10.0 * t[0], np.zeros((), jax.dtypes.float0))))

    def f(x):
        fraction, whole = split(x)
        return fraction * whole

    return jax.value_and_grad(stage(f))(jnp.array(3.25))


@accepts
def rule_runs_only_when_an_argument_is_differentiated():
    calls = []
    double = jax.custom_jvp(lambda x: 2.0 * x)

    @double.defjvp
    def rule(primals, tangents):
        calls.append("rule")
        return double(*primals), 10.0 * tangents[0]

    x = jnp.array([1.0, 2.0])
    constant = jax.jvp(lambda v: v * double(x), (x,), (x,))
    return double(x), jax.jit(double)(x), jax.vmap(double)(x), constant, calls


@accepts
def rule_may_branch_on_the_primal_under_eager_jvp():
    relay = jax.custom_jvp(lambda x: 2.0 * x)
    relay.defjvp(lambda p, t: (relay(*p), (10.0 if p[0] > 0 else 100.0) * t[0]))
    return [jax.jvp(relay, (x,), (x,)) for x in jnp.array([3.0, -3.0])]


@accepts
def later_rule_replaces_the_earlier():
    double = jax.custom_jvp(lambda x: 2.0 * x)
    double.defjvps(lambda t, out, x: 10.0 * t)
    first = jax.grad(double)(jnp.array(1.0))
    double.defjvps(lambda t, out, x: 100.0 * t)
    return first, jax.grad(double)(jnp.array(1.0))


@accepts
def outer_rule_hides_the_rule_in_its_body():
    outer = jax.custom_jvp(lambda x: line(x) * x)
    outer.defjvps(lambda t, out, x: 7.0 * t)
    return jax.value_and_grad(lambda x: line(outer(x)))(jnp.array(3.0))


@accepts(convention="width")
def rule_keeps_a_gradient_finite():
    def naive(x):
        return jnp.log(1.0 + jnp.exp(x))

    stable = jax.custom_jvp(naive)
    stable.defjvps(lambda t, out, x: t / (1.0 + jnp.exp(-x)))
    x = jnp.array([0.5, 100.0])
    return jax.vmap(jax.grad(naive))(x), jax.vmap(jax.grad(stable))(x)


@accepts(each={"stage": STAGING})
def transposing_a_call_uses_the_body_and_not_the_rule(stage):
    double = jax.custom_jvp(lambda x: 2.0 * x[::-1])
    double.defjvp(lambda p, t: (double(*p), 10.0 * t[0]))
    return jax.linear_transpose(stage(double), jnp.ones(2))(jnp.array([1.0, 3.0]))


@accepts
def rule_applies_the_function_to_the_tangent():
    double = jax.custom_jvp(lambda x: 2.0 * x[::-1])
    double.defjvp(lambda p, t: (double(*p), 10.0 * double(*t)))
    x = jnp.array([1.0, 3.0])
    return jax.jacfwd(double)(x), jax.grad(lambda v: double(v) @ x)(x)

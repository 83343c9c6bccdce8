"""Traced values that reach a custom_jvp function other than as differentiable arguments."""

from functools import partial

import jax
import jax.numpy as jnp
from tracespec import accepts, rejects

JVP3 = {"jax_custom_jvp3": True}
OUTER = {"jit": jax.jit, "vmap": jax.vmap, "pmap": jax.pmap}


@rejects(
    "custom_jvp.closed_over_tracer", names=["rescale", "float32[3]"], config=JVP3, until="0.11"
)
def body_captures_a_jit_argument():
    @jax.jit
    def layer(x, w):
        @jax.custom_jvp
        def rescale(x):
            return x * w

        rescale.defjvp(lambda p, t: (rescale(p[0]), 10.0 * w * t[0]))
        return rescale(x)

    layer(jnp.array([1.0, 2.0, 3.0]), jnp.array([0.5, -1.0, 4.0]))


@accepts(fixes="custom_jvp.closed_over_tracer")
def body_receives_the_jit_argument():
    @jax.jit
    def layer(x, w):
        @jax.custom_jvp
        def rescale(x, w):
            return x * w

        rescale.defjvp(lambda p, t: (rescale(*p), 10.0 * p[1] * t[0]))
        return rescale(x, w)

    return layer(jnp.array([1.0, 2.0, 3.0]), jnp.array([0.5, -1.0, 4.0]))


def amplify_by(gain, x):
    @jax.custom_jvp
    def amplify(v):
        return gain * v

    amplify.defjvp(lambda p, t: (amplify(p[0]), 10.0 * t[0]))
    return amplify(x)


@rejects("custom_jvp.closed_over_tracer", names=["amplify", "float32[]"], config=JVP3, until="0.11")
def body_captures_a_batched_value():
    batched = jax.vmap(amplify_by, in_axes=(0, None))
    batched(jnp.array([1.0, 2.0, 3.0]), 5.0)


@rejects("custom_jvp.closed_over_tracer", names=["amplify", "float32[]"], config=JVP3, until="0.11")
def body_captures_a_pmap_argument():
    parallel = jax.pmap(amplify_by)
    parallel(jnp.array([1.0, 2.0]), jnp.array([3.0, 4.0]))


@rejects(
    "custom_jvp.closed_over_tracer",
    names=["amplify", "float32[]"],
    each={"outer": {"grad": jax.grad, "jacfwd": jax.jacfwd}},
    config=JVP3,
)
def body_captures_a_differentiated_value(outer):
    transformed = outer(amplify_by)
    transformed(2.0, 5.0)


@rejects("custom_jvp.closed_over_tracer", names=["amplify", "int32[2]"], config=JVP3, until="0.11")
def body_captures_a_traced_integer():
    jitted = jax.jit(amplify_by)
    jitted(jnp.array([2, 3]), 5.0)


@rejects("custom_jvp.closed_over_tracer", names=["shift", "float32[2]"], config=JVP3, until="0.11")
def capture_inside_a_dict_and_a_helper():
    def model(params, x):
        def bias():
            return params["layer"]["b"]

        @jax.custom_jvp
        def shift(v):
            return v + bias()

        shift.defjvp(lambda p, t: (shift(p[0]), 10.0 * t[0]))
        return shift(x)

    jax.eval_shape(model, {"layer": {"b": jnp.ones(2)}}, 1.0)


@accepts
def body_captures_a_value_that_is_not_traced():
    gains = jnp.array([1.0, 2.0, 3.0])
    return (
        jax.grad(amplify_by, argnums=1)(jnp.array(2.0), 5.0),
        jax.vmap(amplify_by, in_axes=(None, 0))(jnp.array(2.0), gains),
        jax.jit(lambda x: amplify_by(gains, x))(5.0),
    )


@accepts(each={"outer": OUTER})
def only_the_rule_captures_and_grad_is_inside(outer):
    def slope(gain, x):
        relay = jax.custom_jvp(lambda v: 2.0 * v)
        relay.defjvp(lambda p, t: (relay(p[0]), gain * t[0]))
        return jax.grad(lambda v: relay(v).sum())(x)

    return outer(slope)(jnp.array([3.0, -7.0]), jnp.array([1.0, 2.0]))


@rejects("custom_jvp.rule_captures_differentiated", names=["relay"])
def rule_captures_the_argument_of_grad():
    def f(x):
        @jax.custom_jvp
        def relay(v):
            return 2.0 * v

        relay.defjvp(lambda p, t: (relay(p[0]), x * t[0]))
        return relay(x)

    gradient = jax.grad(f)
    gradient(3.0)


@rejects("custom_jvp.rule_captures_differentiated", names=["relay"])
def rule_captures_an_intermediate_of_jacrev():
    def f(params):
        gate = jnp.tanh(params["w"])

        @jax.custom_jvp
        def relay(v):
            return 2.0 * v

        relay.defjvps(lambda t, out, v: gate * t)
        return relay(params["x"])

    jacobian = jax.jacrev(f)
    jacobian({"w": jnp.array([0.5, 1.0]), "x": jnp.array([2.0, 3.0])})


@accepts(fixes="custom_jvp.rule_captures_differentiated")
def rule_reads_its_own_primal():
    def f(x):
        @jax.custom_jvp
        def relay(v):
            return 2.0 * v

        relay.defjvp(lambda p, t: (relay(p[0]), p[0] * t[0]))
        return relay(x)

    gradient = jax.grad(f)
    return gradient(3.0)


@rejects(
    "custom_jvp.nondiff_arg_is_tracer",
    names=["scale", "nondiff_argnums"],
    each={"outer": OUTER},
    config=JVP3,
    until="0.11",
)
def tracer_in_a_nondiff_position(outer):
    @partial(jax.custom_jvp, nondiff_argnums=(0,))
    def scale(factor, x):
        return factor * x

    scale.defjvp(lambda factor, p, t: (scale(factor, p[0]), 10.0 * factor * t[0]))
    transformed = outer(scale)
    transformed(jnp.array([2.0, 3.0]), jnp.array([5.0, 7.0]))


@rejects("custom_jvp.nondiff_arg_is_tracer", names=["scale"], config=JVP3, until="0.11")
def differentiated_value_given_by_a_nondiff_name():
    @partial(jax.custom_jvp, nondiff_argnames=("factor",))
    def scale(x, factor):
        return factor * x

    scale.defjvp(lambda factor, p, t: (scale(p[0], factor), 10.0 * factor * t[0]))
    gradient = jax.grad(lambda k: scale(5.0, factor=k))
    gradient(2.0)


@accepts(fixes="custom_jvp.nondiff_arg_is_tracer", each={"outer": OUTER})
def tracer_in_an_ordinary_position(outer):
    @jax.custom_jvp
    def scale(factor, x):
        return factor * x

    scale.defjvp(lambda p, t: (scale(*p), 10.0 * p[0] * t[1]))
    transformed = outer(scale)
    return transformed(jnp.array([2.0, 3.0]), jnp.array([5.0, 7.0]))


@accepts(each={"outer": OUTER}, config=JVP3, since="0.12")
def body_may_capture_a_tracer(outer):
    gains, x = jnp.array([2.0, 3.0]), jnp.array([5.0, 7.0])
    slope = jax.grad(lambda gain, x: jnp.sum(amplify_by(gain, x) ** 2), argnums=1)
    return outer(amplify_by)(gains, x), outer(slope)(gains, x)


@accepts(config=JVP3, since="0.12")
def body_may_capture_a_traced_integer_or_a_constant():
    return (
        jax.jit(amplify_by)(jnp.array([2, 3]), 5.0),
        jax.jit(lambda x: amplify_by(jnp.array([2.0, 3.0]), x))(5.0),
    )


def scale_with_a_nondiff_factor():
    scale = jax.custom_jvp(lambda factor, x: factor * x, nondiff_argnums=(0,))
    scale.defjvp(lambda factor, p, t: (scale(factor, p[0]), 10.0 * factor * t[0]))
    return scale


@accepts(each={"outer": OUTER}, config=JVP3, since="0.12")
def nondiff_argument_may_be_a_tracer(outer):
    def both(factor, x):
        return jax.jvp(partial(scale_with_a_nondiff_factor(), factor), (x,), (x + 1.0,))

    return outer(both)(jnp.array([2.0, 3.0]), jnp.array([5.0, 7.0]))


@accepts(config=JVP3, since="0.12")
def differentiated_value_in_a_nondiff_position_is_a_constant():
    return jax.value_and_grad(scale_with_a_nondiff_factor(), (0, 1))(2.0, 5.0)


@accepts(
    config={"jax_custom_jvp3": False},
    each={"box": {"list": lambda x: [x], "dict": lambda x: {0: x}}},
)
def differentiated_value_in_a_nondiff_container(box):
    f = jax.custom_jvp(lambda held, x: held[0] * jnp.cos(x), nondiff_argnums=(0,))
    f.defjvp(lambda held, xs, dxs: (f(held, *xs), -held[0] * jnp.sin(xs[0]) * dxs[0]))
    return jax.grad(lambda x: f(box(x), x))(0.3)

"""custom_jvp rules that return the wrong thing, or that reverse mode can't use."""

import jax
import jax.numpy as jnp
from tracespec import accepts, rejects

JVP3 = {"jax_custom_jvp3": True}
MODES = {
    "jvp": lambda f, x: jax.jvp(f, (x,), (x,)),
    "linearize": lambda f, x: jax.linearize(f, x)[1](x),
    "jacrev": lambda f, x: jax.jacrev(f)(x),
    "jvp_of_jit": lambda f, x: jax.jvp(jax.jit(f), (x,), (x,)),
}


@rejects("custom_jvp.rule_not_pair", names=["square"], each={"differentiate": MODES})
def rule_returns_only_the_tangent(differentiate):
    @jax.custom_jvp
    def square(x):
        return x * x

    square.defjvp(lambda p, t: 10.0 * t[0])
    differentiate(square, jnp.array([1.0, 2.0]))


@rejects("custom_jvp.rule_not_pair", names=["square"])
def rule_returns_three_items():
    @jax.custom_jvp
    def square(x):
        return x * x

    square.defjvp(lambda p, t: (square(p[0]), 10.0 * t[0], None))
    gradient = jax.grad(square)
    gradient(3.0)


@rejects(
    "custom_jvp.rule_primal_tree", names=["square"], each={"differentiate": MODES}, config=JVP3
)
def rule_wraps_both_results_in_lists(differentiate):
    @jax.custom_jvp
    def square(x):
        return x * x

    square.defjvp(lambda p, t: ([square(p[0])], [10.0 * t[0]]))
    differentiate(square, jnp.array([1.0, 2.0]))


@rejects("custom_jvp.rule_primal_tree", names=["moments", "'mean'", "'average'"], config=JVP3)
def rule_renames_a_key():
    @jax.custom_jvp
    def moments(x):
        return {"mean": x.mean()}

    moments.defjvp(lambda p, t: ({"average": p[0].mean()}, {"average": t[0].sum()}))
    jacobian = jax.jacfwd(moments)
    jacobian(jnp.array([1.0, 2.0]))


@rejects(
    "custom_jvp.rule_primal_type",
    names=["square", "float32[2]", "float32[]"],
    each={"differentiate": MODES},
    config=JVP3,
)
def rule_sums_both_results(differentiate):
    @jax.custom_jvp
    def square(x):
        return x * x

    square.defjvp(lambda p, t: (square(p[0]).sum(), 10.0 * t[0].sum()))
    differentiate(square, jnp.array([1.0, 2.0]))


@rejects("custom_jvp.rule_primal_type", names=["square", "float32[]", "float16[]"], config=JVP3)
def rule_narrows_both_results():
    @jax.custom_jvp
    def square(x):
        return x * x

    square.defjvp(lambda p, t: (square(p[0]).astype(jnp.float16), t[0].astype(jnp.float16)))
    gradient = jax.grad(square)
    gradient(jnp.array(3.0))


@rejects(
    "custom_jvp.rule_tangent_tree",
    names=["square"],
    each={"differentiate": MODES},
    convention="pytrees",
)
def rule_returns_the_tuple_of_tangents(differentiate):
    @jax.custom_jvp
    def square(x):
        return x * x

    square.defjvp(lambda p, t: (square(p[0]), t))
    differentiate(square, jnp.array([1.0, 2.0]))


@rejects("custom_jvp.rule_tangent_tree", names=["polar", "'angle'"], convention="api")
def rule_gives_none_for_a_tangent():
    @jax.custom_jvp
    def polar(x):
        return {"radius": 2.0 * x, "angle": 3.0 * x}

    polar.defjvp(lambda p, t: (polar(p[0]), {"radius": t[0], "angle": None}))
    jax.jvp(polar, (1.0,), (1.0,))


@rejects(
    "custom_jvp.rule_tangent_type",
    names=["square", "float32[2]", "float32[]"],
    each={"differentiate": MODES},
)
def rule_sums_the_tangent(differentiate):
    @jax.custom_jvp
    def square(x):
        return x * x

    square.defjvp(lambda p, t: (square(p[0]), 10.0 * t[0].sum()))
    differentiate(square, jnp.array([1.0, 2.0]))


@rejects("custom_jvp.rule_tangent_type", names=["split", "float0", "int32"], convention="integers")
def integer_tangent_for_an_integer_result():
    @jax.custom_jvp
    def split(x):
        return x - jnp.floor(x), jnp.floor(x).astype(jnp.int32)

    split.defjvp(lambda p, t: (split(p[0]), (10.0 * t[0], jnp.array(0))))
    jax.jvp(split, (2.5,), (1.0,))


@accepts(
    fixes=[
        "custom_jvp.rule_not_pair",
        "custom_jvp.rule_primal_tree",
        "custom_jvp.rule_primal_type",
        "custom_jvp.rule_tangent_tree",
        "custom_jvp.rule_tangent_type",
    ],
    each={"differentiate": MODES},
)
def rule_returns_a_matching_pair(differentiate):
    @jax.custom_jvp
    def square(x):
        return x * x

    square.defjvp(lambda p, t: (square(p[0]), 10.0 * t[0]))
    return differentiate(square, jnp.array([1.0, 2.0]))


@rejects("custom_jvp.rule_not_linear", names=["tanh"])
def rule_squashes_the_tangent():
    @jax.custom_jvp
    def relay(x):
        return x

    relay.defjvp(lambda p, t: (relay(p[0]), jnp.tanh(t[0])))
    _, pullback = jax.vjp(relay, 2.0)
    pullback(1.0)


@rejects("custom_jvp.rule_not_linear", names=["max"])
def rule_clips_the_tangent_under_jit():
    @jax.custom_jvp
    def relay(x):
        return x

    relay.defjvp(lambda p, t: (relay(p[0]), jnp.maximum(t[0], -1.0)))
    jitted = jax.jit(jax.grad(relay))
    jitted(2.0)


@accepts(fixes="custom_jvp.rule_not_linear")
def rule_squashes_the_primal():
    @jax.custom_jvp
    def relay(x):
        return x

    relay.defjvp(lambda p, t: (relay(p[0]), jnp.tanh(p[0]) * t[0]))
    _, pullback = jax.vjp(relay, 2.0)
    return pullback(1.0)


@accepts
def forward_mode_runs_a_rule_that_is_not_linear():
    relay = jax.custom_jvp(lambda x: x)
    relay.defjvp(lambda p, t: (relay(p[0]), jnp.tanh(t[0])))
    return jax.jvp(relay, (2.0,), (0.5,)), jax.linearize(relay, 2.0)[1](0.5)


@rejects(
    "custom_jvp.rule_primal_uses_tangent",
    names=["square"],
    each={"stage": {"eager": lambda f: f, "jit": jax.jit}},
)
def tangent_leaks_into_the_primal(stage):
    @jax.custom_jvp
    def square(x):
        return x * x

    square.defjvp(lambda p, t: (square(p[0]) + t[0], 10.0 * t[0]))
    jax.linearize(stage(square), 3.0)


@accepts(fixes="custom_jvp.rule_primal_uses_tangent")
def primal_computed_from_primals_alone():
    @jax.custom_jvp
    def square(x):
        return x * x

    square.defjvp(lambda p, t: (square(p[0]), 10.0 * t[0]))
    value, push = jax.linearize(square, 3.0)
    return value, push(0.5)


@rejects("custom_jvp.rule_more_batched_than_body", names=["relay"], config=JVP3)
def only_the_rule_reads_the_batched_argument():
    @jax.custom_jvp
    def relay(x, gain):
        return x

    relay.defjvp(lambda p, t: (relay(*p), p[1] * t[0]))
    gains = jnp.array([1.0, 2.0, 3.0])
    jax.jvp(lambda x: jax.vmap(relay, in_axes=(None, 0))(x, gains), (5.0,), (1.0,))


@rejects("custom_jvp.rule_more_batched_than_body", names=["both"], config=JVP3)
def one_of_two_results_is_batched_only_in_the_rule():
    @jax.custom_jvp
    def both(x, gain):
        return gain * x, 2.0 * x

    both.defjvp(lambda p, t: (both(*p), (t[0], p[1] * t[0])))
    gains = jnp.array([1.0, 2.0, 3.0])
    jacobian = jax.jacfwd(jax.jit(jax.vmap(both, in_axes=(None, 0))))
    jacobian(5.0, gains)


@accepts(fixes="custom_jvp.rule_more_batched_than_body")
def both_arguments_are_batched():
    @jax.custom_jvp
    def relay(x, gain):
        return x

    relay.defjvp(lambda p, t: (relay(*p), p[1] * t[0]))
    gains = jnp.array([1.0, 2.0, 3.0])
    return jax.jvp(lambda x: jax.vmap(relay)(jnp.broadcast_to(x, (3,)), gains), (5.0,), (1.0,))

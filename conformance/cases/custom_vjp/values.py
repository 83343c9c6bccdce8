"""What the rules of a custom_vjp function receive, and where they apply."""

from functools import partial

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax
from tracespec import accepts, rejects

IN_AXES = {"x_only": (1, None), "gain_only": (None, 0), "both": (0, 0)}


@jax.custom_vjp
def wave(x, gain):
    return gain * jnp.sin(x)


wave.defvjp(
    lambda x, gain: (wave(x, gain), {"x": x, "gain": gain}),
    lambda saved, g: (3.0 * saved["gain"] * g, 5.0 * jnp.sum(saved["x"] * g)),
)


def vector():
    return jnp.array([0.5, 1.25])


@accepts(convention="api")
def forward_rule_supplies_the_value_only_under_differentiation():
    f = jax.custom_vjp(lambda x: x * x)
    f.defvjp(lambda x: (x * x + 0.5, None), lambda _, g: (10.0 * g,))
    x = jnp.float32(3.0)
    return f(x), jax.value_and_grad(f)(x), jax.value_and_grad(lambda y: y * f(x))(x)


@accepts
def unused_results_get_arrays_of_zeros():
    received = []

    def backward(_, g):
        received.append(g)
        return ({"a": g["sum"] + g["pair"][0], "b": [10.0 * g["pair"][1]]},)

    f = jax.custom_vjp(lambda p: {"sum": p["a"].sum(), "pair": (p["a"], p["b"][0])})
    f.defvjp(lambda p: (f(p), None), backward)
    return jax.grad(lambda p: f(p)["pair"][1] @ p["a"])({"a": vector(), "b": [-vector()]}), received


@accepts(convention="api")
def none_stands_for_a_whole_subtree():
    f = jax.custom_vjp(lambda p, x: p["a"] * p["b"][0] * x)
    f.defvjp(lambda p, x: (f(p, x), None), lambda _, g: (None, 10.0 * g))
    x = jnp.float32(3.0)
    return jax.grad(f, (0, 1))({"a": x, "b": [x]}, x)


@accepts(convention="integers")
def integer_arguments_and_results():
    f = jax.custom_vjp(lambda x, i: (x[i], i + 1))
    seen = []

    def backward(i, g):
        seen.append(g[1].dtype == jax.dtypes.float0)
        return jnp.zeros(2).at[1 - i].set(10.0 * g[0]), np.zeros((), jax.dtypes.float0)

    f.defvjp(lambda x, i: (f(x, i), i), backward)
    return jax.grad(f, (0, 1), has_aux=True, allow_int=True)(vector(), jnp.int32(1)), seen


@accepts(
    each={
        "options": {
            "positions": {"nondiff_argnums": (0, 2)},
            "names": {"nondiff_argnames": ("activation", "mode")},
        }
    }
)
def nondiff_arguments_keep_their_place_forwards_and_come_first_backwards(options):
    @partial(jax.custom_vjp, **options)
    def apply(activation, x, mode="double"):
        return activation(x)

    apply.defvjp(
        lambda activation, x, mode: (activation(x), x),
        lambda activation, mode, x, g: ({"double": 2.0, "triple": 3.0}[mode] * activation(x) * g,),
    )
    return jax.grad(lambda x: apply(jnp.sin, x) + apply(jnp.exp, mode="triple", x=x))(vector()[0])


@accepts
def rules_may_branch_on_values_under_eager_grad():
    f = jax.custom_vjp(lambda x: x if x > 0 else 0.25 * x)
    f.defvjp(lambda x: (f(x), x), lambda x, g: (10.0 * g if x > 0 and g > 0 else 20.0 * g,))
    return [jax.value_and_grad(f)(x) for x in (vector()[0], -vector()[0])]


@accepts
def backward_rule_need_not_be_linear_and_sees_the_summed_cotangent():
    clip = jax.custom_vjp(lambda x: x)
    clip.defvjp(lambda x: (x, None), lambda _, g: (jnp.clip(g, -1.0, 1.0),))

    def f(x):
        y = clip(x)
        return y @ jnp.array([0.75, 0.25]) + y @ jnp.array([0.75, 0.5]) + 3.0 * clip(x)[0]

    return jax.grad(f)(vector()), jax.grad(jax.jit(f))(vector())


@accepts(each={"in_axes": IN_AXES})
def mapped(in_axes):
    m = jnp.outer(vector(), vector() + 1.0)
    args = vector() if in_axes[0] is None else m, m[0, 0] if in_axes[1] is None else m[1]
    inside = jax.vmap(jax.grad(lambda *a: wave(*a) @ vector(), (0, 1)), in_axes)(*args)
    return (
        inside,
        jax.vjp(jax.vmap(wave, in_axes), *args)[1](m),
        jax.vjp(jax.vmap(jax.jit(wave), in_axes), *args)[1](m),
    )


def relay_function():
    relay = jax.custom_vjp(lambda x, gain: x)
    relay.defvjp(lambda x, gain: (x, gain), lambda gain, g: (gain * g, None))
    return relay


def gradient_of_a_loop():
    gains = jnp.array([1.0, 2.0, 3.0])
    return jax.grad(lambda x: sum(relay_function()(x, gain) for gain in gains))(jnp.float32(1.0))


@accepts(
    deviation="JAX sums the cotangent over the batch before the rule, and again after: 18 for 6.",
    witness=gradient_of_a_loop,
    until="0.11",
)
def gradient_of_vmap_when_only_the_rule_is_batched():
    mapped_relay, gains = jax.vmap(relay_function(), (None, 0)), jnp.array([1.0, 2.0, 3.0])
    return jax.grad(lambda x: mapped_relay(x, gains).sum())(jnp.float32(1.0))


@accepts(each={"outer": {"jit": jax.jit, "vmap": jax.vmap}})
def body_and_rules_capture_a_value_that_is_not_differentiated(outer):
    def f(gain, x):
        amplify = jax.custom_vjp(lambda v: gain * v)
        amplify.defvjp(lambda v: (gain * v, None), lambda _, g: (10.0 * gain * g,))
        return jax.value_and_grad(lambda v: amplify(v).sum())(x)

    return outer(f)(vector(), vector() + 1.0)


@accepts(
    each={
        "around": {
            "scan": lambda x: lax.scan(lambda c, gain: (wave(c, gain), None), x, x)[0],
            "cond": lambda x: lax.cond(x[0] > 0, wave, jnp.add, x, x[1]),
            "mapped_cond": jax.vmap(lambda v: lax.cond(v > 1, wave, jnp.add, v, v)),
            "fori_loop": lambda x: lax.fori_loop(0, 2, lambda i, c: wave(c, x[i]), x),
            "pmap": jax.pmap(lambda v: wave(v, v)),
        }
    }
)
def rules_apply_inside(around):
    return jax.value_and_grad(lambda x: around(x) @ x)(vector())


@accepts
def outer_rules_hide_those_in_the_body():
    f = jax.custom_vjp(lambda x: wave(x, x))
    f.defvjp(lambda x: (f(x), None), lambda _, g: (100.0 * g,))
    return jax.grad(f)(vector()[0])


@accepts
def pullback_is_a_residual():
    f = jax.custom_vjp(lambda x: x)
    f.defvjp(lambda x: (x, jax.vjp(jnp.sin, x)[1]), lambda pullback, g: pullback(10.0 * g))
    return jax.jit(jax.vmap(jax.grad(f)))(vector()), jax.grad(jax.jit(f))(vector()[0])


@accepts(each={"second": {"jacfwd": jax.jacfwd, "jacrev": jax.jacrev}}, convention="api")
def second_derivative_when_the_forward_rule_does_not_call_the_function(second):
    cube = jax.custom_vjp(lambda x: x**3)
    cube.defvjp(lambda x: (x**3, x), lambda x, g: (5.0 * x * x * g,))
    return second(jax.grad(lambda x: cube(x) @ cube(x[::-1])))(vector())


@accepts
def linear_map_can_be_transposed_although_not_applied():
    value, push = jax.linearize(wave, vector(), vector()[1])
    return value, jax.linear_transpose(push, vector(), vector()[1])(value)


@accepts
def transposed_pullback_gives_the_forward_product():
    value, pullback = jax.vjp(wave, vector(), vector()[1])
    return jax.linear_transpose(pullback, value)((vector(), vector()[0]))


@accepts
def forward_mode_beside_a_call_that_is_not_differentiated():
    return jax.jvp(jax.jit(lambda x: x * wave(lax.stop_gradient(x), 2.0)), (vector(),), (vector(),))


@accepts
def custom_jvp_rule_applies_a_custom_vjp_function_to_its_primal():
    f = jax.custom_jvp(jnp.exp)
    f.defjvp(lambda p, t: (f(p[0]), wave(p[0], p[0]) * t[0]))
    return jax.grad(f)(vector()[0]), jax.grad(jax.grad(f))(vector()[0])


@accepts
def implicit_gradient_of_a_while_loop():
    @jax.custom_vjp
    def root(a):
        return lax.while_loop(lambda x: jnp.abs(x * x - a) > 0.01, lambda x: (x + a / x) / 2.0, a)

    root.defvjp(lambda a: (root(a), root(a)), lambda x, g: (g / (2.0 * x),))
    return jax.grad(lambda a: jax.vmap(root)(a) @ a)(vector()), jax.grad(jax.grad(root))(
        vector()[1]
    )


@accepts(convention="complex")
def complex_cotangent_is_not_conjugated():
    f = jax.custom_vjp(lambda z: z * z)
    f.defvjp(lambda z: (z * z, z), lambda z, g: (10.0 * z * g,))
    return jax.grad(lambda z: jnp.imag(f(z)))(jnp.complex64(1.0 + 2.0j))


def doubled_with_a_slope_of_three():
    doubled = jax.custom_vjp(lambda x: 2 * x)
    doubled.defvjp(lambda x: (2 * x, None), lambda _, g: (3 * g,))
    return doubled


@rejects(
    "linear_transpose.nonlinear_primitive",
    each={"inner": {"plain": lambda f: f, "jit": jax.jit}},
    convention="api",
)
def the_call_itself_cannot_be_transposed(inner):
    pullback = jax.linear_transpose(inner(doubled_with_a_slope_of_three()), 1.0)
    pullback(1.0)


@accepts(fixes="linear_transpose.nonlinear_primitive")
def its_pullback_uses_the_backward_rule():
    _, pullback = jax.vjp(doubled_with_a_slope_of_three(), 1.0)
    return pullback(1.0)


@accepts(each={"box": {"dict": lambda x: {"v": x}, "pair": lambda x: (x, x)}}, convention="api")
def one_cotangent_stands_for_a_whole_container(box):
    f = jax.custom_vjp(lambda held: sum(jax.tree.leaves(held)))
    f.defvjp(lambda held: (f(held), None), lambda _, g: (7.0 * g,))
    return jax.grad(f)(box(jnp.float32(1.0)))

"""custom_vjp under jax_custom_vjp3, which traces the body under every transform."""

import jax
import jax.numpy as jnp
from jax.experimental import io_callback
from tracespec import accepts, rejects

VJP3 = {"jax_custom_vjp3": True}
STAGING = {"eager": lambda f: f, "jit": jax.jit}


def points():
    return jnp.array([1.0, 2.0, 3.0])


def sine(x):
    return jnp.sin(x)


def saving_x(x):
    return jnp.sin(x), x


def steep(x, g):
    return (10.0 * x * g,)


def custom(body=sine, forward=saving_x, backward=steep):
    f = jax.custom_vjp(body)
    f.defvjp(forward, backward)
    return f


def with_logs(backward):
    f = jax.custom_vjp(sine)
    f.defvjp_with_logs(saving_x, backward)
    return f


@accepts(
    each={
        "outer": {
            "eager": lambda f: f,
            "jit": jax.jit,
            "vmap": jax.vmap,
            "checkpoint": jax.checkpoint,
            "map": lambda f: lambda x: jax.lax.map(f, x),
        }
    },
    config=VJP3,
)
def gradient_comes_from_the_rule(outer):
    return jax.value_and_grad(lambda x: outer(custom())(x).sum())(points())


@accepts(config=VJP3)
def second_derivative_is_that_of_the_rule():
    return jax.grad(jax.grad(lambda x: custom()(x) ** 2))(0.5)


@accepts(config=VJP3)
def value_under_grad_is_the_forward_rules():
    f = custom(forward=lambda x: (x + 100.0, x))
    return f(2.0), jax.value_and_grad(f)(2.0)


@accepts(convention="staging", staging=True, config=VJP3)
def body_is_traced_only_under_a_transform():
    seen = []

    def watching(x):
        seen.append(isinstance(x, jax.core.Tracer))
        return jnp.sin(x)

    custom(watching)(jnp.float32(1.0))
    jax.grad(custom(watching))(jnp.float32(1.0))
    return seen


def scaled(gain, x):
    return custom(lambda v: gain * v, lambda v: (gain * v, v), lambda v, g: (gain * v * g,))(x)


@accepts(each={"outer": {"jit": jax.jit, "vmap": jax.vmap}}, config=VJP3)
def body_captures_a_tracer(outer):
    slope = jax.grad(lambda gain, x: scaled(gain, x).sum(), argnums=1)
    return outer(scaled)(points(), points() + 1.0), outer(slope)(points(), points() + 1.0)


@rejects("custom_vjp.grad_of_closed_over", names=["float32[]"], config=VJP3)
def body_captures_a_differentiated_value():
    gradient = jax.grad(scaled)
    gradient(2.0, 3.0)


@rejects("custom_vjp.forward_mode", names=["sine"], config=VJP3)
def forward_mode():
    jax.jvp(custom(), (1.0,), (1.0,))


def magnitude(x):
    return x if x > 0 else -x


@rejects(
    "custom_vjp3.body_branches_on_value",
    names=["magnitude"],
    each={"outer": {"grad": jax.grad, "jacrev": jax.jacrev}},
    config=VJP3,
)
def body_branches_under_a_derivative(outer):
    transformed = outer(custom(magnitude))
    transformed(2.0)


@accepts(fixes="custom_vjp3.body_branches_on_value", config=VJP3)
def body_branches_only_with_no_transform():
    return custom(magnitude)(-2.0), jax.grad(custom(lambda x: jnp.where(x > 0, x, -x)))(2.0)


def logged(x):
    io_callback(lambda: None, None)
    return jnp.sin(x)


@rejects(
    "custom_vjp3.body_has_effects",
    names=["logged", "io_callback"],
    each={"outer": {"jit": jax.jit, "grad": jax.grad}},
    config=VJP3,
    until="0.11",
)
def body_calls_back(outer):
    transformed = outer(custom(logged))
    transformed(1.0)


@accepts(fixes="custom_vjp3.body_has_effects", config=VJP3)
def caller_calls_back():
    return jax.jit(lambda x: custom()(logged(x)))(1.0)


@accepts(config=VJP3, since="0.12")
def body_may_call_back():
    return jax.jit(custom(logged))(1.0), jax.grad(custom(logged))(1.0)


@rejects("custom_vjp.no_rule", names=["sine"], config=VJP3)
def called_without_a_rule():
    f = jax.custom_vjp(sine)
    f(points())


@accepts(fixes="custom_vjp.no_rule", config=VJP3)
def called_with_a_rule():
    return custom()(points())


def scale_by_a_nondiff_factor():
    f = jax.custom_vjp(lambda n, x: n * x, nondiff_argnums=(0,))
    f.defvjp(lambda n, x: (n * x, None), lambda n, _, g: (10.0 * n * g,))
    return f


@rejects("custom_vjp.nondiff_arg_is_tracer", names=["nondiff_argnums"], config=VJP3)
def nondiff_argument_is_traced():
    jitted = jax.jit(scale_by_a_nondiff_factor())
    jitted(2.0, 3.0)


@accepts(fixes="custom_vjp.nondiff_arg_is_tracer", config=VJP3)
def nondiff_argument_is_static():
    return jax.value_and_grad(jax.jit(scale_by_a_nondiff_factor(), static_argnums=0), 1)(2.0, 3.0)


@rejects("custom_vjp.fwd_primal_tree", names=["sine", "list"], config=VJP3)
def forward_wraps_its_result():
    f = custom(forward=lambda x: ([jnp.sin(x)], x))
    jax.vjp(f, points())


@rejects("custom_vjp3.fwd_primal_type", names=["float32[3]", "float32[2]"], config=VJP3)
def forward_result_is_too_short():
    f = custom(forward=lambda x: (jnp.sin(x)[:2], x))
    jax.vjp(f, points())


@rejects("custom_vjp3.fwd_primal_type", names=["float32[3]", "float16[3]"], config=VJP3)
def forward_result_is_narrower():
    f = custom(forward=lambda x: (jnp.sin(x).astype(jnp.float16), x))
    jax.vjp(f, points())


@accepts(fixes=["custom_vjp.fwd_primal_tree", "custom_vjp3.fwd_primal_type"], config=VJP3)
def forward_result_is_like_the_bodys():
    return jax.vjp(custom(), points())[0]


@rejects("custom_vjp.bwd_not_tuple", names=["sine", "tuple"], config=VJP3)
def backward_returns_an_array():
    _, pullback = jax.vjp(custom(backward=lambda x, g: g), points())
    pullback(points())


@rejects(
    "custom_vjp3.bwd_wrong_length",
    names=["sine"],
    each={"count": {"none": 0, "two": 2}},
    config=VJP3,
)
def backward_miscounts(count):
    _, pullback = jax.vjp(custom(backward=lambda x, g: (g,) * count), points())
    pullback(points())


@rejects(
    "custom_vjp3.bwd_cotangent_type",
    names=["float32[3]", "float32[2]"],
    config=VJP3,
)
def cotangent_is_too_short():
    _, pullback = jax.vjp(custom(backward=lambda x, g: (g[:2],)), points())
    pullback(points())


@rejects("custom_vjp3.bwd_cotangent_type", names=["float32[3]", "float32[]"], config=VJP3)
def cotangent_is_summed():
    _, pullback = jax.vjp(custom(backward=lambda x, g: (g @ x,)), points())
    pullback(points())


@accepts(
    fixes=[
        "custom_vjp.bwd_not_tuple",
        "custom_vjp3.bwd_wrong_length",
        "custom_vjp3.bwd_cotangent_type",
    ],
    each={"backward": {"tuple": steep, "list": lambda x, g: [g], "none": lambda x, g: (None,)}},
    config=VJP3,
)
def backward_returns_one_cotangent(backward):
    _, pullback = jax.vjp(custom(backward=backward), points())
    return pullback(points())


@rejects("custom_vjp.logs_not_pair", names=["sine"], each={"stage": STAGING}, config=VJP3)
def backward_forgets_its_logs(stage):
    _, pullback = jax.vjp(stage(with_logs(steep)), points())
    pullback(points())


@rejects("custom_vjp.logs_not_dict", names=["list"], each={"stage": STAGING}, config=VJP3)
def logs_are_in_a_list(stage):
    _, pullback = jax.vjp(stage(with_logs(lambda x, g: ((g,), [g]))), points())
    pullback(points())


@accepts(fixes=["custom_vjp.logs_not_pair", "custom_vjp.logs_not_dict"], config=VJP3)
def logs_are_in_a_dict():
    _, pullback = jax.vjp(with_logs(lambda x, g: (steep(x, g), {"g": g})), points())
    return pullback.with_logs(points())


@rejects("custom_jvp.rule_more_batched_than_body", names=["constant"], config=VJP3)
def forward_rule_is_more_batched_than_the_body():
    def constant(x):
        return jnp.float32(0.0)

    mapped = jax.vmap(custom(constant, lambda x: (0.0 * x, x)))
    jax.vjp(mapped, points())

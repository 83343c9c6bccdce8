"""Forward and backward rules that return the wrong thing."""

import jax
import jax.numpy as jnp
from jax import lax
from tracespec import accepts, rejects

STAGING = {"eager": lambda f: f, "jit": jax.jit}


def square_with(forward=lambda x: (x * x, x), backward=lambda x, g: (10.0 * x * g,)):
    @jax.custom_vjp
    def square(x):
        return x * x

    square.defvjp(forward, backward)
    return square


def layer_with(backward):
    @jax.custom_vjp
    def layer(params, x):
        return params["gain"] * x + params["bias"]

    layer.defvjp(lambda params, x: (layer(params, x), x), backward)
    return layer


def layer_gradient(backward):
    params = {"gain": jnp.array([2.0, 3.0]), "bias": jnp.float32(0.5)}
    return jax.grad(lambda p: layer_with(backward)(p, jnp.array([1.0, 4.0])).sum())(params)


def in_a_scan(f):
    return lambda xs: lax.map(f, xs).sum()


@rejects("custom_vjp.fwd_not_pair", names=["square"])
def forward_rule_returns_only_the_result():
    jax.vjp(square_with(forward=lambda x: x * x), jnp.array([1.0, 3.0]))


@rejects("custom_vjp.fwd_not_pair", names=["square"])
def forward_rule_spreads_its_residuals_under_jit():
    gradient = jax.grad(jax.jit(square_with(forward=lambda x: (x * x, x, x))))
    gradient(3.0)


@accepts(fixes="custom_vjp.fwd_not_pair")
def forward_rule_returns_a_list_of_two():
    differentiated = jax.value_and_grad(square_with(forward=lambda x: [x * x, x]))
    return differentiated(3.0)


@rejects("custom_vjp.fwd_primal_tree", names=["square"])
def forward_rule_wraps_the_result_under_jit():
    jax.vjp(jax.jit(square_with(forward=lambda x: ((x * x,), x))), 3.0)


@rejects("custom_vjp.fwd_primal_tree", names=["square"])
def forward_rule_returns_a_dict_in_a_scan():
    square = square_with(forward=lambda x: ({"value": x * x}, x))
    gradient = jax.grad(in_a_scan(square))
    gradient(jnp.array([1.0, 3.0]))


@rejects("custom_vjp.fwd_primal_type", names=["square", "float32[2]", "float32[]"])
def forward_rule_sums_the_result_under_jit():
    jax.vjp(jax.jit(square_with(forward=lambda x: (x @ x, x))), jnp.array([1.0, 3.0]))


@rejects("custom_vjp.fwd_primal_type", names=["square", "float16[]", "float32[]"])
def forward_rule_narrows_the_result_in_a_cond():
    square = square_with(forward=lambda x: ((x * x).astype(jnp.float16), x))
    gradient = jax.grad(lambda x: lax.cond(x > 0, square, jnp.sin, x))
    gradient(jnp.float32(3.0))


@accepts(fixes=["custom_vjp.fwd_primal_tree", "custom_vjp.fwd_primal_type"])
def forward_rule_agrees_with_the_function():
    differentiated = jax.value_and_grad(jax.jit(square_with()))
    return differentiated(3.0)


@accepts(quirk="The body has not run, so there is nothing to compare the rule's result with.")
def forward_rule_may_change_the_result_when_not_staged():
    square = square_with(lambda x: ({"total": x @ x}, x), lambda x, g: (10.0 * x * g["total"],))
    value, pullback = jax.vjp(square, jnp.array([1.0, 3.0]))
    return value, pullback(value)


@rejects("custom_vjp.bwd_not_tuple", names=["square"], each={"stage": STAGING})
def backward_rule_returns_a_bare_cotangent(stage):
    _, pullback = jax.vjp(stage(square_with(backward=lambda x, g: x * g)), jnp.array([1.0, 3.0]))
    pullback(jnp.array([2.0, 5.0]))


@rejects("custom_vjp.bwd_not_tuple", names=["square"])
def backward_rule_returns_a_bare_none_under_vmap():
    batched = jax.vmap(jax.grad(square_with(backward=lambda x, g: None)))
    batched(jnp.array([1.0, 3.0]))


@accepts(fixes="custom_vjp.bwd_not_tuple", each={"container": {"tuple": tuple, "list": list}})
def backward_rule_returns_a_sequence(container):
    gradient = jax.grad(square_with(backward=lambda x, g: container([10.0 * x * g])))
    return gradient(3.0)


@rejects("custom_vjp.bwd_wrong_length", names=["square"])
def backward_rule_returns_too_many():
    _, pullback = jax.vjp(square_with(backward=lambda x, g: (x * g, g)), 3.0)
    pullback(1.0)


@rejects("custom_vjp.bwd_wrong_length", names=["layer"], convention="api")
def backward_rule_omits_the_argument_that_is_not_differentiated():
    layer_gradient(lambda x, g: ({"gain": x * g, "bias": g.sum()},))


@rejects("custom_vjp.bwd_wrong_length", names=["layer", "bias"])
def backward_rule_omits_a_key():
    layer_gradient(lambda x, g: ({"gain": x * g}, None))


@accepts(fixes="custom_vjp.bwd_wrong_length")
def backward_rule_gives_none_for_what_it_omits():
    return layer_gradient(lambda x, g: ({"gain": 10.0 * x * g, "bias": None}, None))


@rejects(
    "custom_vjp.bwd_cotangent_type",
    names=["square", "float32[2,3]", "float32[3,2]"],
    each={"stage": STAGING},
)
def backward_rule_transposes_the_cotangent(stage):
    _, pullback = jax.vjp(stage(square_with(backward=lambda x, g: (g.T,))), jnp.ones((2, 3)))
    pullback(jnp.ones((2, 3)))


@rejects("custom_vjp.bwd_cotangent_type", names=["layer", "bias", "float32[2]", "float32[]"])
def backward_rule_does_not_sum_over_a_broadcast():
    layer_gradient(lambda x, g: ({"gain": x * g, "bias": g}, None))


@rejects("custom_vjp.bwd_cotangent_dtype", names=["square", "int32[2]", "float32[2]"])
def backward_rule_returns_integers():
    square = square_with(backward=lambda x, g: ((x * g).astype(jnp.int32),))
    _, pullback = jax.vjp(square, jnp.array([1.0, 3.0]))
    pullback(jnp.array([2.0, 5.0]))


@rejects("custom_vjp.bwd_cotangent_dtype", names=["layer", "gain", "float16[2]", "float32[2]"])
def backward_rule_narrows_a_leaf():
    layer_gradient(lambda x, g: ({"gain": (x * g).astype(jnp.float16), "bias": g.sum()}, None))


@accepts(fixes=["custom_vjp.bwd_cotangent_type", "custom_vjp.bwd_cotangent_dtype"])
def cotangents_have_the_types_of_the_arguments():
    return layer_gradient(lambda x, g: ({"gain": 10.0 * x * g, "bias": 20.0 * g.sum()}, None))


@accepts
def faulty_rules_do_not_run_without_differentiation():
    square = square_with(lambda x: None, lambda x, g: None)
    return square(3.0), jax.jit(jax.vmap(square))(jnp.array([1.0, 3.0]))

"""With symbolic_zeros, the rules learn which arguments vary and which results are used."""

import jax
import jax.numpy as jnp
from jax import lax
from jax.custom_derivatives import SymbolicZero
from tracespec import accepts

CONVENTION = "api"


@jax.custom_vjp
def spread(x, y):
    return x * y, x + y


def forward(x, y):
    # The digits of the gradient show what each rule was told.
    code = jnp.float32(1.0 * x.perturbed + 2.0 * y.perturbed)
    return spread(x.value, y.value), code


def backward(code, cotangents):
    total = jnp.float32(0.0)
    for weight, g in zip((10.0, 100.0), cotangents, strict=True):
        if not isinstance(g, SymbolicZero):
            total = total + weight + 0.0 * g
    return code + total, -code - total


spread.defvjp(forward, backward, symbolic_zeros=True)

ROUTES = {
    "eager": lambda f: f,
    "jit": jax.jit,
    "vmap": lambda f: lambda x, y: jax.vmap(f)(x[None], y[None])[0],
    "cond": lambda f: lambda x, y: lax.cond(x > 0, f, jnp.add, x, y),
    "scan": lambda f: lambda x, y: lax.map(lambda pair: f(*pair), (x[None], y[None]))[0],
    "checkpoint": jax.checkpoint,
}


@accepts(each={"route": ROUTES})
def rules_are_told_what_varies_and_what_is_used(route):
    x, y = jnp.float32(2.0), jnp.float32(3.0)
    return (
        jax.grad(route(lambda a, b: spread(a, b)[0]))(x, y),
        jax.grad(route(lambda a, b: spread(a, b)[1]), 1)(x, y),
        jax.grad(route(lambda a, b: sum(spread(a, b))), (0, 1))(x, y),
    )


@accepts
def numeric_zero_cotangent_is_not_symbolic():
    x, y = jnp.float32(2.0), jnp.float32(3.0)
    return jax.vjp(spread, x, y)[1]((0.0 * x, y))


@accepts
def each_leaf_is_wrapped_and_a_zero_knows_its_type():
    seen = []

    def forward_rule(params):
        seen.append({key: leaf.perturbed for key, leaf in params.items()})
        return (params["w"].value, params["b"].value), None

    def backward_rule(_, g):
        seen.append((isinstance(g[1], SymbolicZero), g[1].shape, str(g[1].dtype)))
        return ({"w": 10.0 * g[0], "b": g[1]},)

    f = jax.custom_vjp(lambda params: (params["w"], params["b"]))
    f.defvjp(forward_rule, backward_rule, symbolic_zeros=True)
    bias = jnp.ones((1, 2), jnp.float16)
    return jax.grad(lambda w: f({"w": w, "b": bias})[0])(jnp.float32(2.0)), seen

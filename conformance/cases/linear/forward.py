"""jvp and linearize."""

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax
from tracespec import accepts


def push_by_linearize(f, primals, tangents):
    value, push = jax.linearize(f, *primals)
    return value, push(*tangents)


FORWARD = {"jvp": jax.jvp, "linearize": push_by_linearize}


@accepts(each={"forward": FORWARD})
def trees_in_and_out(forward):
    def f(params, x):
        y = jnp.tanh(params["w"] * x + params["b"][0])
        return {"y": y, "rest": (y.sum() / x[0], None)}

    primals = {"w": jnp.array([0.5, -0.25]), "b": [jnp.array(0.1)]}, jnp.array([2.0, 3.0])
    tangents = {"w": jnp.array([1.0, 2.0]), "b": [jnp.array(-3.0)]}, jnp.array([0.5, 0.0])
    return forward(f, primals, tangents)


@accepts(each={"forward": FORWARD}, convention="integers")
def constant_and_integer_results(forward):
    def f(x):
        return jnp.ones((2, 1)), jnp.argmax(x), x > 2.0, jnp.floor(x), x

    return forward(f, (jnp.array([1.5, 2.5]),), (jnp.array([3.0, -1.0]),))


@accepts(each={"forward": FORWARD}, convention="promotion")
def tangent_is_broadcast_and_promoted_with_its_primal(forward):
    def f(x):
        return x + jnp.ones((2, 3)), jnp.concatenate([x, jnp.ones(1)])

    x = jnp.array([1.0, 2.0, 4.0], jnp.float16)
    return forward(f, (x,), (x - 3.0,))


@accepts(each={"forward": FORWARD}, convention="integers")
def integer_argument_takes_a_float0_tangent(forward):
    primals = jnp.array([2.0, 3.0, 5.0]), jnp.array([2, 0])
    tangents = jnp.array([1.0, 10.0, 100.0]), np.zeros(2, jax.dtypes.float0)
    return forward(lambda x, i: x[i] * i, primals, tangents)


@accepts(each={"forward": FORWARD}, convention="kinks")
def constant_contributes_no_tangent_even_when_infinite(forward):
    def f(x):
        return x + jnp.sqrt(lax.stop_gradient(x)), x * jnp.inf

    return forward(f, (jnp.array([0.0, 4.0]),), (jnp.array([2.0, -3.0]),))


@accepts(each={"forward": FORWARD})
def complex_functions_that_are_not_holomorphic(forward):
    def f(z):
        return jnp.conj(z) * z, jnp.abs(z), jnp.imag(z * z)

    return forward(f, (jnp.complex64(3.0 + 4.0j),), (jnp.complex64(1.0 - 2.0j),))


@accepts
def aux_is_returned_without_a_tangent():
    def f(x):
        return x * x, {"cube": x**3}

    x = jnp.array([2.0, 3.0])
    value, push, aux = jax.linearize(f, x, has_aux=True)
    return jax.jvp(f, [x], [x], has_aux=True), (value, push(x), aux)


@accepts
def nested_derivatives_keep_their_perturbations_apart():
    def derivative(f, x):
        return jax.jvp(f, (x,), (jnp.ones_like(x),))[1]

    x = jnp.array(3.0)
    return (
        derivative(lambda a: a * derivative(lambda b: a + b, a), x),
        derivative(lambda a: a * derivative(lambda b: a * b * b, 2.0 * a), x),
        derivative(lambda a: derivative(lambda b: a, a), x),
    )


@accepts
def jvp_differentiated_in_its_tangent():
    x = jnp.array([0.5, 2.0])
    return jax.grad(lambda t: jax.jvp(lambda v: jnp.prod(v**2), (x,), (t,))[1] ** 2)(x + 1.0)


@accepts(convention="staging")
def linear_map_does_not_run_the_function_again():
    calls = []

    def f(x):
        calls.append(None)
        return jnp.exp(x) * x if x > 0 else x

    _, push = jax.linearize(f, jnp.array(0.5))
    return push(jnp.array(1.0)), push(jnp.array(-4.0)), len(calls)


@accepts
def linear_map_under_other_transforms():
    x = jnp.array([0.5, 2.0])
    _, push = jax.linearize(lambda v: jnp.sin(v) * v[0], x)
    return jax.jit(push)(x), jax.vmap(push)(jnp.eye(2)), jax.jacrev(push)(x)


@accepts(convention="pytrees")
def linear_map_is_a_tree_that_can_leave_jit():
    value, push = jax.jit(lambda x: jax.linearize(jnp.sin, x))(jnp.array([0.5, 2.0]))
    return value, push(jnp.array([3.0, -1.0]))

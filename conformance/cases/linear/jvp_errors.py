"""Tangents that don't fit their primals, in jvp and linearize."""

import jax
import jax.numpy as jnp
import numpy as np
from tracespec import accepts, rejects


@rejects("jvp.args_not_sequences", names=["primals"])
def bare_primal_and_tangent():
    jax.jvp(jnp.sin, jnp.array([1.0, 2.0]), jnp.array([0.5, -3.0]))


@rejects("jvp.args_not_sequences", names=["tangents"])
def bare_tangent_under_jit():
    jitted = jax.jit(lambda x: jax.jvp(jnp.sin, (x,), x))
    jitted(1.0)


@rejects("jvp.tangent_dtype", names=["float32", "int32"])
def integer_tangent_for_a_float():
    jax.jvp(jnp.sin, (jnp.array([1.0, 2.0]),), (jnp.array([1, -3]),))


@rejects("jvp.tangent_dtype", names=["'steps'", "float0", "int32"])
def integer_tangent_for_an_integer_leaf():
    state = {"w": 2.0, "steps": 3}
    jax.jvp(lambda s: s["w"] * s["steps"], (state,), ({"w": 1.0, "steps": 0},))


@rejects("jvp.tangent_dtype", names=["float32", "float16"])
def narrower_tangent_under_vmap():
    batched = jax.vmap(lambda t: jax.jvp(jnp.sin, (jnp.array(1.0),), (t,)))
    batched(jnp.ones(3, jnp.float16))


@rejects("jvp.tangent_shape", names=["(2,)", "(3,)"])
def longer_tangent():
    jax.jvp(jnp.sin, (jnp.array([1.0, 2.0]),), (jnp.array([0.5, -3.0, 1.0]),))


@rejects("jvp.tangent_shape", names=["'w'", "(2, 3)"], convention="api")
def scalar_tangent_is_not_broadcast():
    params = {"w": jnp.ones((2, 3))}
    jitted = jax.jit(lambda t: jax.jvp(lambda p: p["w"].sum(), (params,), ({"w": t},)))
    jitted(1.0)


@rejects("jvp.tangent_tree")
def two_tangents_for_one_primal():
    tangent = jnp.array([0.5, -3.0])
    jax.jvp(jnp.sin, (jnp.array([1.0, 2.0]),), (tangent, tangent))


@rejects("jvp.tangent_tree", names=["'b'"])
def tangent_lacks_a_key():
    jax.jvp(lambda p: p["w"] + p["b"], ({"w": 1.0, "b": 2.0},), ({"w": 1.0},))


@rejects("jvp.tangent_tree", convention="pytrees")
def tuple_of_primals_and_list_of_tangents():
    jax.jvp(jnp.sin, (1.0,), [1.0])


@accepts(
    fixes=["jvp.args_not_sequences", "jvp.tangent_dtype", "jvp.tangent_shape", "jvp.tangent_tree"]
)
def one_tangent_like_its_primal():
    return jax.jvp(jnp.sin, (jnp.array([1.0, 2.0]),), (jnp.array([0.5, -3.0]),))


@accepts(fixes="jvp.tangent_dtype")
def float0_tangent_for_an_integer_leaf():
    state = {"w": jnp.array(2.0), "steps": 3}
    nothing = np.zeros((), jax.dtypes.float0)
    return jax.jvp(lambda s: s["w"] * s["steps"], (state,), ({"w": 1.0, "steps": nothing},))


@rejects(
    "jvp.aux_not_pair", names=["has_aux"], each={"f": {"eager": jnp.sin, "jit": jax.jit(jnp.sin)}}
)
def has_aux_with_one_result(f):
    jax.jvp(f, (jnp.array([1.0, 2.0]),), (jnp.array([0.5, -3.0]),), has_aux=True)


@accepts(fixes="jvp.aux_not_pair")
def has_aux_with_two_results():
    def f(x):
        return jnp.sin(x), x.sum()

    return jax.jvp(f, (jnp.array([1.0, 2.0]),), (jnp.array([0.5, -3.0]),), has_aux=True)


@rejects("linearize.tangent_tree")
def linear_map_given_one_tuple():
    _, push = jax.linearize(lambda x, y: x * y, jnp.array([1.0, 2.0]), 3.0)
    push((jnp.array([0.5, -3.0]), 2.0))


@rejects("linearize.tangent_tree", names=["'w'", "'v'"])
def linear_map_given_another_key_under_jit():
    _, push = jax.linearize(lambda p: p["w"] ** 2, {"w": 3.0})
    jitted = jax.jit(push)
    jitted({"v": 1.0})


@rejects("linearize.tangent_type", names=["float32[2]", "float32[3]"])
def linear_map_given_a_longer_tangent():
    _, push = jax.linearize(lambda x, y: x * y, jnp.array([1.0, 2.0]), 3.0)
    push(jnp.array([0.5, -3.0, 1.0]), 2.0)


@rejects("linearize.tangent_type", names=["float32[]", "int32[]"], convention="integers")
def linear_map_given_integers_under_vmap():
    _, push = jax.linearize(jnp.sin, 1.0)
    batched = jax.vmap(push)
    batched(jnp.arange(3))


@accepts(fixes=["linearize.tangent_tree", "linearize.tangent_type"])
def linear_map_given_tangents_like_the_primals():
    _, push = jax.linearize(lambda x, y: x * y, jnp.array([1.0, 2.0]), 3.0)
    return push(jnp.array([0.5, -3.0]), 2.0)


@rejects("linearize.tangent_type", convention="integers")
def integer_tangent_for_a_linearized_function():
    _, linear = jax.linearize(lambda n, x: n * x, jnp.arange(3), jnp.ones(3))
    linear(jnp.arange(3), jnp.ones(3))

"""What pure_callback refuses."""

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax
from tracespec import accepts, rejects


def on_host(f, x, **options):
    like_x = jax.ShapeDtypeStruct(x.shape, x.dtype)
    return jax.pure_callback(lambda a: f(np.asarray(a)), like_x, x, **options)


def triple(x):
    return on_host(lambda a: a + a + a, x)


@rejects("pure_callback.no_jvp", names=["custom_jvp"])
def jvp_of_a_callback():
    x = jnp.array([0.5, 2.0])
    jax.jvp(triple, (x,), (x,))


@rejects("pure_callback.no_jvp", names=["custom_jvp"])
def grad_of_a_scan_that_calls_back():
    gradient = jax.grad(lambda xs: lax.map(triple, xs).sum())
    gradient(jnp.array([0.5, 2.0]))


@accepts(fixes="pure_callback.no_jvp")
def callback_behind_stop_gradient():
    gradient = jax.grad(lambda x: x @ triple(lax.stop_gradient(x)))
    return gradient(jnp.array([0.5, 2.0]))


@rejects("pure_callback.no_transpose", names=["custom_vjp"])
def transpose_of_a_callback():
    pullback = jax.linear_transpose(triple, jnp.ones(2))
    pullback(jnp.array([0.5, 2.0]))


@rejects("pure_callback.no_transpose", names=["custom_vjp"])
def rule_sends_its_tangent_to_the_host():
    f = jax.custom_jvp(triple)
    f.defjvp(lambda p, t: (f(p[0]), triple(t[0])))
    _, pullback = jax.vjp(f, jnp.ones(2))
    pullback(jnp.array([0.5, 2.0]))


@accepts(fixes="pure_callback.no_transpose")
def backward_rule_sends_its_cotangent_to_the_host():
    f = jax.custom_vjp(triple)
    f.defvjp(lambda x: (f(x), None), lambda _, g: (triple(g),))
    _, pullback = jax.vjp(f, jnp.ones(2))
    return pullback(jnp.array([0.5, 2.0]))


@rejects("pure_callback.result_differs", names=["float32[2]", "float32[3]"])
def host_returns_another_shape():
    on_host(lambda a: np.ones(3, np.float32), jnp.ones(2)).block_until_ready()


@rejects("pure_callback.result_differs", names=["float32", "int32"])
def host_returns_another_dtype_under_jit():
    f = jax.jit(lambda x: on_host(lambda a: np.ones(2, np.int32), x))
    f(jnp.ones(2)).block_until_ready()


@rejects("pure_callback.result_differs")
def host_returns_two_results_for_one():
    on_host(lambda a: (a, a), jnp.ones(2)).block_until_ready()


@accepts(fixes="pure_callback.result_differs")
def host_returns_what_is_declared():
    return on_host(lambda a: np.ones(2, np.float32), jnp.zeros(2))


@rejects("pure_callback.unknown_vmap_method", names=["parallel", "sequential"])
def unknown_method_outside_vmap():
    on_host(np.sin, jnp.ones(2), vmap_method="parallel")


@rejects("pure_callback.unknown_vmap_method", names=["broadcast", "broadcast_all"])
def misspelt_method_under_vmap():
    batched = jax.vmap(lambda x: on_host(np.sin, x, vmap_method="broadcast"))
    batched(jnp.ones(2))


@rejects("pure_callback.vmap_without_method", names=["sequential"])
def vmap_of_a_callback():
    batched = jax.vmap(triple)
    batched(jnp.array([0.5, 2.0]))


@rejects("pure_callback.vmap_without_method", names=["sequential"])
def jacrev_maps_a_backward_rule_that_calls_back():
    f = jax.custom_vjp(triple)
    f.defvjp(lambda x: (f(x), None), lambda _, g: (triple(g),))
    jacobian = jax.jacrev(f)
    jacobian(jnp.array([0.5, 2.0]))


@accepts(fixes=["pure_callback.unknown_vmap_method", "pure_callback.vmap_without_method"])
def sequential_method():
    batched = jax.vmap(lambda x: on_host(np.sin, x, vmap_method="sequential"))
    return batched(jnp.array([0.5, 2.0]))


@rejects("pure_callback.wide_result_type", names=["float64", "jax_enable_x64"])
def numpy_array_as_the_declaration():
    jax.pure_callback(lambda: np.ones(2), np.zeros(2))


@rejects("pure_callback.wide_result_type", names=["int64", "jax_enable_x64"])
def wide_leaf_in_the_declaration_under_jit():
    def f(x):
        declared = {"value": x, "steps": jax.ShapeDtypeStruct((2,), np.int64)}
        return jax.pure_callback(lambda a: {"value": a, "steps": np.arange(2)}, declared, x)

    jitted = jax.jit(f)
    jitted(jnp.ones(2))


@accepts(fixes="pure_callback.wide_result_type")
def narrow_declaration_for_a_wide_host_result():
    return jax.pure_callback(lambda: np.ones(2), np.zeros(2, np.float32))

"""pure_callback: host functions inside transformed programs."""

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax
from tracespec import accepts

METHODS = {
    "sequential": "sequential",
    "sequential_unrolled": "sequential_unrolled",
    "expand_dims": "expand_dims",
    "broadcast_all": "broadcast_all",
    "legacy_vectorized": "legacy_vectorized",
}


def on_host(f, x):
    like_x = jax.ShapeDtypeStruct(x.shape, x.dtype)
    return jax.pure_callback(lambda a: f(np.asarray(a)), like_x, x, vmap_method="sequential")


def vector():
    return jnp.array([0.5, 2.0, -1.25])


@accepts(each={"stage": {"eager": lambda f: f, "jit": jax.jit}})
def trees_and_keywords_in_and_out(stage):
    def host(pair, *, scale):
        x, n = np.asarray(pair[0]), np.asarray(pair[1])
        return {"scaled": x * np.asarray(scale), "next": [n + n]}

    def f(x, n):
        declared = {"scaled": x, "next": [jax.ShapeDtypeStruct((), jnp.int32)]}
        return jax.pure_callback(host, declared, (x, n), scale=x[1])

    return stage(f)(vector(), 3)


@accepts
def host_sees_values_and_may_branch_on_them():
    f = jax.jit(lambda x: on_host(lambda a: np.sin(a) if a > 0 else -a, x))
    return f(vector()[0]), f(vector()[2])


@accepts(each={"method": METHODS})
def shapes_that_the_host_sees_under_vmap(method):
    def host(x, y):
        # The result's digits show the rank of each argument, and the leading size of the second.
        code = 1000 * len(x.shape) + 100 * len(y.shape) + 10 * y.shape[0]
        return np.asarray(np.asarray(x) * np.asarray(y) + code, dtype=np.float32)

    def f(x, y):
        return jax.pure_callback(host, x, x, y, vmap_method=method)

    return jax.vmap(f, (1, None))(jnp.outer(vector()[:2], vector()), vector()[:2])


@accepts(
    each={
        "method": {
            "sequential": "sequential",
            "expand_dims": "expand_dims",
            "broadcast_all": "broadcast_all",
        }
    }
)
def two_maps_over_different_arguments(method):
    def f(x, y):
        return jax.pure_callback(
            lambda a, b: np.asarray(a) - np.asarray(b), x, x, y, vmap_method=method
        )

    return jax.vmap(jax.vmap(f, (None, 0)), (0, None))(vector(), vector()[:2])


@accepts
def unmapped_callback_needs_no_method():
    def f(x, y):
        return x * jax.pure_callback(lambda a: np.exp(np.asarray(a)), y, y)

    return jax.vmap(f, (0, None))(vector(), vector()[0])


@accepts(
    each={
        "around": {
            "scan": lambda f, x: lax.scan(lambda c, v: (f(c + v), c), x[0], x),
            "while_loop": lambda f, x: lax.while_loop(
                lambda c: f(c) > 0.1, lambda c: c / 2.0, x[1]
            ),
            "mapped_cond": lambda f, x: jax.vmap(lambda v: lax.cond(v > 0, f, jnp.abs, v))(x),
            "pmap": lambda f, x: jax.pmap(f)(x),
            "eval_shape": lambda f, x: jax.eval_shape(f, x).shape,
        }
    }
)
def called_inside(around):
    return around(lambda v: on_host(np.sin, v), vector())


@accepts
def host_is_not_called_in_an_untaken_branch():
    def refuse(a):
        raise ValueError("the untaken branch ran")

    return jax.jit(lambda x: lax.cond(x[0] > 0, jnp.sin, lambda v: on_host(refuse, v), x))(vector())


def host_sine_and_cosine():
    sine = jax.custom_jvp(lambda x: on_host(np.sin, x))
    cosine = jax.custom_jvp(lambda x: on_host(np.cos, x))
    sine.defjvp(lambda p, t: (sine(p[0]), cosine(p[0]) * t[0]))
    cosine.defjvp(lambda p, t: (cosine(p[0]), -sine(p[0]) * t[0]))
    return jax.jit(jax.vmap(jax.grad(jax.hessian(lambda x: x * sine(x)))))(vector())


@accepts(config={"jax_custom_jvp3": True})
def rules_give_derivatives_of_every_order():
    return host_sine_and_cosine()


@accepts(config={"jax_custom_jvp3": False})
def classic_rules_give_derivatives_of_every_order():
    return host_sine_and_cosine()


@accepts(config={"jax_enable_x64": True})
def wide_results_with_64_bit_types():
    return jax.jit(lambda x: on_host(np.exp, x))(vector())

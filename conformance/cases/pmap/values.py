"""How pmap splits arguments and joins results, alone and with other transforms."""

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax
from tracespec import accepts


def rows():
    return jnp.array([[1.0, -2.0], [4.0, 0.5], [-8.0, 3.0]])


@accepts(each={"count": {"one": 1, "five": 5, "eight": 8}})
def any_number_of_devices(count):
    return jax.pmap(lambda x: x * lax.psum(x, "i"), "i")(np.arange(1, count + 1))


@accepts
def inner_axes_in_and_out():
    cube = jnp.arange(24.0).reshape(2, 3, 4)
    mapped = jax.pmap(lambda m, v: (m * v, m[0]), in_axes=(1, 0), out_axes=(2, 1))
    return mapped(cube, jnp.array([1.0, -1.0, 10.0]))


@accepts
def prefixes_cover_whole_subtrees():
    def f(p, x):
        return {"y": [p["own"][0] * x, p["own"][1] + p["shared"]["b"]], "x": x, "none": None}

    p = {"own": (rows(), rows()[:, 0]), "shared": {"b": jnp.array([10.0, 20.0]), "unused": 1}}
    mapped = jax.pmap(
        f, in_axes=({"own": 0, "shared": None}, 1), out_axes={"y": 1, "x": 0, "none": None}
    )
    return mapped(p, rows().T)


@accepts
def shared_arguments_and_constants_are_copied_to_each_row():
    table = jnp.array([7, 9])
    return jax.pmap(lambda x, w: (w, table, 2.5), in_axes=(0, None))(rows(), jnp.ones((1, 2)))


@accepts
def out_axes_none_for_a_reduced_result():
    return jax.pmap(lambda x: (x, lax.psum(x, "i")), "i", out_axes=(0, None))(rows())


@accepts(quirk="out_axes=None takes device 0's value of a varying result, where vmap raises.")
def out_axes_none_for_a_varying_result():
    return jax.pmap(lambda x: 2.0 * x, out_axes=None)(rows())


@accepts
def keywords_are_mapped_along_axis_zero():
    def f(x, y):
        return x - 10.0 * y

    return (
        jax.pmap(f)(y=rows(), x=rows() ** 2),
        jax.pmap(f, in_axes=1)(rows().T, y=rows()),
        jax.pmap(f, in_axes=(None,))(jnp.array([1.0, 2.0]), y=rows()),
    )


@accepts
def static_argument_keeps_its_entry_in_in_axes():
    def blend(x, how, bias):
        return x + bias if how == "add" else x * bias

    mapped = jax.pmap(blend, in_axes=(0, 0, None), static_broadcasted_argnums=1)
    bias = jnp.array([10.0, 20.0])
    return mapped(rows(), "add", bias), mapped(rows(), "multiply", bias)


@accepts(staging=True, convention="staging")
def traced_once_for_each_signature():
    traces = []

    def f(x, n):
        traces.append((x.shape, n))
        return x * n

    mapped = jax.pmap(f, static_broadcasted_argnums=1)
    for x, n in [(rows(), 2), (rows() + 1.0, 2), (rows(), 3), (rows()[:, :1], 2), (rows(), 2)]:
        mapped(x, n)
    return traces


@accepts
def results_feed_the_next_call_and_ordinary_code():
    step = jax.pmap(lambda x: x + lax.pmean(x, "i"), "i")
    y = step(step(rows()))
    return y, y[1], y.sum(axis=0), jax.jit(lambda v: v.T @ v)(y)


def mixed(w, x):
    y = jnp.sin(w * x)
    return y * lax.psum(y.sum(), "i")


INSIDE = {
    "jit": lambda f, w, x: jax.jit(f)(w, x),
    "jvp": lambda f, w, x: jax.jvp(f, (w, x), (w + 1.0, x * x)),
    "linearize": lambda f, w, x: jax.linearize(f, w, x)[1](w + 1.0, x * x),
    "vjp": lambda f, w, x: jax.vjp(f, w, x)[1](x),
}
OUTSIDE = {
    "jit": INSIDE["jit"],
    "jvp": INSIDE["jvp"],
    "linearize": INSIDE["linearize"],
    "vjp": INSIDE["vjp"],
    "vmap_shared": lambda f, w, x: jax.vmap(f, (0, None))(jnp.stack([w, 0.5 * w]), x),
    "vmap_mapped": lambda f, w, x: jax.vmap(f, (None, 2))(w, jnp.stack([x, 0.5 * x], axis=2)),
    "hessian": lambda f, w, x: jax.hessian(lambda v: f(v, x)[1].sum())(w),
    "jit_of_grad": lambda f, w, x: jax.jit(jax.grad(lambda v: f(v, x)[2, 0]))(w),
}


@accepts(each={"transform": OUTSIDE})
def transform_outside(transform):
    mapped = jax.pmap(mixed, "i", in_axes=(None, 0))
    return transform(mapped, jnp.array([0.5, 0.25]), jnp.abs(rows()) / 4.0)


@accepts(each={"transform": INSIDE})
def transform_inside(transform):
    mapped = jax.pmap(lambda w, x: transform(mixed, w, x), "i", in_axes=(None, 0))
    return mapped(jnp.array([0.5, 0.25]), jnp.abs(rows()) / 4.0)


@accepts(each={"outer": {"grad": jax.grad, "jit": jax.jit, "vmap": jax.vmap}})
def body_captures_the_outer_tracer(outer):
    return outer(lambda w: jax.pmap(lambda x: w * w * x)(rows()).sum())(jnp.array([0.5, 3.0]))


@accepts
def gradient_through_out_axes_none():
    mapped = jax.pmap(lambda x: lax.psum(x * x, "i"), "i", out_axes=None)
    return jax.value_and_grad(lambda x: mapped(x) @ jnp.array([1.0, 10.0]))(rows())


@accepts
def transpose_of_a_linear_pmap():
    mapped = jax.pmap(lambda x, b: lax.psum(x, "i") + 3.0 * x + b, "i", in_axes=(0, None))
    return jax.linear_transpose(mapped, rows(), jnp.ones(2))(rows())


@accepts
def averaged_gradients_match_one_large_batch():
    def loss(w, x, y):
        return jnp.mean((jnp.tanh(x @ w) - y) ** 2)

    w, y = jnp.array([0.5, -0.75]), jnp.arange(8.0) / 4.0
    x = jnp.sin(jnp.arange(16.0) ** 2).reshape(8, 2)
    step = jax.pmap(lambda *args: lax.pmean(jax.grad(loss)(*args), "i"), "i", in_axes=(None, 0, 0))
    return step(w, x.reshape(4, 2, 2), y.reshape(4, 2)), jax.grad(loss)(w, x, y)


def last_axes_by_position():
    return jax.pmap(lambda x: 2.0 * x, in_axes=1)(rows()), jax.pmap(jnp.abs, out_axes=1)(rows())


@accepts(
    deviation="JAX splits and joins along axis 0 when it is given a negative axis.",
    witness=last_axes_by_position,
)
def negative_axes_count_from_the_end():
    return jax.pmap(lambda x: 2.0 * x, in_axes=-1)(rows()), jax.pmap(jnp.abs, out_axes=-1)(rows())

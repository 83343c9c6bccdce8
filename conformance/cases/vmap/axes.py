"""Where vmap finds the batch axis, and where it puts it."""

import jax
import jax.numpy as jnp
from jax import lax
from tracespec import accepts


def cube():
    return (jnp.arange(24.0) * 7 % 24).reshape(2, 3, 4)


OPERATIONS = {
    "reduce": lambda m: (m.sum(axis=0), m.max(axis=-1, keepdims=True), jnp.argmax(m)),
    "reshape": lambda m: m.T.reshape(-1, 2),
    "slice": lambda m: m[::-1, 1:][None, 0],
    "broadcast": lambda m: m[0] + m[:, :1] * m.sum(),
    "join_with_a_constant": lambda m: jnp.concatenate([m, jnp.ones((m.shape[0], 1))], axis=1),
    "where": lambda m: jnp.where(m[0, 0] > 5.0, m, -1.0),
    "product": lambda m: m.T @ m[:, 0],
}


@accepts(each={"f": OPERATIONS})
def operation_along_each_axis(f):
    return [jax.vmap(f, in_axes=axis)(cube()) for axis in (0, 1, -1)]


@accepts
def out_axes_for_each_leaf():
    mapped = jax.vmap(lambda m: {"a": m, "b": [m, m[0]]}, in_axes=1, out_axes={"a": 2, "b": -2})
    return mapped(cube()[:, :, :2])


@accepts
def operands_mapped_along_different_axes():
    return jax.vmap(lambda a, b, c: a - b * c, in_axes=(0, 1, None))(
        cube()[0], cube()[1].T, jnp.array([[1.0], [2.0]])
    )


@accepts
def mapped_scalar_against_an_unmapped_vector_of_the_batch_size():
    v = jnp.array([1.0, 2.0, 4.0])
    return jax.vmap(lambda s: s - 10.0 * v)(v)


@accepts
def prefix_covers_a_whole_subtree():
    def f(p):
        return p["shared"][0] * p["own"]["x"] + p["shared"][1] * p["own"]["y"]

    p = {"shared": (2.0, jnp.array([1.0, 10.0])), "own": {"x": jnp.arange(3.0), "y": jnp.ones(3)}}
    return jax.vmap(f, in_axes=[{"shared": None, "own": 0}])(p)


@accepts
def unmapped_results_are_broadcast_unless_out_axes_is_none():
    def f(x, w):
        return 2.0 * w, 2.0 * w, 3, x

    return jax.vmap(f, in_axes=(0, None), out_axes=(None, 1, 0, 0))(jnp.ones(3), jnp.array([1, 5]))


@accepts(convention="api")
def keywords_are_mapped_along_axis_zero():
    m = cube()[0, :, :3]
    return jax.vmap(lambda x, *, y: x - 10.0 * y, in_axes=1)(m, y=m)


@accepts
def unmapped_argument_may_be_any_object():
    mapped = jax.vmap(lambda x, name, f: f(x) if name == "apply" else x, in_axes=(0, None, None))
    return mapped(jnp.array([1.0, 4.0]), "apply", jnp.sqrt)


@accepts
def batch_of_size_zero():
    return jax.vmap(jax.value_and_grad(lambda x: x @ x), out_axes=(0, 1))(jnp.ones((0, 3)))


@accepts
def nested_maps_over_different_arguments():
    def f(a, b, c):
        return 100.0 * a + 10.0 * b + c

    inner = jax.vmap(f, in_axes=(None, 0, None))
    middle = jax.vmap(inner, in_axes=(None, None, 0), out_axes=1)
    outer = jax.vmap(middle, in_axes=(0, None, None), out_axes=1)
    return outer(jnp.arange(2.0), jnp.arange(3.0), jnp.arange(4.0))


@accepts
def inner_map_returns_only_the_outer_value():
    def f(a):
        return jax.vmap(lambda b: (a, a, a * b), out_axes=(None, 0, 0))(jnp.array([1.0, 2.0, 4.0]))

    return jax.vmap(f)(jnp.array([10.0, 30.0]))


@accepts
def mapped_indices_and_tables():
    table, indices = cube()[0], jnp.array([2, 0, -1])
    return (
        jax.vmap(lambda i: table[i])(indices),
        jax.vmap(lambda row, i: row[i])(table, indices),
        jax.vmap(lambda row, i: row.at[i].add(100.0))(table, indices),
    )


@accepts
def shared_argument_gets_a_gradient_for_each_example_or_their_sum():
    def loss(w, x):
        return jnp.sum(w * x) ** 2

    w, xs = jnp.array([0.5, -1.0]), jnp.array([[1.0, 2.0], [4.0, 3.0], [0.0, 5.0]])
    return (
        jax.vmap(jax.grad(loss), in_axes=(None, 0))(w, xs),
        jax.grad(lambda v: jax.vmap(loss, in_axes=(None, 0))(v, xs).sum())(w),
    )


@accepts
def only_the_tangent_or_only_the_primal_is_mapped():
    def push(x, t):
        return jax.jvp(lambda v: v**3, (x,), (t,))

    batch, one = jnp.array([1.0, 2.0, 4.0]), jnp.float32(3.0)
    return jax.vmap(push, (None, 0), (None, 0))(one, batch), jax.vmap(push, (0, None))(batch, one)


@accepts
def collective_result_is_unmapped():
    def f(x):
        return lax.psum(x, "i"), lax.pmax(x, "i")

    return jax.vmap(f, in_axes=1, out_axes=None, axis_name="i")(cube()[1])

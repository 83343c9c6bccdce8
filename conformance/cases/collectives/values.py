"""Reductions and indices over a named axis, which vmap and pmap must agree on."""

import jax
import jax.numpy as jnp
from jax import lax
from tracespec import accepts

MAPS = {"pmap": jax.pmap, "vmap": jax.vmap}


def rows():
    return jnp.array([[1.0, -2.0], [4.0, 0.5], [-8.0, 3.0]])


@accepts(each={"mapper": MAPS})
def each_reduction_along_an_inner_axis(mapper):
    def f(x):
        return lax.psum(x, "i"), lax.pmean(x, "i"), lax.pmax(x, "i"), lax.pmin(x, "i")

    return mapper(f, axis_name="i", in_axes=1)(rows())


@accepts(each={"mapper": MAPS}, convention="promotion")
def reductions_of_a_tree_with_integers_and_booleans(mapper):
    def f(n):
        return lax.psum({"n": n, "odd": n % 2 == 1}, "i"), lax.pmean(n, "i"), lax.pmax([n], "i")

    return mapper(f, axis_name="i")(jnp.array([3, -4, 9, 1]))


@accepts(each={"mapper": MAPS})
def psum_of_a_shared_value_multiplies_by_the_axis_size(mapper):
    def f(x, w):
        return lax.psum(w, "i"), lax.pmean(w, "i"), x * lax.psum(1, "i")

    return mapper(f, axis_name="i", in_axes=(0, None))(rows(), jnp.array([1.0, 10.0]))


@accepts(each={"mapper": MAPS})
def psum_of_one_is_a_static_size(mapper):
    return mapper(lambda x: jnp.arange(lax.psum(1, "i")) * x, axis_name="i")(jnp.array([2, 5, 7]))


@accepts(each={"mapper": MAPS})
def axis_index_selects_from_a_shared_table(mapper):
    def f(x):
        i = lax.axis_index("i")
        return i, rows()[2 - i] * x

    return mapper(f, axis_name="i")(jnp.array([1.0, 10.0, 100.0]))


@accepts(each={"mapper": MAPS})
def collective_inside_jit_follows_the_axis_size(mapper):
    centre = jax.jit(lambda x: x - lax.pmean(x, "i") + lax.axis_index("i"))
    return mapper(centre, axis_name="i")(rows()), mapper(centre, axis_name="i")(rows()[:2])


@accepts(each={"outer": MAPS})
def two_named_axes(outer):
    def f(x):
        position = 10 * lax.axis_index("row") + lax.axis_index("column")
        return lax.psum(x, "row"), lax.pmax(x, "column"), lax.psum(x, ("row", "column")), position

    return outer(jax.vmap(f, axis_name="column"), axis_name="row")(rows())


@accepts
def inner_axis_shadows_an_outer_one_of_the_same_name():
    def f(row):
        return jax.vmap(lambda x: lax.psum(x, "i"), axis_name="i")(row), lax.psum(row, "i")

    return jax.vmap(f, axis_name="i")(rows())


@accepts(each={"mapper": MAPS})
def collective_passes_through_an_unnamed_vmap(mapper):
    return mapper(jax.vmap(lambda x: x / lax.psum(x, "i")), axis_name="i")(rows())


@accepts(each={"mapper": MAPS, "reduce": {"psum": lax.psum, "pmean": lax.pmean}})
def derivatives_inside_the_map(mapper, reduce):
    def f(w, x):
        def loss(v):
            return x * reduce(v * v * x, "i")

        return jax.grad(loss)(w), jax.jvp(loss, (w,), (x,))[1]

    x = jnp.array([1.0, 2.0, 4.0])
    return (
        mapper(f, axis_name="i")(x + 0.5, x),
        mapper(f, axis_name="i", in_axes=(None, 0))(jnp.float32(3.0), x),
    )


@accepts(each={"mapper": MAPS, "jacobian": {"jacfwd": jax.jacfwd, "jacrev": jax.jacrev}})
def derivatives_outside_the_map(mapper, jacobian):
    def f(w, x):
        return x * lax.psum(w * x, "i") + lax.psum(w, "i") + lax.pmean(x * x, "i")

    mapped = mapper(f, axis_name="i", in_axes=(None, 0))
    return jacobian(mapped, argnums=(0, 1))(jnp.float32(3.0), jnp.array([1.0, 2.0, 4.0]))


@accepts(each={"mapper": MAPS})
def gather_under_a_map_along_another_axis(mapper):
    columns = jax.vmap(lambda x: lax.all_gather(x, "i"), in_axes=1)
    return mapper(columns, axis_name="i")(jnp.arange(12.0).reshape(2, 3, 2))

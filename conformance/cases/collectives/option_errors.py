"""Mistakes in the options of collectives."""

import jax
import jax.numpy as jnp
from jax import P, lax
from jax.sharding import AxisType
from tracespec import accepts, rejects

X = jnp.array([1.0, 2.0, 3.0])
M = jnp.arange(8.0).reshape(4, 2)


def use_mesh(kind=AxisType.Explicit):
    mesh = jax.make_mesh((2, 4), ("data", "model"), (kind, kind))
    jax.set_mesh(mesh)
    return mesh


def split(*spec):
    return jax.device_put(jnp.arange(32.0).reshape(4, 8), P(*spec))


def on_rows(body):
    return jax.jit(jax.shard_map(body, out_specs=P("model")))


@rejects("ppermute.perm_type")
def perm_is_a_zip():
    mapped = jax.pmap(lambda x: lax.ppermute(x, "i", (zip([0, 1, 2], [1, 2, 0], strict=True))), "i")
    mapped(X)


@accepts(fixes="ppermute.perm_type")
def perm_is_a_list():
    mapped = jax.pmap(
        lambda x: lax.ppermute(x, "i", list(zip([0, 1, 2], [1, 2, 0], strict=True))), "i"
    )
    return mapped(X)


@rejects("ppermute.perm_type")
def perm_is_a_dict():
    mapped = jax.vmap(lambda x: lax.ppermute(x, "i", {0: 1, 1: 0}), axis_name="i")
    mapped(X[:2])


@accepts(fixes="ppermute.perm_type")
def perm_is_a_tuple():
    mapped = jax.vmap(lambda x: lax.ppermute(x, "i", ((0, 1), (1, 0))), axis_name="i")
    return mapped(X[:2])


@rejects("ppermute.axes_out_of_order")
def axes_reversed():
    use_mesh()
    mapped = jax.shard_map(
        lambda x: lax.ppermute(x, ("model", "data"), [(0, 1)]), out_specs=P("data", "model")
    )
    mapped(split("data", "model"))


@accepts(fixes="ppermute.axes_out_of_order")
def axes_in_the_meshs_order():
    use_mesh()
    mapped = jax.shard_map(
        lambda x: lax.ppermute(x, ("data", "model"), [(0, 1)]), out_specs=P("data", "model")
    )
    return mapped(split("data", "model"))


@rejects("ppermute.axes_out_of_order")
def axes_reversed_in_pshuffle():
    use_mesh()
    mapped = jax.jit(
        jax.shard_map(
            lambda x: lax.pshuffle(x, ("model", "data"), [7, 6, 5, 4, 3, 2, 1, 0]),
            out_specs=P("data", "model"),
        )
    )
    mapped(split("data", "model"))


@accepts(fixes="ppermute.axes_out_of_order")
def axes_in_order_in_pshuffle():
    use_mesh()
    mapped = jax.jit(
        jax.shard_map(
            lambda x: lax.pshuffle(x, ("data", "model"), [7, 6, 5, 4, 3, 2, 1, 0]),
            out_specs=P("data", "model"),
        )
    )
    return mapped(split("data", "model"))


@rejects("collective.groups_unequal", until="0.11")
def all_to_all_in_unequal_groups():
    use_mesh()
    mapped = on_rows(
        lambda x: lax.all_to_all(x, "model", 1, 0, axis_index_groups=[[0, 1], [2], [3]], tiled=True)
    )
    mapped(split("model"))


@accepts(fixes="collective.groups_unequal")
def all_to_all_in_equal_groups():
    use_mesh()
    mapped = on_rows(
        lambda x: lax.all_to_all(x, "model", 1, 0, axis_index_groups=[[0, 1], [2, 3]], tiled=True)
    )
    return mapped(split("model"))


@rejects("collective.groups_under_vmap", names=["i"])
def psum_scatter_in_groups_under_vmap():
    mapped = jax.vmap(
        lambda x: lax.psum_scatter(x, "i", axis_index_groups=[[0, 1], [2, 3]]), axis_name="i"
    )
    mapped(M)


@accepts(fixes="collective.groups_under_vmap")
def psum_scatter_in_groups_under_pmap():
    mapped = jax.pmap(
        lambda x: lax.psum_scatter(x, "i", axis_index_groups=[[0, 1], [2, 3]]), axis_name="i"
    )
    return mapped(M)


@rejects("collective.unknown_target", names=["replicated"])
def gathered_to_replicated():
    use_mesh()
    mapped = on_rows(lambda x: lax.all_gather(x, "model", to="replicated"))
    mapped(split("model"))


@accepts(fixes="collective.unknown_target")
def gathered_to_invarying():
    use_mesh()
    mapped = on_rows(lambda x: lax.all_gather(x, "model", to="invarying"))
    return mapped(split("model"))


@rejects("collective.unknown_target", names=["invarying"])
def cast_to_invarying():
    use_mesh()
    mapped = on_rows(lambda x: lax.pcast(x, "data", to="invarying"))
    mapped(split("model"))


@accepts(fixes="collective.unknown_target")
def cast_to_varying():
    use_mesh()
    mapped = on_rows(lambda x: lax.pcast(x, "data", to="varying").shape[0] * x)
    return mapped(split("model"))


@rejects("pcast.axes_in_set", names=["model"])
def cast_along_a_frozenset():
    use_mesh()
    mapped = on_rows(lambda x: x + lax.pcast(1.0, frozenset(["model"]), to="varying"))
    mapped(split("model"))


@accepts(fixes="pcast.axes_in_set")
def cast_along_a_tuple():
    use_mesh()
    mapped = on_rows(lambda x: x + lax.pcast(1.0, ("model",), to="varying"))
    return mapped(split("model"))


@rejects("pcast.axes_in_set", names=["model"])
def cast_along_a_set():
    use_mesh()
    mapped = on_rows(lambda x: x * lax.pcast(2.0, set(["model"]), to="varying"))
    mapped(split("model"))


@accepts(fixes="pcast.axes_in_set")
def cast_along_a_name():
    use_mesh()
    mapped = on_rows(lambda x: x * lax.pcast(2.0, "model", to="varying"))
    return mapped(split("model"))


@rejects("collective.groups_unequal", until="0.11")
def all_to_all_with_two_members_apart():
    mapped = jax.pmap(
        lambda x: lax.all_to_all(x, "i", 0, 0, axis_index_groups=[[0, 3], [1], [2]], tiled=True),
        "i",
    )
    mapped(M)


@accepts(fixes="collective.groups_unequal")
def all_to_all_in_pairs():
    mapped = jax.pmap(
        lambda x: lax.all_to_all(x, "i", 0, 0, axis_index_groups=[[0, 3], [1, 2]], tiled=True), "i"
    )
    return mapped(M)

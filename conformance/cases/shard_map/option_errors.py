"""Mistakes in the function, the mesh and the axes that a map is given."""

import jax
import jax.numpy as jnp
from jax import P
from jax.sharding import AxisType, NamedSharding
from tracespec import accepts, rejects

X = jnp.array([1.0, 2.0, 3.0])
M = jnp.arange(8.0).reshape(4, 2)


def use_mesh(kind=AxisType.Explicit):
    mesh = jax.make_mesh((2, 4), ("data", "model"), (kind, kind))
    jax.set_mesh(mesh)
    return mesh


def split(*spec):
    return jax.device_put(jnp.arange(32.0).reshape(4, 8), P(*spec))


@rejects("smap.argument_type", names=["axis_name"])
def smap_over_two_axes():
    use_mesh()
    mapped = jax.smap(jnp.sin, in_axes=0, out_axes=0, axis_name=("data", "model"))
    jax.jit(mapped)(split("data"))


@accepts(fixes="smap.argument_type")
def smap_over_one_axis():
    use_mesh()
    mapped = jax.smap(jnp.sin, in_axes=0, out_axes=0, axis_name="data")
    return jax.jit(mapped)(split("data"))


@rejects("smap.argument_type", names=["in_axes"])
def smap_in_axes_in_a_list():
    use_mesh()
    mapped = jax.smap(jnp.sin, in_axes=[0], out_axes=0, axis_name="data")
    jax.jit(mapped)(split("data"))


@accepts(fixes="smap.argument_type")
def smap_in_axes_in_a_tuple():
    use_mesh()
    mapped = jax.smap(jnp.sin, in_axes=(0,), out_axes=0, axis_name="data")
    return jax.jit(mapped)(split("data"))


@rejects("smap.argument_type", names=["in_axes"])
def smap_in_axes_holds_a_name():
    use_mesh()
    mapped = jax.smap(jnp.sin, in_axes=("data",), out_axes=0, axis_name="data")
    jax.jit(mapped)(split("data"))


@accepts(fixes="smap.argument_type")
def smap_in_axes_holds_an_int():
    use_mesh()
    mapped = jax.smap(jnp.sin, in_axes=(0,), out_axes=0, axis_name="data")
    return jax.jit(mapped)(split("data"))


@rejects("smap.argument_type", names=["out_axes"])
def smap_out_axes_is_a_spec():
    use_mesh()
    mapped = jax.smap(jnp.sin, in_axes=0, out_axes=P("data"), axis_name="data")
    jax.jit(mapped)(split("data"))


@accepts(fixes="smap.argument_type")
def smap_out_axes_is_an_int():
    use_mesh()
    mapped = jax.smap(jnp.sin, in_axes=0, out_axes=0, axis_name="data")
    return jax.jit(mapped)(split("data"))


@rejects("shard_map.not_callable")
def result_for_the_function():
    use_mesh()
    mapped = jax.shard_map(jnp.sin(X), out_specs=P("data"))
    mapped(split("data"))


@accepts(fixes="shard_map.not_callable")
def function_itself():
    use_mesh()
    mapped = jax.shard_map(jnp.sin, out_specs=P("data"))
    return mapped(split("data"))


@rejects("shard_map.not_callable")
def specs_for_the_function():
    use_mesh()
    mapped = jax.shard_map(P("data"), out_specs=P("data"))
    mapped(split("data"))


@accepts(fixes="shard_map.not_callable")
def specs_by_keyword():
    use_mesh()
    mapped = jax.shard_map(jnp.sin, in_specs=P("data"), out_specs=P("data"))
    return mapped(split("data"))


@rejects("shard_map.empty_mesh", names=["sin"])
def context_mesh_passed_before_it_is_set():
    mapped = jax.shard_map(
        jnp.sin, mesh=jax.sharding.get_abstract_mesh(), in_specs=P(), out_specs=P()
    )
    mapped(X)


@accepts(fixes="shard_map.empty_mesh")
def context_mesh_passed_after_it_is_set():
    use_mesh()
    mapped = jax.shard_map(
        jnp.sin, mesh=jax.sharding.get_abstract_mesh(), in_specs=P(), out_specs=P()
    )
    return mapped(X)


@rejects("shard_map.empty_mesh", names=["sin"])
def mesh_without_axes():
    mapped = jax.shard_map(
        jnp.sin, mesh=jax.sharding.AbstractMesh((), ()), in_specs=P(), out_specs=P()
    )
    jax.eval_shape(mapped, X)


@accepts(fixes="shard_map.empty_mesh")
def mesh_with_one_axis():
    mapped = jax.shard_map(
        jnp.sin, mesh=jax.sharding.AbstractMesh((2,), ("i",)), in_specs=P(), out_specs=P()
    )
    return jax.eval_shape(mapped, X).shape


@rejects("shard_map.axis_names_type", names=["tuple"])
def axis_names_in_a_tuple():
    use_mesh()
    mapped = jax.shard_map(jnp.sin, out_specs=P("data"), axis_names=("data", "model"))
    mapped(split("data"))


@accepts(fixes="shard_map.axis_names_type")
def axis_names_in_a_set():
    use_mesh()
    mapped = jax.shard_map(jnp.sin, out_specs=P("data"), axis_names=set(["data", "model"]))
    return mapped(split("data"))


@rejects("shard_map.axis_names_type", names=["list"])
def axis_names_in_a_list():
    mesh = use_mesh()
    mapped = jax.shard_map(jnp.sin, out_specs=P("data"), axis_names=list(mesh.axis_names))
    mapped(split("data"))


@accepts(fixes="shard_map.axis_names_type")
def axis_names_in_a_frozenset():
    mesh = use_mesh()
    mapped = jax.shard_map(jnp.sin, out_specs=P("data"), axis_names=frozenset(mesh.axis_names))
    return mapped(split("data"))


@rejects("shard_map.axis_names_unknown", names=["modal"])
def axis_name_misspelled():
    use_mesh()
    mapped = jax.shard_map(jnp.sin, out_specs=P("data"), axis_names=set(["data", "modal"]))
    mapped(split("data"))


@accepts(fixes="shard_map.axis_names_unknown")
def axis_names_of_the_mesh():
    use_mesh()
    mapped = jax.shard_map(jnp.sin, out_specs=P("data"), axis_names=set(["data", "model"]))
    return mapped(split("data"))


@rejects("shard_map.axis_names_unknown")
def axis_name_split_into_letters():
    use_mesh()
    mapped = jax.shard_map(jnp.sin, out_specs=P(), axis_names=set("data"))
    mapped(split())


@accepts(fixes="shard_map.axis_names_unknown")
def axis_names_whole():
    use_mesh()
    mapped = jax.shard_map(jnp.sin, out_specs=P(), axis_names=set(["data", "model"]))
    return mapped(split())


@rejects("shard_map.manual_axis_not_major", names=["model"])
def map_over_the_minor_axis():
    use_mesh()
    mapped = jax.jit(jax.shard_map(jnp.sin, out_specs=P(None, "model"), axis_names=set(["model"])))
    mapped(split(None, ("data", "model")))


@accepts(fixes="shard_map.manual_axis_not_major")
def map_over_the_major_axis():
    use_mesh()
    mapped = jax.jit(jax.shard_map(jnp.sin, out_specs=P(None, "model"), axis_names=set(["model"])))
    return mapped(split(None, ("model", "data")))


@rejects("shard_map.manual_axis_not_major", names=["data"])
def smap_over_the_minor_axis():
    use_mesh()
    mapped = jax.jit(jax.smap(jnp.sin, out_axes=1, axis_name="data"))
    mapped(split(None, ("model", "data")))


@accepts(fixes="shard_map.manual_axis_not_major")
def smap_over_the_major_axis():
    use_mesh()
    mapped = jax.jit(jax.smap(jnp.sin, out_axes=1, axis_name="data"))
    return mapped(split(None, ("data", "model")))


@rejects("shard_map.argument_on_other_mesh", names=["data", "model"])
def argument_on_a_flat_mesh():
    grid = jax.make_mesh((2, 4), ("data", "model"), (AxisType.Auto,) * 2)
    flat = jax.make_mesh((8,), ("data",), (AxisType.Auto,))
    mapped = jax.shard_map(jnp.sin, mesh=grid.abstract_mesh, in_specs=P(), out_specs=P())
    mapped(jax.device_put(X, NamedSharding(flat, P())))


@accepts(fixes="shard_map.argument_on_other_mesh")
def argument_on_the_maps_mesh():
    grid = jax.make_mesh((2, 4), ("data", "model"), (AxisType.Auto,) * 2)
    mapped = jax.shard_map(jnp.sin, mesh=grid.abstract_mesh, in_specs=P(), out_specs=P())
    return mapped(jax.device_put(X, NamedSharding(grid, P())))


@rejects("shard_map.argument_on_other_mesh", names=["2", "4"])
def argument_on_a_smaller_mesh():
    own = jax.make_mesh((2,), ("i",), (AxisType.Auto,))
    mapped = jax.shard_map(
        jnp.sin,
        mesh=jax.sharding.AbstractMesh((4,), ("i",), (AxisType.Auto,)),
        in_specs=P("i"),
        out_specs=P("i"),
    )
    mapped(jax.device_put(M, NamedSharding(own, P("i"))))


@accepts(fixes="shard_map.argument_on_other_mesh")
def argument_on_a_mesh_as_large():
    own = jax.make_mesh((4,), ("i",), (AxisType.Auto,))
    mapped = jax.shard_map(
        jnp.sin,
        mesh=jax.sharding.AbstractMesh((4,), ("i",), (AxisType.Auto,)),
        in_specs=P("i"),
        out_specs=P("i"),
    )
    return mapped(jax.device_put(M, NamedSharding(own, P("i"))))


@rejects("shard_map.no_devices", names=["i"])
def abstract_mesh_and_a_plain_array():
    mesh = jax.make_mesh((4,), ("i",), (AxisType.Auto,))
    mapped = jax.shard_map(jnp.sin, mesh=mesh.abstract_mesh, in_specs=P("i"), out_specs=P("i"))
    mapped(M)


@accepts(fixes="shard_map.no_devices")
def concrete_mesh_and_a_plain_array():
    mesh = jax.make_mesh((4,), ("i",), (AxisType.Auto,))
    mapped = jax.shard_map(jnp.sin, mesh=mesh, in_specs=P("i"), out_specs=P("i"))
    return mapped(M)


@rejects("shard_map.no_devices", names=["i"])
def abstract_mesh_and_no_arguments():
    mesh = jax.make_mesh((4,), ("i",), (AxisType.Auto,))
    mapped = jax.shard_map(lambda: jnp.ones(2), mesh=mesh.abstract_mesh, in_specs=(), out_specs=P())
    mapped()


@accepts(fixes="shard_map.no_devices")
def concrete_mesh_and_no_arguments():
    mesh = jax.make_mesh((4,), ("i",), (AxisType.Auto,))
    mapped = jax.shard_map(lambda: jnp.ones(2), mesh=mesh, in_specs=(), out_specs=P())
    return mapped()


@rejects("shard_map.device_put_inside", names=["0"])
def block_put_on_a_device():
    use_mesh()
    mapped = jax.shard_map(lambda x: jax.device_put(x, jax.devices()[0]), out_specs=P("data"))
    mapped(split("data"))


@accepts(fixes="shard_map.device_put_inside")
def block_put_nowhere():
    use_mesh()
    mapped = jax.shard_map(lambda x: jax.device_put(x), out_specs=P("data"))
    return mapped(split("data"))


@rejects("shard_map.device_put_inside", names=["1"])
def constant_put_on_a_device():
    use_mesh()
    mapped = jax.shard_map(lambda x: x + jax.device_put(1.0, jax.devices()[1]), out_specs=P("data"))
    mapped(split("data"))


@accepts(fixes="shard_map.device_put_inside")
def constant_put_nowhere():
    use_mesh()
    mapped = jax.shard_map(lambda x: x + jax.device_put(1.0), out_specs=P("data"))
    return mapped(split("data"))


@rejects("sharding.spmd_axis_in_spec", names=["data"])
def spmd_axis_in_in_specs():
    use_mesh(AxisType.Auto)
    inner = jax.shard_map(jnp.sin, in_specs=P("data"), out_specs=P("data"))
    mapped = jax.vmap(inner, spmd_axis_name="data")
    mapped(split())


@accepts(fixes="sharding.spmd_axis_in_spec")
def spmd_axis_beside_in_specs():
    use_mesh(AxisType.Auto)
    inner = jax.shard_map(jnp.sin, in_specs=P("model"), out_specs=P("model"))
    mapped = jax.vmap(inner, spmd_axis_name="data")
    return mapped(split())


@rejects("sharding.spmd_axis_in_spec", names=["data"])
def spmd_axis_in_out_specs():
    use_mesh(AxisType.Auto)
    inner = jax.shard_map(jnp.sin, in_specs=P(), out_specs=P("data"), check_vma=False)
    mapped = jax.vmap(inner, spmd_axis_name="data")
    mapped(split())


@accepts(fixes="sharding.spmd_axis_in_spec")
def spmd_axis_beside_out_specs():
    use_mesh(AxisType.Auto)
    inner = jax.shard_map(jnp.sin, in_specs=P(), out_specs=P("model"), check_vma=False)
    mapped = jax.vmap(inner, spmd_axis_name="data")
    return mapped(split())


@rejects("shard_map.spec_axis_not_manual", names=["in_specs", "model"])
def in_spec_beyond_axis_names():
    use_mesh(AxisType.Auto)
    mapped = jax.shard_map(
        jnp.sin, in_specs=P("data", "model"), out_specs=P("data"), axis_names=set(["data"])
    )
    jax.jit(mapped)(split())


@rejects("shard_map.spec_axis_not_manual", names=["out_specs", "model"])
def out_spec_beyond_axis_names():
    use_mesh(AxisType.Auto)
    mapped = jax.shard_map(
        jnp.sin, in_specs=P("data"), out_specs=P("data", "model"), axis_names=set(["data"])
    )
    jax.jit(mapped)(split())


@accepts(fixes="shard_map.spec_axis_not_manual")
def specs_within_axis_names():
    use_mesh(AxisType.Auto)
    mapped = jax.shard_map(
        jnp.sin, in_specs=P("data"), out_specs=P("data"), axis_names=set(["data"])
    )
    return jax.jit(mapped)(split())

"""Meshes and specs that do not suit each other, or the values."""

import jax
import jax.numpy as jnp
from jax import P, lax
from jax.sharding import AxisType
from tracespec import accepts, rejects

STAGE = {"eager": lambda f: f, "jit": jax.jit}
MESH = jax.make_mesh((4,), ("rows",))
AUTO = jax.make_mesh((4,), ("rows",), axis_types=(AxisType.Auto,))
ROWS, WHOLE = P("rows"), P()
TABLE = jnp.arange(24.0).reshape(8, 3)
PLACED = jax.device_put(TABLE, jax.NamedSharding(MESH, ROWS))


def scale(table, factor):
    return table * factor


def summarize(table):
    return {"rows": table.sum(1), "total": lax.psum(table.sum(), "rows")}


def mapped(f=scale, mesh=AUTO, in_specs=(ROWS, WHOLE), out_specs=ROWS):
    return jax.shard_map(f, mesh=mesh, in_specs=in_specs, out_specs=out_specs)


@rejects("mesh.too_few_devices", names=["(4, 4)", "8"])
def sixteen_devices():
    jax.make_mesh((4, 4), ("x", "y"))


@rejects("mesh.too_few_devices", names=["2"])
def more_than_were_chosen():
    jax.make_mesh((3,), ("x",), devices=jax.devices()[:2])


@accepts(fixes="mesh.too_few_devices")
def fewer_than_there_are():
    return repr(jax.make_mesh((3, 2), ("x", "y")))


def under_the_mesh(x):
    with jax.set_mesh(MESH):
        return x + 1


@rejects(
    "mesh.set_inside_jit",
    each={"stage": {"jit": jax.jit, "map": lambda f: lambda x: lax.map(f, x)}},
)
def set_mesh_while_tracing(stage):
    staged = stage(under_the_mesh)
    staged(TABLE)


@accepts(fixes="mesh.set_inside_jit")
def set_mesh_around_jit():
    with jax.set_mesh(MESH):
        return jax.jit(scale)(PLACED, 2.0)


@rejects("shard_map.no_mesh", each={"stage": STAGE})
def no_mesh_anywhere(stage):
    f = stage(mapped(mesh=None))
    f(PLACED, 2.0)


@rejects("shard_map.no_mesh")
def device_put_with_a_bare_spec():
    jax.device_put(TABLE, ROWS)


@accepts(fixes="shard_map.no_mesh")
def the_mesh_is_set_at_the_call():
    f = mapped(mesh=None)
    with jax.set_mesh(MESH):
        return f(jax.device_put(TABLE, ROWS), 2.0)


@rejects("shard_map.mesh_type", each={"mesh": {"sizes": {"rows": 4}, "name": "rows"}})
def not_a_mesh(mesh):
    f = mapped(mesh=mesh)
    f(TABLE, 2.0)


@accepts(
    fixes=[
        "shard_map.mesh_type",
        "shard_map.spec_leaf_type",
        "shard_map.spec_unknown_axis",
        "shard_map.spec_repeats_axis",
        "shard_map.in_specs_not_prefix",
        "shard_map.in_spec_too_long",
        "shard_map.not_divisible",
    ],
    each={"stage": STAGE},
)
def rows_scaled(stage):
    staged = stage(mapped())
    return staged(TABLE, 2.0)


@rejects(
    "shard_map.mesh_differs_from_context",
    each={"other": {"size": jax.make_mesh((8,), ("rows",)), "type": MESH}},
)
def another_mesh_is_set(other):
    with jax.set_mesh(other):
        mapped()(TABLE, 2.0)


@rejects("shard_map.mesh_differs_from_context")
def pmap_under_set_mesh():
    with jax.set_mesh(MESH):
        jax.pmap(jnp.sin)(TABLE)


@rejects("shard_map.mesh_differs_from_context")
def the_mesh_again_inside():
    sharded = mapped(lambda table, factor: mapped(in_specs=P(), out_specs=P())(table, factor))
    sharded(TABLE, 2.0)


@accepts(fixes="shard_map.mesh_differs_from_context")
def the_same_mesh_is_set():
    with jax.set_mesh(AUTO):
        return mapped()(TABLE, 2.0)


@rejects("shard_map.spec_leaf_type", names=["in_specs[0]", "str"])
def a_name_for_a_spec():
    f = mapped(in_specs=("rows", P()))
    f(TABLE, 2.0)


@rejects("shard_map.spec_leaf_type", names=["out_specs"])
def an_axis_for_a_spec():
    f = mapped(out_specs=0)
    f(TABLE, 2.0)


@rejects("shard_map.spec_leaf_type", names=["in_specs"])
def an_auto_mesh_needs_in_specs():
    f = jax.shard_map(scale, mesh=AUTO, out_specs=ROWS)
    f(TABLE, 2.0)


@rejects("shard_map.spec_unknown_axis", names=["in_specs[0]", "'row'"])
def a_misspelt_input_axis():
    f = mapped(in_specs=(P("row"), P()))
    f(TABLE, 2.0)


@rejects("shard_map.spec_unknown_axis", names=["out_specs", "'columns'"])
def an_unknown_axis_in_a_group():
    f = mapped(out_specs=P(("rows", "columns")))
    f(TABLE, 2.0)


@rejects("shard_map.spec_unknown_axis", names=["columns"])
def an_unknown_axis_in_a_sharding():
    jax.NamedSharding(MESH, P("columns"))


@rejects("shard_map.spec_repeats_axis", names=["rows"])
def one_axis_for_rows_and_columns():
    sharded = mapped(out_specs=P("rows", "rows"))
    sharded(TABLE, 2.0)


@rejects("shard_map.spec_repeats_axis", names=["rows"])
def one_axis_twice_in_a_sharding():
    jax.NamedSharding(MESH, P(("rows", "rows")))


@rejects(
    "shard_map.in_specs_not_prefix",
    each={"specs": {"too_few": (ROWS,), "a_list": [ROWS, P()], "too_deep": ((ROWS, ROWS), P())}},
)
def in_specs_unlike_the_arguments(specs):
    sharded = mapped(in_specs=specs)
    sharded(TABLE, 2.0)


@rejects("shard_map.in_spec_too_long", names=["factor", "float32[]"], each={"stage": STAGE})
def a_scalar_is_split(stage):
    staged = stage(mapped(in_specs=ROWS))
    staged(TABLE, 2.0)


@rejects("shard_map.in_spec_too_long", names=["table", "float32[8,3]"])
def an_unsplit_entry_counts_too():
    sharded = mapped(in_specs=(P("rows", None, None), P()))
    sharded(TABLE, 2.0)


@rejects("shard_map.not_divisible", names=["table", "6", "4"], each={"stage": STAGE})
def six_rows_on_four_devices(stage):
    staged = stage(mapped())
    staged(TABLE[:6], 2.0)


@rejects("shard_map.not_divisible", names=["3", "4"])
def device_put_of_three_columns():
    jax.device_put(TABLE, jax.NamedSharding(MESH, P(None, "rows")))


@rejects("shard_map.in_spec_differs_from_arg", names=["float32[8,3]"], each={"stage": STAGE})
def the_argument_was_not_placed(stage):
    staged = stage(mapped(mesh=MESH))
    staged(TABLE, 2.0)


@rejects("shard_map.in_spec_differs_from_arg", names=["rows"])
def a_split_argument_is_wanted_whole():
    sharded = mapped(mesh=MESH, in_specs=P())
    sharded(PLACED, 2.0)


@accepts(fixes="shard_map.in_spec_differs_from_arg")
def the_argument_is_placed():
    sharded = mapped(mesh=MESH, in_specs=(P("rows", None), P()))
    return sharded(PLACED, 2.0)


@rejects(
    "shard_map.out_specs_not_prefix",
    each={"specs": {"a_tuple": (ROWS, P()), "a_key_missing": {"rows": ROWS}, "none": None}},
)
def out_specs_unlike_the_result(specs):
    sharded = mapped(summarize, in_specs=ROWS, out_specs=specs)
    sharded(TABLE)


@rejects("shard_map.out_spec_too_long", names=["['total']", "float32[]"], each={"stage": STAGE})
def a_scalar_is_joined(stage):
    staged = stage(mapped(summarize, in_specs=ROWS))
    staged(TABLE)


@accepts(fixes=["shard_map.out_specs_not_prefix", "shard_map.out_spec_too_long"])
def a_spec_for_each_result():
    sharded = mapped(summarize, in_specs=ROWS, out_specs={"rows": ROWS, "total": P()})
    return sharded(TABLE)


def add_captured(other):
    return jax.shard_map(lambda table: table + other.sum(), mesh=MESH, out_specs=ROWS)(PLACED)


@rejects("shard_map.captured_split_array", each={"stage": STAGE})
def closing_over_a_split_array(stage):
    staged = stage(add_captured)
    staged(PLACED)


@accepts(fixes="shard_map.captured_split_array")
def closing_over_a_plain_array():
    return add_captured(TABLE)

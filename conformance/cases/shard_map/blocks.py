"""How specs cut the arguments into blocks, and join the results."""

import functools
from typing import NamedTuple

import jax
import jax.numpy as jnp
from jax import P, lax
from jax.sharding import AxisType, Mesh
from tracespec import accepts

STAGE = {"eager": lambda f: f, "jit": jax.jit}
SPLITS = {
    "whole": P(),
    "rows": P("i"),
    "columns": P(None, "j"),
    "both": P("i", "j"),
    "crossed": P("j", "i"),
    "rows_twice": P(("i", "j")),
    "rows_twice_reversed": P(("j", "i")),
}
GRID = jax.make_mesh((2, 4), ("i", "j"))
AUTO = jax.make_mesh((2, 4), ("i", "j"), axis_types=(AxisType.Auto, AxisType.Auto))
TABLE = jnp.arange(32.0).reshape(8, 4)


def place(x, spec):
    return jax.device_put(x, jax.NamedSharding(GRID, spec))


@accepts(each={"spec": SPLITS})
def each_device_sees_its_block(spec):
    seen = []

    def body(block):
        seen.append(str(jax.typeof(block)))
        return block[None]

    every = P(("i", "j"))
    return jax.shard_map(body, mesh=GRID, in_specs=spec, out_specs=every)(place(TABLE, spec)), seen[
        0
    ]


@accepts(each={"spec": SPLITS})
def blocks_are_joined_by_position(spec):
    def body():
        return jnp.full((1, 1), 10 * lax.axis_index("i") + lax.axis_index("j"))

    joined = jax.shard_map(body, mesh=GRID, in_specs=(), out_specs=spec, check_vma=False)()
    return joined, str(jax.typeof(joined))


@accepts(each={"stage": STAGE})
def blocks_change_places(stage):
    swap = jax.shard_map(lambda x: x, mesh=GRID, in_specs=P("i", "j"), out_specs=P("j", "i"))
    return stage(swap)(place(TABLE, P("i", "j")))


@accepts(each={"stage": STAGE})
def a_replicated_result_is_tiled(stage):
    return stage(jax.shard_map(jnp.sqrt, mesh=GRID, in_specs=P(), out_specs=P("j")))(TABLE[0])


@accepts(each={"stage": STAGE})
def in_specs_come_from_the_types(stage):
    def body(x, y):
        return x.sum(keepdims=True) + y.size

    mapped = jax.shard_map(body, mesh=GRID, out_specs=P("i", "j"))
    return stage(mapped)(place(TABLE, P("i", "j")), place(TABLE[0], P("j")))


@accepts(each={"stage": STAGE})
def an_auto_mesh_cuts_any_array(stage):
    scale = jax.shard_map(
        lambda x: x / x.max(), mesh=AUTO, in_specs=P("j", "i"), out_specs=P("j", "i")
    )
    scaled = stage(scale)(TABLE)
    return scaled, scaled[1], str(jax.typeof(scaled))


@accepts()
def a_result_is_cut_anew_for_the_next_map():
    def centred(spec):
        return jax.shard_map(lambda x: x - x.mean(), mesh=AUTO, in_specs=spec, out_specs=spec)

    return centred(P(None, "j"))(centred(P("j"))(centred(P("j"))(TABLE**2)))


class Batch(NamedTuple):
    rows: jax.Array
    scale: jax.Array


@accepts(each={"stage": STAGE})
def specs_are_tree_prefixes(stage):
    def body(batch, extras):
        return {"scaled": batch.rows * batch.scale, "sums": [lax.psum(x, "j") for x in extras]}

    mapped = jax.shard_map(
        body,
        mesh=AUTO,
        in_specs=(Batch(P("i"), P()), P("j")),
        out_specs={"scaled": P("i"), "sums": P()},
    )
    return stage(mapped)(Batch(TABLE, 2.0), [TABLE[0], TABLE[:, 1]])


@accepts()
def none_passes_an_argument_on_untouched():
    def body(x, name, extras):
        return (x * extras["times"] if name == "scale" else x), None

    specs = (P("j"), None, {"times": None})
    mapped = jax.shard_map(body, mesh=AUTO, in_specs=specs, out_specs=(P("j"), None))
    return mapped(TABLE[1], "scale", {"times": 3})


@accepts(each={"stage": STAGE}, convention="promotion")
def dtypes_and_weak_types_pass_through(stage):
    mapped = jax.shard_map(lambda *xs: xs, mesh=AUTO, in_specs=P(), out_specs=P())
    return stage(mapped)(1.5, 2, True, jnp.ones(2, jnp.bfloat16), jnp.array(1j))


@accepts()
def blocks_may_be_empty():
    mapped = jax.shard_map(
        lambda x: (x, lax.psum(x.sum(), "j")), mesh=AUTO, in_specs=P("j"), out_specs=(P("j"), P())
    )
    return jax.jit(mapped)(jnp.ones((4, 0)))


@accepts(each={"stage": STAGE})
def every_device_gets_a_captured_value(stage):
    def shifted(x, offsets):
        def body(block):
            return block + offsets[lax.axis_index("j")]

        return jax.shard_map(body, mesh=AUTO, in_specs=P("j"), out_specs=P("j"))(x)

    return stage(shifted)(TABLE[:, 0], TABLE[2])


@accepts(each={"style": {"partial": True, "curried": False}})
def as_a_decorator(style):
    options = {"mesh": AUTO, "in_specs": P("j"), "out_specs": P()}
    decorate = functools.partial(jax.shard_map, **options) if style else jax.shard_map(**options)

    @decorate
    def total(x):
        return lax.psum(x, "j")

    return total(TABLE)


@accepts()
def set_mesh_lasts_for_its_block():
    def count():
        return jax.shard_map(lambda x: lax.psum(x, "i"), in_specs=P(), out_specs=P())(1.0)

    with jax.set_mesh(GRID):
        with jax.set_mesh(jax.make_mesh((8,), ("i",))):
            inner = count()
        outer = count()
    return float(inner), float(outer)


@accepts()
def jit_traces_again_under_another_mesh():
    count = jax.jit(jax.shard_map(lambda: jnp.ones(1), in_specs=(), out_specs=P("i")))
    again = jax.jit(lambda: jax.shard_map(lambda: jnp.ones(1), in_specs=(), out_specs=P("i"))())
    jax.set_mesh(GRID)
    first = count().shape, again().shape
    jax.set_mesh(jax.make_mesh((4,), ("i",)))
    return first, again().shape


@accepts()
def a_mesh_of_three_axes():
    cube = jax.make_mesh((2, 2, 2), ("x", "y", "z"), axis_types=(AxisType.Auto,) * 3)
    mapped = jax.shard_map(
        lambda b: lax.psum(b * lax.axis_index("y"), ("z", "x")),
        mesh=cube,
        in_specs=P(("z", "x"), "y"),
        out_specs=P(None, "y"),
    )
    return mapped(TABLE), dict(cube.shape), cube.axis_names, cube.size


@accepts()
def a_mesh_of_chosen_devices():
    chosen = Mesh(jax.devices()[5:2:-1], ("i",))
    mapped = jax.shard_map(
        lambda x: x * lax.axis_index("i"), mesh=chosen, in_specs=P("i"), out_specs=P("i")
    )
    return mapped(jnp.ones(6)), str(chosen)


@accepts()
def a_mesh_axis_of_one_device():
    thin = jax.make_mesh((1, 2), ("i", "j"), axis_types=(AxisType.Auto, AxisType.Auto))
    mapped = jax.shard_map(
        lambda x: lax.psum(x + lax.axis_index("i"), "i"),
        mesh=thin,
        in_specs=P("i", "j"),
        out_specs=P(None, "j"),
    )
    return mapped(TABLE[:2])


@accepts()
def specs_are_values():
    spec = P("i", None, ("j", "k"))
    return (
        repr(spec),
        len(spec),
        list(spec),
        spec == P("i", None, ["j", "k"]),
        P("i") == P("i", None),
    )

"""Maps over only some of the mesh's axes, maps inside maps, and refs passed to a map."""

import jax
import jax.numpy as jnp
from jax import P, lax
from jax.sharding import AxisType
from tracespec import accepts, rejects

KINDS = {
    "auto": (AxisType.Auto, AxisType.Auto),
    "explicit": (AxisType.Explicit, AxisType.Explicit),
    "mixed": (AxisType.Explicit, AxisType.Auto),
}
TRANSFORMS = {
    "value": lambda f: f,
    "grad": lambda f: jax.grad(lambda x: jnp.sum(jnp.sin(f(x)))),
    "jvp": lambda f: lambda x: jax.jvp(f, (x,), (jnp.cos(x),)),
    "vmap": lambda f: lambda x: jax.vmap(f)(jnp.stack([x, x / 2])),
    "second": lambda f: jax.grad(
        lambda x: jnp.sum(jax.grad(lambda x: jnp.sum(jnp.sin(f(x))))(x) ** 2)
    ),
}
FORWARD = {"value": TRANSFORMS["value"], "jvp": TRANSFORMS["jvp"], "vmap": TRANSFORMS["vmap"]}
REVERSE = {"grad": TRANSFORMS["grad"], "second": TRANSFORMS["second"]}
RESIDUALS = "JAX can't compile an inner map whose residuals vary along the outer one's axis"


def tiled(kinds=(AxisType.Auto, AxisType.Auto)):
    jax.set_mesh(jax.make_mesh((2, 4), ("i", "j"), kinds))
    return jax.device_put(jnp.arange(32.0).reshape(4, 8) / 32, P("i", "j"))


def over(axis, f, in_specs, out_specs, check_vma=True):
    return jax.shard_map(
        f, in_specs=in_specs, out_specs=out_specs, axis_names=set([axis]), check_vma=check_vma
    )


@accepts(each={"kinds": KINDS}, convention="text", staging=True)
def what_the_body_sees(kinds):
    seen = []

    def body(x):
        mesh = jax.sharding.get_abstract_mesh()
        seen.extend([str(jax.typeof(x)), str(mesh.axis_types), mesh.manual_axes])
        return x

    x = tiled(kinds)
    by_rows = jax.jit(over("i", body, P("i"), P("i")))(x)
    by_columns = jax.jit(over("j", body, P(None, "j"), P(None, "j")))(x)
    return seen, str(jax.typeof(by_rows)), str(jax.typeof(by_columns))


@accepts(each={"kinds": KINDS, "transform": TRANSFORMS}, staging=True)
def one_axis(kinds, transform):
    mapped = over("i", lambda x: jnp.tanh(x) * lax.pmean(x, "i"), P("i"), P("i"))
    return jax.jit(transform(mapped))(tiled(kinds))


def two_maps():
    inner = over("j", lambda x: jnp.tanh(x) * lax.pmean(x, "j"), P(None, "j"), P(None, "j"))
    return over("i", lambda x: inner(jnp.sin(x)) + lax.pmean(x, "i"), P("i"), P("i"))


@accepts(each={"kinds": KINDS, "transform": FORWARD}, staging=True)
def nested(kinds, transform):
    return jax.jit(transform(two_maps()))(tiled(kinds))


def as_one_map(kinds, transform):
    def body(x):
        return jnp.tanh(jnp.sin(x)) * lax.pmean(jnp.sin(x), "j") + lax.pmean(x, "i")

    mapped = jax.shard_map(body, in_specs=P("i", "j"), out_specs=P("i", "j"))
    return jax.jit(transform(mapped))(tiled(kinds))


@accepts(
    each={"kinds": KINDS, "transform": REVERSE},
    staging=True,
    deviation=RESIDUALS,
    witness=as_one_map,
)
def nested_in_reverse(kinds, transform):
    return jax.jit(transform(two_maps()))(tiled(kinds))


@accepts(each={"transform": TRANSFORMS}, staging=True)
def nested_without_the_check(transform):
    inner = over("j", lambda x: lax.pmean(jnp.tanh(x), "j"), P(None, "j"), P(), check_vma=False)
    outer = over("i", lambda x: lax.pmean(inner(x) ** 2, "i"), P("i"), P(), check_vma=False)
    return jax.jit(transform(outer))(tiled())


def scaled_by_the_mean(x):
    scale = jnp.mean(x)
    return over("j", lambda y: lax.pmean(jnp.sin(y * scale), "j"), P(None, "j"), P())(x)


@accepts(each={"transform": FORWARD}, staging=True)
def inner_map_closes_over_a_block(transform):
    return jax.jit(transform(over("i", scaled_by_the_mean, P("i"), P("i"))))(tiled())


def scaled_in_one_map(transform):
    def body(x):
        return lax.pmean(jnp.sin(x * lax.pmean(jnp.mean(x), "j")), "j")

    return jax.jit(transform(jax.shard_map(body, in_specs=P("i", "j"), out_specs=P("i"))))(tiled())


@accepts(each={"transform": REVERSE}, staging=True, deviation=RESIDUALS, witness=scaled_in_one_map)
def closed_over_block_gets_its_gradient(transform):
    return jax.jit(transform(over("i", scaled_by_the_mean, P("i"), P("i"))))(tiled())


@accepts(staging=True)
def inner_map_in_a_scan():
    shift = [(0, 1), (1, 2), (2, 3), (3, 0)]
    inner = over("j", lambda x: lax.ppermute(x, "j", shift) * 2, P(None, "j"), P(None, "j"))
    outer = over(
        "i", lambda x: lax.scan(lambda c, _: (inner(c), None), x, length=3)[0], P("i"), P("i")
    )
    return jax.jit(outer)(tiled())


@accepts(staging=True)
def inner_map_takes_the_axes_that_are_left():
    def innermost(x):
        return x + lax.axis_index("j") + 10 * lax.axis_index("i")

    def body(x):
        mesh = jax.sharding.get_abstract_mesh()
        return jax.shard_map(innermost, mesh=mesh, in_specs=P(None, "j"), out_specs=P(None, "j"))(x)

    return jax.jit(over("i", body, P("i"), P("i")))(tiled())


@accepts(staging=True)
def constraint_along_the_other_axis():
    mapped = over("i", lambda x: lax.with_sharding_constraint(2 * x, P(None, "j")), P("i"), P("i"))
    return jax.jit(mapped)(tiled())


@accepts(staging=True)
def reshard_along_the_other_axis():
    mapped = over("i", lambda x: jax.reshard(x, P())[:, :1], P("i"), P("i"))
    y = jax.jit(mapped)(tiled(KINDS["explicit"]))
    return y, str(jax.typeof(y))


@accepts(each={"axis": {"same": 0, "other": 1}}, staging=True, until={"other": "0.11"})
def smap_along_an_axis(axis):
    mapped = jax.smap(lambda x: x - lax.pmean(x, "i"), in_axes=axis, out_axes=0, axis_name="i")
    return jax.jit(mapped)(tiled(KINDS["explicit"]))


@rejects("collective.unbound_axis", names=["j"])
def collective_over_the_other_axis():
    mapped = jax.jit(over("i", lambda x: lax.psum(x, "j"), P("i"), P("i")))
    mapped(tiled())


@accepts(fixes="collective.unbound_axis", staging=True)
def collective_over_the_maps_axis():
    mapped = jax.jit(over("i", lambda x: lax.psum(x, "i"), P("i"), P("i")))
    return mapped(tiled())


@accepts(each={"kinds": KINDS}, staging=True)
def ref_is_written_block_by_block(kinds):
    def body(total, x):
        total[...] += x * lax.axis_index("j")

    x = tiled(kinds)
    total = jax.new_ref(x)
    jax.jit(jax.shard_map(body, in_specs=P("i", "j"), out_specs=None))(total, x)
    return total[...]


@accepts(staging=True)
def shared_ref_takes_a_sum():
    def body(total, x):
        total[...] += lax.psum(jnp.sum(x), ("i", "j"))
        return x * total[...]

    x, total = tiled(), jax.new_ref(jnp.ones(()))
    mapped = jax.shard_map(body, in_specs=(P(), P("i", "j")), out_specs=P("i", "j"))
    return jax.jit(mapped)(total, x), total[...]


def updated_in_place(x):
    def body(cell, x):
        cell[...] = jnp.sin(cell[...]) * lax.pmean(x, "j")

    cell = jax.new_ref(x)
    jax.shard_map(body, in_specs=P("i", "j"), out_specs=None)(cell, x)
    return cell[...]


@accepts(each={"transform": FORWARD}, staging=True)
def ref_argument_is_transformed(transform):
    return jax.jit(transform(updated_in_place))(tiled())


def gradient_without_a_ref():
    mapped = jax.shard_map(
        lambda x: jnp.sin(x) * lax.pmean(x, "j"), in_specs=P("i", "j"), out_specs=P("i", "j")
    )
    return jax.jit(TRANSFORMS["grad"](mapped))(tiled())


@accepts(
    staging=True, deviation="JAX crashes when it transposes the map", witness=gradient_without_a_ref
)
def ref_argument_has_a_gradient():
    return jax.jit(TRANSFORMS["grad"](updated_in_place))(tiled())


def through_a_ref(first, index):
    def body(x):
        cell = jax.new_ref(first(jnp.zeros(x.shape)))
        cell[index] = x[index]
        return cell[...]

    return jax.jit(jax.shard_map(body, in_specs=P("i"), out_specs=P("i")))


@rejects("ref.varying_into_shared", each={"index": {"all": Ellipsis, "row": 0}})
def block_written_to_a_shared_ref(index):
    mapped = through_a_ref(lambda zeros: zeros, index)
    mapped(tiled())


@accepts(fixes="ref.varying_into_shared", each={"index": {"all": Ellipsis, "row": 0}}, staging=True)
def block_written_to_a_varying_ref(index):
    mapped = through_a_ref(lambda zeros: lax.pcast(zeros, "i", to="varying"), index)
    return mapped(tiled())

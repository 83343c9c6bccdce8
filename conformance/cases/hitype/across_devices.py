"""Hijax values that enter and leave a shard_map. JAX can run these only under jit."""

from dataclasses import dataclass
from typing import Any

import jax
import jax.numpy as jnp
from jax import P, lax
from jax.experimental.hijax import (
    HiPrim,
    HiPspec,
    HiType,
    instantiate_zeros,
    linearize_from_jvp,
    register_hitype,
)
from jax.sharding import AxisType
from tracespec import accepts, rejects

CHECKS = {"checked": True, "unchecked": False}
MESH = jax.make_mesh((4,), ("i",), axis_types=(AxisType.Auto,))
TABLE = jnp.sin(jnp.arange(24.0)).reshape(8, 3)


@dataclass(frozen=True)
class Scaled:
    """Rows of unit length, and their lengths."""

    directions: Any
    lengths: Any


@dataclass(frozen=True)
class ByRow(HiPspec):
    axis: Any

    def to_lo(self):
        return P(self.axis, None), P(self.axis)

    def to_tangent_spec(self):
        return P(self.axis, None)

    def to_ct_spec(self):
        return P(self.axis, None)


@dataclass(frozen=True)
class Unshardable(HiType):
    directions: Any
    lengths: Any

    def lo_ty(self):
        return [self.directions, self.lengths]

    def lower_val(self, value):
        return [value.directions, value.lengths]

    def raise_val(self, directions, lengths):
        return Scaled(directions, lengths)

    def to_tangent_aval(self):
        return self.directions


@dataclass(frozen=True)
class OnlyCut(Unshardable):
    def shard(self, mesh, manual_axes, check_vma, spec):
        pairs = zip(self.lo_ty(), spec.to_lo(), strict=True)
        return type(self)(*[part.shard(mesh, manual_axes, check_vma, own) for part, own in pairs])


@dataclass(frozen=True)
class CutAndJoined(OnlyCut):
    def unshard(self, mesh, check_vma, spec):
        pairs = zip(self.lo_ty(), spec.to_lo(), strict=True)
        return type(self)(*[part.unshard(mesh, check_vma, own) for part, own in pairs])


@dataclass(frozen=True)
class ScaledType(CutAndJoined):
    def nospec(self, mesh, check_vma, all_names):
        spec = self.lengths.nospec(mesh, check_vma, all_names)
        return ByRow(spec[0] if len(spec) > 0 else None)


CHOSEN = {"type": ScaledType}
register_hitype(Scaled, lambda x: CHOSEN["type"](jax.typeof(x.directions), jax.typeof(x.lengths)))


class Conversion(HiPrim):
    """The tangent of a Scaled is the plain table, so the derivative is the identity."""

    def jvp(self, primals, tangents):
        return self(*primals), instantiate_zeros(tangents[0])

    lin, linearized = linearize_from_jvp

    def vjp_fwd(self, nonzero, x):
        return self(x), None

    def vjp_bwd_retval(self, residuals, outgrad):
        return (instantiate_zeros(outgrad),)


class Pack(Conversion):
    def __init__(self, table):
        self.in_avals, self.params = (jax.typeof(table),), {}
        self.out_aval = CHOSEN["type"](jax.typeof(table), jax.typeof(table.sum(1)))
        super().__init__()

    def expand(self, table):
        lengths = jnp.linalg.norm(table, axis=1)
        return Scaled(table / lengths[:, None], lengths)


class Unpack(Conversion):
    def __init__(self, aval):
        self.in_avals, self.out_aval, self.params = (aval,), aval.directions, {}
        super().__init__()

    def expand(self, x):
        return x.directions * x.lengths[:, None]


class Cube(Unpack):
    """It saves a Scaled of its own making for the backward pass."""

    def expand(self, x):
        return (x.directions * x.lengths[:, None]) ** 3

    def vjp_fwd(self, nonzero, x):
        return self(x), pack(3 * unpack(x) ** 2 + 1)

    def vjp_bwd_retval(self, slope, outgrad):
        return (instantiate_zeros(outgrad) * (unpack(slope) - 1),)


def pack(table):
    return Pack(table)(table)


def unpack(x):
    return Unpack(jax.typeof(x))(x)


ROWS = ByRow("i")


def mapped(f, in_specs=ROWS, out_specs=ROWS, check_vma=True):
    return jax.shard_map(f, mesh=MESH, in_specs=in_specs, out_specs=out_specs, check_vma=check_vma)


def centre(x):
    return pack(unpack(x) - lax.pmean(unpack(x).mean(0), "i"))


@accepts(fixes="hitype.no_shard", each={"check": CHECKS}, staging=True)
def in_and_out(check):
    jitted = jax.jit(mapped(centre, check_vma=check))
    centred = jitted(pack(TABLE))
    return centred.directions, centred.lengths


@accepts(staging=True)
def the_body_sees_the_type_of_a_block():
    seen = []
    jax.jit(mapped(lambda x: seen.append([str(t) for t in jax.typeof(x).lo_ty()])))(pack(TABLE))
    return seen[0]


@accepts(each={"check": CHECKS}, staging=True)
def beside_arrays_in_a_tree(check):
    def body(inputs):
        rows = unpack(inputs["rows"]) * inputs["weights"]
        return pack(rows), lax.psum(rows.sum(0), "i")

    specs = ({"rows": ByRow("i"), "weights": P()},)
    f = jax.jit(mapped(body, specs, (ByRow("i"), P()), check))
    weighted, total = f({"rows": pack(TABLE), "weights": TABLE[1]})
    return weighted.lengths, total


@accepts(staging=True)
def a_whole_value_on_every_device():
    def body(x, table):
        return table @ unpack(x).T

    return jax.jit(mapped(body, (ByRow(None), P("i")), P("i")))(pack(TABLE[:2]), TABLE)


@accepts(each={"check": CHECKS}, staging=True)
def tangents_take_the_tangent_spec(check):
    def f(table):
        return unpack(mapped(centre, check_vma=check)(pack(table)))

    return jax.jit(lambda table: jax.jvp(f, (table,), (table**2,)))(TABLE)


@accepts(staging=True)
def cotangents_take_the_cotangent_spec():
    return jax.jit(jax.grad(lambda table: jnp.sum(unpack(mapped(centre)(pack(table))) ** 2)))(TABLE)


def centred_under_jit():
    return jax.jit(mapped(centre))(pack(TABLE)).lengths


@accepts(
    deviation="JAX takes the HiPspec for a PartitionSpec", witness=centred_under_jit, staging=True
)
def without_jit():
    return mapped(centre)(pack(TABLE)).lengths


def gradient_of_cubes(check_vma=True):
    cubes = mapped(lambda x: Cube(jax.typeof(x))(x), out_specs=P("i"), check_vma=check_vma)
    return jax.jit(jax.grad(lambda table: jnp.sum(cubes(pack(table)))))(TABLE)


@accepts(fixes="hitype.no_shard", each={"check": CHECKS}, staging=True)
def a_residual_takes_nospec(check):
    return gradient_of_cubes(check)


@rejects("hitype.no_shard", names=["Unshardable", "shard"])
def the_type_cannot_be_cut():
    CHOSEN["type"] = Unshardable
    jitted = jax.jit(mapped(unpack, out_specs=P("i")))
    jitted(pack(TABLE))


@rejects("hitype.no_shard", names=["OnlyCut", "unshard"])
def the_type_cannot_be_joined():
    CHOSEN["type"] = OnlyCut
    jitted = jax.jit(mapped(centre))
    jitted(pack(TABLE))


@rejects("hitype.no_shard", names=["CutAndJoined", "nospec"])
def the_type_cannot_be_saved():
    CHOSEN["type"] = CutAndJoined
    gradient_of_cubes()


@dataclass(frozen=True)
class Bare(HiPspec):
    pass


@rejects("hitype.no_shard", names=["Bare", "to_lo"])
def the_spec_says_nothing():
    jitted = jax.jit(mapped(centre, in_specs=Bare()))
    jitted(pack(TABLE))

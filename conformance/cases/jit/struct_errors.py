"""Mistakes in a ShapeDtypeStruct."""

from dataclasses import dataclass
from typing import Any

import jax
import jax.numpy as jnp
from jax import P
from jax.experimental.hijax import HiType, ShapedArray, register_hitype
from tracespec import accepts, rejects

X = jnp.array([1.0, 2.0, 3.0])


@dataclass(frozen=True)
class Box:
    contents: Any


@dataclass(frozen=True)
class BoxType(HiType):
    def lo_ty(self):
        return [ShapedArray((), jnp.float32)]

    def lower_val(self, box):
        return [box.contents]

    def raise_val(self, contents):
        return Box(contents)

    def to_tangent_aval(self):
        return self


register_hitype(Box, lambda box: BoxType())


@rejects("struct.bad_field")
def size_left_open():
    jax.ShapeDtypeStruct((None, 3), jnp.float32)


@accepts(fixes="struct.bad_field")
def size_given():
    return jax.ShapeDtypeStruct((2, 3), jnp.float32).shape


@rejects("struct.bad_field")
def dtype_left_open():
    jax.ShapeDtypeStruct((3,), None)


@accepts(fixes="struct.bad_field")
def dtype_given():
    return jax.ShapeDtypeStruct((3,), jnp.float32).shape


@rejects("struct.bad_field")
def device_for_a_sharding():
    jax.ShapeDtypeStruct((3,), jnp.float32, sharding=jax.devices()[0])


@accepts(fixes="struct.bad_field")
def no_sharding():
    return jax.ShapeDtypeStruct((3,), jnp.float32, sharding=None).shape


@rejects("struct.manual_axis_type")
def spec_for_the_manual_axes():
    jax.ShapeDtypeStruct((3,), jnp.float32, manual_axis_type=P())


@accepts(fixes="struct.manual_axis_type")
def none_for_the_manual_axes():
    return jax.ShapeDtypeStruct((3,), jnp.float32, manual_axis_type=None).shape


@rejects("struct.manual_axis_type", each={"axes": {"set": frozenset(["data"]), "spec": P("data")}})
def axes_for_a_manual_axis_type(axes):
    jax.ShapeDtypeStruct((3,), jnp.float32, manual_axis_type=axes)


@accepts(fixes="struct.manual_axis_type")
def no_manual_axis_type():
    return jax.ShapeDtypeStruct((3,), jnp.float32, manual_axis_type=None).shape


@rejects("struct.immutable")
def shape_assigned():
    struct = jax.ShapeDtypeStruct((3,), jnp.float32)
    struct.shape = (4,)


@accepts(fixes="struct.immutable")
def shape_updated():
    struct = jax.ShapeDtypeStruct((3,), jnp.float32)
    return struct.update(shape=(4,)).shape


@rejects("struct.immutable")
def weak_type_assigned():
    struct = jax.ShapeDtypeStruct((3,), jnp.float32)
    struct.weak_type = True


@accepts(fixes="struct.immutable")
def weak_type_updated():
    struct = jax.ShapeDtypeStruct((3,), jnp.float32)
    return struct.update(weak_type=True).weak_type


@rejects("struct.like_non_array")
def struct_like_a_ref():
    jax.ShapeDtypeStruct.like(jax.new_ref(X))


@accepts(fixes="struct.like_non_array")
def struct_like_its_value():
    return jax.ShapeDtypeStruct.like(jax.new_ref(X)[...]).shape


@rejects("struct.like_non_array")
def struct_like_a_box():
    jax.ShapeDtypeStruct.like(Box(X[0]))


@accepts(fixes="struct.like_non_array")
def struct_like_its_contents():
    return jax.ShapeDtypeStruct.like(Box(X[0]).contents).shape

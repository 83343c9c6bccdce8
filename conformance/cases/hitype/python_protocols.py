"""A traced hijax value has only those Python operations that its type defines."""

import operator
from dataclasses import dataclass
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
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


def scalar_box():
    """A value whose type has an integer scalar's shape and dtype, but none of its methods."""

    class Counter(Box):
        pass

    class CounterType(BoxType):
        shape, ndim, size, dtype = (), 0, 1, np.dtype("int32")

    register_hitype(Counter, lambda counter: CounterType())
    return Counter(jnp.array(1.0))


@rejects("hitype.python_protocol")
def box_iterated():
    jitted = jax.jit(lambda x: (iter(x), 1.0)[1])
    jitted(Box(jnp.array(1.0)))


@accepts(fixes="hitype.python_protocol")
def array_iterated():
    jitted = jax.jit(lambda x: (iter(x), 1.0)[1])
    return jitted(X)


@rejects("hitype.python_protocol")
def box_measured():
    jitted = jax.jit(lambda x: (len(x), 1.0)[1])
    jitted(Box(jnp.array(1.0)))


@accepts(fixes="hitype.python_protocol")
def array_measured():
    jitted = jax.jit(lambda x: (len(x), 1.0)[1])
    return jitted(X)


@rejects("hitype.python_protocol")
def box_updated_with_at():
    jitted = jax.jit(lambda x: (x.at, 1.0)[1])
    jitted(Box(jnp.array(1.0)))


@accepts(fixes="hitype.python_protocol")
def array_updated_with_at():
    jitted = jax.jit(lambda x: (x.at, 1.0)[1])
    return jitted(X)


@rejects("hitype.python_protocol")
def box_asked_for_its_array_module():
    jitted = jax.jit(lambda x: (x.__array_module__(()), 1.0)[1])
    jitted(Box(jnp.array(1.0)))


@accepts(fixes="hitype.python_protocol")
def array_asked_for_its_array_module():
    jitted = jax.jit(lambda x: (x.__array_module__(()), 1.0)[1])
    return jitted(X)


@rejects("hitype.python_protocol")
def scalar_box_to_bool():
    jitted = jax.jit(lambda x: bool(x))
    jitted(scalar_box())


@accepts(fixes="hitype.python_protocol")
def scalar_box_left_without_bool():
    jitted = jax.jit(lambda x: 1.0)
    return jitted(scalar_box())


@rejects("hitype.python_protocol")
def scalar_box_to_int():
    jitted = jax.jit(lambda x: int(x))
    jitted(scalar_box())


@accepts(fixes="hitype.python_protocol")
def scalar_box_left_without_int():
    jitted = jax.jit(lambda x: 1.0)
    return jitted(scalar_box())


@rejects("hitype.python_protocol")
def scalar_box_to_float():
    jitted = jax.jit(lambda x: float(x))
    jitted(scalar_box())


@accepts(fixes="hitype.python_protocol")
def scalar_box_left_without_float():
    jitted = jax.jit(lambda x: 1.0)
    return jitted(scalar_box())


@rejects("hitype.python_protocol")
def scalar_box_to_complex():
    jitted = jax.jit(lambda x: complex(x))
    jitted(scalar_box())


@accepts(fixes="hitype.python_protocol")
def scalar_box_left_without_complex():
    jitted = jax.jit(lambda x: 1.0)
    return jitted(scalar_box())


@rejects("hitype.python_protocol")
def scalar_box_to_index():
    jitted = jax.jit(lambda x: operator.index(x))
    jitted(scalar_box())


@accepts(fixes="hitype.python_protocol")
def scalar_box_left_without_index():
    jitted = jax.jit(lambda x: 1.0)
    return jitted(scalar_box())


@rejects("hitype.python_protocol")
def scalar_box_to_hex():
    jitted = jax.jit(lambda x: x.__hex__())
    jitted(scalar_box())


@accepts(fixes="hitype.python_protocol")
def scalar_box_left_without_hex():
    jitted = jax.jit(lambda x: 1.0)
    return jitted(scalar_box())


@rejects("hitype.python_protocol")
def scalar_box_to_oct():
    jitted = jax.jit(lambda x: x.__oct__())
    jitted(scalar_box())


@accepts(fixes="hitype.python_protocol")
def scalar_box_left_without_oct():
    jitted = jax.jit(lambda x: 1.0)
    return jitted(scalar_box())

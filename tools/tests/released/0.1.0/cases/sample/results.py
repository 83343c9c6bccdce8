"""Each kind of result, which the JAX adapter and the reference must describe alike."""

from typing import NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
from tracespec import accepts

DTYPES = {
    "bool": jnp.bool_,
    "int8": jnp.int8,
    "int64": jnp.int64,
    "uint32": jnp.uint32,
    "float16": jnp.float16,
    "bfloat16": jnp.bfloat16,
    "float32": jnp.float32,
    "float64": jnp.float64,
    "complex64": jnp.complex64,
    "complex128": jnp.complex128,
}


class Point(NamedTuple):
    x: int
    y: int


@jax.tree_util.register_pytree_node_class
class Box:
    def __init__(self, contents):
        self.contents = contents

    def tree_flatten(self):
        return (self.contents,), None

    @classmethod
    def tree_unflatten(cls, _, children):
        return cls(*children)


@accepts(each={"dtype": DTYPES}, config={"jax_enable_x64": True})
def array_of(dtype):
    return jnp.array([[0.0, 1.1, 100.0]]).astype(dtype)


@accepts
def containers():
    return {"b": [None, (), {}], "a": Point("x", Box("text")), "c": {2: None, 1: None}}


@accepts
def host_values():
    return True, 3, 0.1, 1 - 2j, np.arange(2.0)


@accepts
def special_values():
    float0 = jax.grad(lambda n: 1.0, allow_int=True)(jnp.arange(2))
    return jnp.array([jnp.nan, jnp.inf, -jnp.inf]), jnp.zeros((0, 2)), float0

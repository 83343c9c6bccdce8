"""Which arrangements of widths pad takes."""

import jax.numpy as jnp
from tracespec import accepts

CONVENTION = "api"


@accepts
def padded_shape_or_refusal():
    shapes = []
    pair = (1, 2)
    for widths in [1, (1,), pair, (pair,), (pair,) * 3, (1, 2, 3), ((1, 2, 3),), ((1,),) * 3]:
        try:
            shapes.append(jnp.array(jnp.pad(jnp.ones((1, 1, 1)), widths).shape))
        except ValueError:
            shapes.append(None)
    return shapes

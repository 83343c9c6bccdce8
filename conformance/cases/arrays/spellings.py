"""Functions of jax.numpy that are made of others."""

import jax
import jax.numpy as jnp
import numpy as np
from tracespec import accepts


def matrix():
    return jnp.array([[0.5, 1.5, 2.5], [2.0, 0.25, 0.75]])


@accepts(
    each={
        "f": {
            "logarithms": lambda x: (jnp.log2(x), jnp.log10(x), jnp.exp2(x)),
            "reciprocal": lambda x: jnp.reciprocal(jnp.positive(x)),
            "divmod": lambda x: jnp.divmod(x, 0.4),
            "inner": lambda x: (jnp.inner(x, x), jnp.inner(x[0, 0], x)),
            "stacks": lambda x: (
                jnp.vstack([x, x[0]]),
                jnp.hstack([x, x]),
                jnp.hstack([x[0], x[1, 1]]),
            ),
            "append": lambda x: (jnp.append(x, x[0]), jnp.append(x, x[:1], 0)),
            "unstack": lambda x: jnp.unstack(x, axis=1),
            "transposes": lambda x: (x.mT, jnp.permute_dims(x[None], (2, 0, 1))),
            "diagonal": lambda x: (jnp.diagonal(x, 1), x.diagonal(-1, 1, 0)),
            "repeat": lambda x: (jnp.repeat(x, 2, 1), x.repeat(2), jnp.repeat(x, 0, 0)),
            "broadcast_arrays": lambda x: jnp.broadcast_arrays(x[0], x[:, :1]),
            "atleast": lambda x: (jnp.atleast_1d(x[0, 0]), jnp.atleast_2d(x[0])),
        }
    }
)
def value_and_gradient(f):
    value, pullback = jax.vjp(jax.jit(f), matrix())
    return value, pullback(value)


@accepts(convention="promotion")
def integers_and_python_numbers():
    functions = (jnp.log2, jnp.exp2, jnp.reciprocal, jnp.positive, jnp.atleast_1d, jnp.copy)
    return [[f(x) for x in (4, 4.0, jnp.int8(4), jnp.float16(4))] for f in functions]


@accepts
def positions_that_are_not_zero():
    mask = matrix() > 1
    return jnp.nonzero(mask), jnp.where(mask[0]), jnp.count_nonzero(mask, 1)


@accepts
def compress_by_a_known_condition():
    def f(x):
        return jnp.compress(np.array([True, False, True]), x, 1)

    return f(matrix()), jax.jacrev(f)(matrix())


@accepts(convention="promotion")
def questions_about_dtypes():
    return (
        [str(jnp.promote_types(jnp.int8, other)) for other in (jnp.uint8, int)],
        int(jnp.iinfo(jnp.int16).max),
        str(jax.dtypes.canonicalize_dtype(jnp.float64)),
        [matrix().itemsize, matrix().nbytes],
        [jnp.isscalar(x) for x in (1.0, jnp.ones(()), jnp.ones(1))],
        jnp.iscomplexobj(1j),
    )

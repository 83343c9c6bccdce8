"""In strict mode only a weakly typed value changes its dtype."""

import jax
import jax.numpy as jnp
from tracespec import accepts, rejects

CONVENTION = "promotion"


def ones(dtype):
    return jnp.ones(2, dtype)


@rejects(
    "array.strict_promotion",
    each={
        "f": {
            "add": jnp.add,
            "compare": jnp.less,
            "where": lambda x, y: jnp.where(True, x, y),
            "concatenate": lambda x, y: jnp.concatenate([x, y]),
            "update": lambda x, y: x.at[:].set(y),
            "jit": jax.jit(jnp.multiply),
        }
    },
    names=["float32", "int32"],
)
def float_meets_integer(f):
    with jax.numpy_dtype_promotion("strict"):
        f(ones(jnp.float32), ones(jnp.int32))


@rejects("array.strict_promotion", names=["float32", "float16"])
def floats_of_two_widths():
    with jax.numpy_dtype_promotion("strict"):
        ones(jnp.float32) + ones(jnp.float16)


@rejects("array.strict_promotion", names=["int32"])
def python_float_meets_an_integer_array():
    with jax.numpy_dtype_promotion("strict"):
        ones(jnp.int32) * 0.5


@rejects("array.strict_promotion", names=["float32", "bool"])
def mask_as_a_factor_after_the_function_was_cached():
    f = jax.jit(lambda x: x * (x > 0))
    f(ones(jnp.float32))
    with jax.numpy_dtype_promotion("strict"):
        f(ones(jnp.float32))


@accepts(fixes="array.strict_promotion")
def converted_by_hand():
    with jax.numpy_dtype_promotion("strict"):
        return ones(jnp.float32) + ones(jnp.int32).astype(jnp.float32)


@accepts
def python_numbers_give_way():
    with jax.numpy_dtype_promotion("strict"):
        return (
            ones(jnp.float16) * 2,
            ones(jnp.uint8) + 1,
            ones(jnp.complex64) * 0.5,
            jnp.add(1, 0.5),
        )


@accepts(
    each={
        "f": {
            "mean": jnp.mean,
            "masked_mean": lambda x: jnp.mean(x, where=x > 0),
            "one_hot": lambda x: jax.nn.one_hot(jnp.int8(2), 3) * x,
            "std": jnp.std,
            "max": jnp.max,
            "power": lambda x: x**3 + 2.0**x,
            "softmax": jax.nn.softmax,
            "gelu": jax.nn.gelu,
            "sort": jnp.sort,
            "index": lambda x: x[jnp.array([1, 0], jnp.int8)],
            "norm": jnp.linalg.norm,
            "random": lambda x: x * jax.random.randint(jax.random.key(0), (), 1, 9).astype(x.dtype),
        }
    }
)
def library_functions_mix_no_dtypes(f):
    with jax.numpy_dtype_promotion("strict"):
        return jax.jacrev(f)(jnp.array([0.5, -1.0, 2.0]))

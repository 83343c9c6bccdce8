"""Convolutions, whose transposes swap strides with dilations."""

import jax
import jax.numpy as jnp
from jax import lax
from tracespec import accepts


def numbers(*shape):
    """Small integers, so that every sum is exact."""
    count = jnp.zeros(shape).size
    return (jnp.arange(count) ** 2 % 7 - 2).astype(jnp.float32).reshape(shape)


def both_modes(f, x, kernel):
    value, pullback = jax.vjp(f, x, kernel)
    return jax.jvp(f, (x, kernel), (jnp.flip(x), kernel + 1)), pullback(numbers(*value.shape))


def convolution(strides=(1,), padding="VALID", **options):
    return lambda x, kernel: lax.conv_general_dilated(x, kernel, strides, padding, **options)


@accepts(
    each={
        "options": {
            "valid": {},
            "same": {"padding": "SAME"},
            "same_lower": {"padding": "SAME_LOWER"},
            "stride_leaves_a_rest": {"strides": (3,)},
            "strided_same": {"strides": (2,), "padding": "SAME"},
            "uneven_padding": {"padding": [(2, 0)]},
            "negative_padding": {"padding": [(-1, 1)]},
            "dilated_kernel": {"rhs_dilation": (2,), "padding": "SAME"},
            "dilated_input": {"lhs_dilation": (2,), "padding": [(1, 1)]},
            "everything": {
                "strides": (2,),
                "padding": [(1, 2)],
                "lhs_dilation": (3,),
                "rhs_dilation": (2,),
            },
        }
    }
)
def along_one_axis(options):
    return both_modes(convolution(**options), numbers(1, 2, 6), numbers(2, 2, 2))


@accepts
def feature_groups():
    return both_modes(convolution(feature_group_count=2), numbers(2, 4, 3), numbers(6, 2, 2))


@accepts
def batch_groups():
    return both_modes(convolution(batch_group_count=2), numbers(4, 2, 3), numbers(6, 2, 2))


@accepts(
    each={
        "layout": {
            "channels_last": ("NHWC", "HWIO", "NHWC"),
            "all_differ": ("CWNH", "WOHI", "HCNW"),
        }
    }
)
def dimension_numbers(layout):
    sizes = {"N": 1, "C": 2, "H": 4, "W": 3}, {"I": 2, "O": 3, "H": 2, "W": 1}
    x, kernel = (numbers(*[sizes[i][letter] for letter in layout[i]]) for i in range(2))
    return both_modes(convolution((2, 1), [(1, 0), (0, 1)], dimension_numbers=layout), x, kernel)


@accepts(each={"in_axes": {"input": (2, None), "kernel": (None, 1), "both": (2, 1)}})
def mapped_with_groups(in_axes):
    x = numbers(1, 2, 3, 4) if in_axes[0] else numbers(1, 2, 4)
    kernel = numbers(2, 3, 1, 2) if in_axes[1] else numbers(2, 1, 2)
    return both_modes(jax.jit(jax.vmap(convolution(feature_group_count=2), in_axes)), x, kernel)


@accepts(convention="promotion")
def weak_operands():
    f = convolution()
    x, kernel = jnp.full((1, 1, 3), 2.0), jnp.full((1, 1, 2), 3.0)
    value, pullback = jax.vjp(f, x, kernel)
    return value, pullback(value), f(x, numbers(1, 1, 2))


@accepts
def second_derivative():
    def f(v):
        return jnp.sum(lax.conv(v[None, None], v[None, None, :2], (2,), "SAME") ** 2)

    return jax.hessian(f)(numbers(5))


@accepts
def kernel_longer_than_the_input():
    return both_modes(convolution(), numbers(1, 1, 2), numbers(1, 1, 3))


@accepts(each={"dtype": {"int32": jnp.int32, "bfloat16": jnp.bfloat16, "complex64": jnp.complex64}})
def other_dtypes(dtype):
    return convolution()(numbers(1, 2, 4).astype(dtype), numbers(1, 2, 2).astype(dtype))


@accepts(
    each={
        "f": {"convolve": jnp.convolve, "correlate": jnp.correlate},
        "mode": {"full": "full", "same": "same", "valid": "valid"},
    }
)
def of_vectors_in_either_order(f, mode):
    long, short = numbers(5), jnp.array([1.0, 3.0])
    return both_modes(lambda x, y: f(x, y, mode) + 10 * f(y, x, mode), long, short)


@accepts(convention="promotion")
def correlate_conjugates_and_integers_become_floats():
    z, n = numbers(3) + 1j, jnp.array([1, 2])
    return jnp.correlate(z, z[:2], "full"), jnp.correlate(z[:2], z, "full"), jnp.convolve(n, n)


@accepts(each={"axes": {"outer": 0, "one": 1, "pairs": ([0, -1], [1, 0]), "single_pair": (0, 1)}})
def tensordot(axes):
    return both_modes(lambda x, y: jnp.tensordot(x, y, axes), numbers(2, 3), numbers(3, 2))

"""`compile` keeps too few digits of a constant.

Found by grid/fusions/long_constant__in_jit
"""

import mlx.core as mx


def f(x):
    return (x * 1.0000005 - x) * 2**20


x = mx.ones(2)
got, expected = mx.compile(f)(x), f(x)

"""`jvp` of `arctan2` in one operand kills the process.

Found by grid/atan2/both_stretched__jvp_x
"""

import mlx.core as mx


def f(x):
    return mx.arctan2(x, mx.array(2.0))


x = mx.array(1.0)
expected = mx.grad(f)(x)
got = mx.jvp(f, [x], [mx.array(1.0)])[1][0]

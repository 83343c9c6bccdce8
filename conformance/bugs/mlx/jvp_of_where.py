"""`jvp` of `where` gives booleans, or kills the process.

Found by grid/select_n/where__jvp_x
"""

import mlx.core as mx


def f(x):
    return mx.where(mx.array([True, False]), x, 0.0)


x = mx.array([2.0, 3.0])
expected = f(x)  # It is linear.
got = mx.jvp(f, [x], [x])[1][0]

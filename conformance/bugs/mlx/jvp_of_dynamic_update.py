"""`jvp` of `slice_update` at an array of starts, in one operand, kills the process.

Found by grid/dynamic_update_slice/window__jvp_u
"""

import mlx.core as mx


def f(u):
    return mx.slice_update(mx.zeros(3), u, mx.array([1]), axes=[0])


u = mx.ones(1)
expected = f(u)  # It is linear.
got = mx.jvp(f, [u], [u])[1][0]

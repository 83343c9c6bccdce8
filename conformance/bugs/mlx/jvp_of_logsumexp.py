"""`jvp` of `logsumexp` leaves out the sum.

Found by grid/softmax/logsumexp_of_ties__jvp_x
"""

import mlx.core as mx


def f(x):
    return mx.logsumexp(x, keepdims=True)


x, step = mx.zeros(2), mx.array([1.0, 3.0])
got = mx.jvp(f, [x], [step])[1][0]
expected = (f(x + step / 64) - f(x - step / 64)) * 32

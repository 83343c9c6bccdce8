"""The gradient of a strided convolution with uneven padding is too short.

Found by grid/convolution/strided_and_padded__vjp_xy
"""

import mlx.core as mx


def f(x):
    return mx.conv_general(x, mx.ones((1, 3, 1)), stride=2, padding=([1], [0])).sum()


x = mx.ones((1, 5, 1))
got, expected = mx.grad(f)(x).shape, x.shape

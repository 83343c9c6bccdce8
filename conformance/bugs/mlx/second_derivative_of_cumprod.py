"""The second derivative of `cumprod` is NaN at a zero.

Found by grid/cumprod/zeros__vjp_of_vjp_x
"""

import mlx.core as mx

x = mx.array([2.0, 0.0])
got = mx.grad(lambda x: mx.grad(lambda x: mx.cumprod(x)[1])(x)[1])(x)
expected = mx.grad(lambda x: mx.grad(lambda x: x[0] * x[1])(x)[1])(x)

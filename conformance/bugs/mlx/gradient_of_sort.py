"""The gradient of `sort` applies the permutation and not its inverse.

Found by grid/sort/last_axis__vjp_x
"""

import mlx.core as mx

x = mx.array([2.0, 3.0, 1.0])
got = mx.grad(lambda x: mx.sort(x)[0])(x)
expected = mx.grad(mx.min)(x)

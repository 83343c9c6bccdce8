"""The gradient of a product along an empty axis kills the process.

Found by grid/prod/empty_axis__vjp_x
"""

import mlx.core as mx

expected = mx.zeros((0, 2))
got = mx.grad(lambda x: mx.prod(x, axis=0).sum())(expected)

"""`vmap` of `&` over its second operand loses the batch.

Found by grid/bits/and__vmap_y0
"""

import mlx.core as mx

x, ys = mx.array([[1, 2, 3], [4, 5, 6]]), mx.array([[1, 1, 1], [2, 2, 2]])
got = mx.vmap(lambda y: x & y)(ys)
expected = mx.stack([x & y for y in ys])

"""`vmap` of `sort` along the last axis sorts the batch.

Found by grid/sort/last_axis__vmap_x2
"""

import mlx.core as mx

xs = mx.array([[3.0, 1.0], [2.0, 0.0], [1.0, 2.0]])
got = mx.vmap(mx.sort, in_axes=1)(xs)
expected = mx.stack([mx.sort(x) for x in xs.T])

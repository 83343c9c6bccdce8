"""`vmap` of `!=` along axis 1 puts the batch in the wrong place.

Found by grid/comparisons/ne__vmap_y1
"""

import mlx.core as mx

x, ys = mx.array([[1, 2, 3], [4, 5, 6]]), mx.array([[1, 4], [2, 2], [0, 6]])
got = mx.vmap(lambda y: x != y, in_axes=1)(ys)
expected = mx.stack([x != y for y in ys.T])

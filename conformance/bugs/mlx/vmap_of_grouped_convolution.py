"""`vmap` of a grouped convolution over its filters mixes the groups.

Found by grid/convolution/grouped__vmap_y3
"""

import mlx.core as mx

x, filters = mx.array([[[1.0, 10.0]]]), mx.arange(4.0).reshape(2, 2, 1, 1)
got = mx.vmap(lambda w: mx.conv1d(x, w, groups=2))(filters)
expected = mx.stack([mx.conv1d(x, w, groups=2) for w in filters])

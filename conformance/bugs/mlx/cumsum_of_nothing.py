"""`cumsum` along an empty axis kills the process.

Found by grid/cumsum/empty__plain
"""

import mlx.core as mx

expected = mx.zeros((0, 2))
got = mx.cumsum(expected, axis=0)

"""`vmap` of `slice_update` at an array of starts updates only the first element.

Found by grid/dynamic_update_slice/window__vmap_x0
"""

import mlx.core as mx


def f(x):
    return mx.slice_update(x, mx.ones(1), mx.array([1]), axes=[0])


xs = mx.zeros((2, 2))
got, expected = mx.vmap(f)(xs), mx.stack([f(x) for x in xs])

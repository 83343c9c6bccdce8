"""`vmap` of a scatter along axis 2 updates other elements.

Found by grid/scatter_add/rows__vmap_x2_i0_u2
"""

import mlx.core as mx


def f(x, i):
    return x.at[i].add(mx.array([[10.0, 20.0]]))


x, i = mx.zeros((2, 2, 2)), mx.array([[1], [0]])
got = mx.vmap(f, in_axes=(2, 0))(x, i)
expected = mx.stack([f(x[:, :, k], i[k]) for k in range(2)])

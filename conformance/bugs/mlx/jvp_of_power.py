"""`jvp` of `power` uses the base's tangent for the exponent too.

Found by grid/pow/lower_rank__jvp_xy
"""

import mlx.core as mx

x, y = mx.array(2.0), mx.array(3.0)
got = mx.jvp(mx.power, [x, y], [mx.array(0.0), mx.array(1.0)])[1][0]
expected = mx.grad(mx.power, argnums=1)(x, y)

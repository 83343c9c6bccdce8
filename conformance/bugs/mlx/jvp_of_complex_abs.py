"""`jvp` of `abs` has the wrong sign along the imaginary axis.

Found by grid/abs/complex__jvp_x
"""

import mlx.core as mx

z, step = mx.array(3 + 4j), mx.array(1j)
got = mx.jvp(mx.abs, [z], [step])[1][0]
expected = (mx.abs(z + step / 64) - mx.abs(z - step / 64)) * 32

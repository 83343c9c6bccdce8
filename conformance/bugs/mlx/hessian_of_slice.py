"""`jvp` of the gradient of a slice kills the process.

Found by grid/slice/strided__jvp_of_vjp_x
"""

import mlx.core as mx

gradient, x = mx.grad(lambda x: (x[1:] ** 2).sum()), mx.ones(3)
expected = gradient(x)  # It is linear.
got = mx.jvp(gradient, [x], [x])[1][0]

"""The gradient of a slice whose stride passes the end goes to elements that were not read.

Found by grid/slice/stride_past_the_end__vjp_x
"""

import mlx.core as mx

x = mx.ones(3)
got = mx.grad(lambda x: x[1::5].sum())(x)
expected = mx.grad(lambda x: x[1])(x)

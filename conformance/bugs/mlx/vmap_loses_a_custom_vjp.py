"""`vmap` loses a custom VJP.

Found by custom_vjp/values/mapped[both]
"""

import mlx.core as mx

f = mx.custom_function(lambda x: x * 1)
f.vjp(lambda x, cotangent, y: 5 * cotangent)

got = mx.grad(lambda xs: mx.vmap(f)(xs).sum())(mx.ones(2))
expected = mx.grad(lambda xs: f(xs[0]) + f(xs[1]))(mx.ones(2))

"""`checkpoint` drops the gradient of a value that its function captures.

Found by control_flow/checkpoint/captured_values_are_differentiated
"""

import mlx.core as mx


def f(x, wrap):
    return wrap(lambda y: x * y)(mx.array(3.0))


got = mx.grad(f)(mx.array(2.0), mx.checkpoint)
expected = mx.grad(f)(mx.array(2.0), lambda g: g)

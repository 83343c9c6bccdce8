"""`checkpoint` drops a second derivative through a value that its function captures.

Found by composition/matrix/checkpoint[grad,grad]
"""

import autograd


def f(x, wrap):
    return wrap(lambda y: x * y)(x)


got = autograd.grad(autograd.grad(f))(2.0, autograd.checkpoint)
expected = autograd.grad(autograd.grad(f))(2.0, lambda g: g)

"""The gradient of `where` is not summed for an operand that is broadcast.

Found by grid/select_n/stretched__vjp_y
"""

import autograd
import autograd.numpy as np


def f(y):
    return np.sum(np.where(np.array([False, False]), 0.0, y))


got, expected = autograd.grad(f)(1.0), f(1.0)  # It is linear.

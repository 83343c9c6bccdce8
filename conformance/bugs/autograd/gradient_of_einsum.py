"""The gradient of `einsum` forgets an axis along which the other operand is stretched.

Found by grid/einsum/summed_axis_stretched__vjp_y
"""

import autograd
import autograd.numpy as np


def f(scale):
    return np.einsum("ij,jk->", np.ones((2, 1)), scale + np.zeros((3, 2)))


got, expected = autograd.grad(f)(1.0), f(1.0)  # It is linear.

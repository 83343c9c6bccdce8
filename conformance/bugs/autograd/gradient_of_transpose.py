"""The gradient of `transpose` is wrong if an axis is negative.

Found by grid/transpose/negative_axes__vjp_x
"""

import autograd
import autograd.numpy as np

x, weights = np.ones((2, 2)), np.array([[1.0, 2.0], [3.0, 4.0]])
got = autograd.grad(lambda x: np.sum(weights * np.transpose(x, (-1, 0))))(x)
expected = autograd.grad(lambda x: np.sum(weights * np.transpose(x, (1, 0))))(x)

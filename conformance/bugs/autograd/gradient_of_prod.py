"""The gradient of `prod` is NaN at a zero.

Found by grid/prod/zeros__vjp_x
"""

import autograd
import autograd.numpy as np

x = np.array([2.0, 0.0])
got = autograd.grad(np.prod)(x)
expected = autograd.grad(lambda x: x[0] * x[1])(x)

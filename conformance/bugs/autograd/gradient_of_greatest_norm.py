"""The gradient of the infinity norm is NaN.

Found by grid/spread/greatest_norm__vjp_x
"""

import autograd
import autograd.numpy as np

x = np.array([2.0, 1.0])
got = autograd.grad(lambda x: np.linalg.norm(x, np.inf))(x)
expected = autograd.grad(lambda x: np.max(np.abs(x)))(x)

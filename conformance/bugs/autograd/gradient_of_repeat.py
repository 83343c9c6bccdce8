"""The gradient of `repeat` along a negative axis sums other elements.

Found by grid/broadcast/repeat__vjp_x
"""

import autograd
import autograd.numpy as np

x, weights = np.ones((2, 2)), np.arange(8.0).reshape(2, 4)
got = autograd.grad(lambda x: np.sum(weights * np.repeat(x, 2, axis=-1)))(x)
expected = autograd.grad(lambda x: np.sum(weights * np.repeat(x, 2, axis=1)))(x)

"""The gradient of `sum` ignores its mask.

Found by primitives/reductions/masks_and_initial_values
"""

import autograd
import autograd.numpy as np

x, mask = np.ones(2), np.array([True, False])
got = autograd.grad(lambda x: np.sum(x, where=mask))(x)
expected = autograd.grad(lambda x: np.sum(x[mask]))(x)

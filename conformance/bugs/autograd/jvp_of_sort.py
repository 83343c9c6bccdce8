"""The JVP of `sort` of a matrix has the wrong shape.

Found by grid/sort/first_axis__jvp_x
"""

import autograd
import autograd.numpy as np

x = np.array([[2.0, 1.0], [0.0, 3.0]])
y, tangent = autograd.make_jvp(lambda x: np.sort(x, axis=0))(x)(x)
got, expected = tangent, y  # Scaling x scales y alike.

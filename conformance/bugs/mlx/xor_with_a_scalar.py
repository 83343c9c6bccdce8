"""`^` of a boolean scalar and a vector ignores the scalar.

Found by primitives/booleans/scalar_on_either_side[xor]
"""

import mlx.core as mx

row = mx.array([False, True])
got = mx.array(True) ^ row
expected = mx.array([True, True]) ^ row

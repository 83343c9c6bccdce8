"""`^` of a boolean scalar and a vector ignores the scalar if nothing else holds the vector.

Found by primitives/booleans/scalar_on_either_side[xor]
"""

import mlx.core as mx

row = mx.array([False, True])
expected = mx.array(True) ^ row
got = mx.array(True) ^ mx.array([False, True])

"""`vjp` keeps one cotangent of a result that is returned twice.

Found by linear/reverse/cotangents_of_a_repeated_result_add_up
"""

import mlx.core as mx

x, seeds = mx.array(1.0), [mx.array(1.0), mx.array(10.0)]
got = mx.vjp(lambda x: [2 * x] * 2, [x], seeds)[1]
expected = mx.vjp(lambda x: [2 * x, 2 * x], [x], seeds)[1]

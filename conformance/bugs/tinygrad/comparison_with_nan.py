"""NaN is at least 0, though neither greater nor equal.

Found by primitives/binary/comparisons_with_nan
"""

from tinygrad import Tensor

x = Tensor([float("nan")])
got, expected = x >= 0, (x > 0) | (x == 0)

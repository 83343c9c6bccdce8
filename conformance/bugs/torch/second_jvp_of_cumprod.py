"""Forward mode twice gives a wrong second derivative of `cumprod` at a zero.

Found by grid/cumprod/zeros__jvp_of_jvp_x
"""

import torch
from torch.func import jacfwd, jacrev


def f(x):
    return torch.cumprod(x, 0)[1]


x = torch.tensor([0.0, 2.0])
got, expected = jacfwd(jacfwd(f))(x), jacrev(jacrev(f))(x)

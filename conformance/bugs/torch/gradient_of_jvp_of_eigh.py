"""Reverse over forward mode gives NaN for the vectors of `eigh`.

Found by grid/eigh/vectors__vjp_of_jvp_x
"""

import torch
from torch.func import jacfwd, jacrev


def f(t):
    a = torch.diag(torch.tensor([1.0, 2.0])) + t * torch.ones(2, 2)
    return torch.linalg.eigh(a)[1][0, 0] ** 2


t = torch.tensor(0.5)
got, expected = jacrev(jacfwd(f))(t), jacrev(jacrev(f))(t)

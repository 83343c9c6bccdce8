"""Forward mode twice gives a wrong second derivative of `solve` in its matrix.

Found by grid/solve/vector__jvp_of_jvp_x
"""

import torch
from torch.func import jacfwd, jacrev


def f(t):
    return torch.linalg.solve(t * torch.eye(2), torch.ones(2))[0]


t = torch.tensor(1.0)
got, expected = jacfwd(jacfwd(f))(t), jacrev(jacrev(f))(t)

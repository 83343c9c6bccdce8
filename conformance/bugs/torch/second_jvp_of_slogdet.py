"""Forward mode twice gives a wrong second derivative of `slogdet`.

Found by grid/lu/slogdet__jvp_of_jvp_x
"""

import torch
from torch.func import jacfwd, jacrev


def f(t):
    return torch.linalg.slogdet(t * torch.eye(2))[1]


t = torch.tensor(2.0)
got, expected = jacfwd(jacfwd(f))(t), jacrev(jacrev(f))(t)

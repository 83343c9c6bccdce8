"""Forward mode twice gives a wrong second derivative of `det`.

Found by grid/lu/det_of_two_by_two__jvp_of_jvp_x
"""

import torch
from torch.func import jacfwd


def f(t):
    return torch.linalg.det(t * torch.eye(2))


t = torch.tensor(3.0)
got, expected = jacfwd(jacfwd(f))(t), jacfwd(jacfwd(lambda t: t * t))(t)

"""The control flow of `jax.lax`, as torch's higher-order operators."""

from typing import Any

import torch
from torch import _higher_order_ops as operators
from tracespec.adapter import Function

from on_torch.tensors import tensor, tensors
from on_torch.transforms import boundary


def cond(pred: Any, true_fun: Any, false_fun: Any, *operands: Any) -> Any:
    branches = boundary.results(true_fun), boundary.results(false_fun)
    return torch.cond(tensor(pred), *branches, tensors(operands))


def switch(index: Any, branches: Any, *operands: Any) -> Any:
    branches = [boundary.results(branch) for branch in branches]
    return operators.switch(tensor(index), branches, tensors(operands))


def while_loop(cond_fun: Any, body_fun: Any, init_val: Any) -> Any:
    """torch carries a tuple of arguments, where JAX has one."""
    (final,) = torch.while_loop(
        boundary.results(cond_fun), lambda carry: (tensors(body_fun(carry)),), (tensors(init_val),)
    )
    return final


def scan(f: Any, init: Any, xs: Any = None, length: Any = None, reverse: bool = False) -> Any:
    step = boundary.results(f)
    return operators.scan(step, tensors(init), tensors(xs), reverse=reverse, length=length)


LAX: dict[str, Function] = {
    "cond": cond,
    "switch": switch,
    "while_loop": while_loop,
    "scan": scan,
    "map": lambda f, xs: operators.map(boundary.results(f), tensors(xs)),
}

"""Attaches a custom derivative with torch.autograd.Function, which knows only flat tensors."""

from typing import Any

import torch
from torch.utils._pytree import tree_map
from tracespec.adapter import Function, lack

from on_torch.tensors import tensors


class _WithRule(torch.autograd.Function):  # type: ignore[misc]
    generate_vmap_rule = True

    @staticmethod
    def forward(function: Function, rule: Function, *primals: Any) -> Any:
        result = _flat(tensors(function(*primals)))
        # torch does not let an argument that is saved be returned as it is.
        return tree_map(lambda x: x.clone() if any(x is p for p in primals) else x, result)

    @staticmethod
    def setup_context(context: Any, inputs: tuple[Any, ...], output: Any) -> None:
        _, context.rule, *primals = inputs
        context.has_one_result = isinstance(output, torch.Tensor)
        context.save_for_forward(*primals)
        context.save_for_backward(*primals)


class _WithJvpRule(_WithRule):
    @staticmethod
    def jvp(context: Any, _function: None, _rule: None, *tangents: Any) -> Any:
        return tensors(context.rule(context.saved_tensors, tangents))


class _WithVjpRule(_WithRule):
    @staticmethod
    def backward(context: Any, *cotangents: Any) -> Any:
        seed = cotangents[0] if context.has_one_result else cotangents
        result = tensors(context.rule(context.saved_tensors, seed))
        return None, None, *(result if isinstance(result, (tuple, list)) else [result])


def with_jvp_rule(function: Function, rule: Function, args: tuple[Any, ...]) -> Any:
    return _WithJvpRule.apply(function, rule, *_flat(tensors(args)))


def with_vjp_rule(function: Function, rule: Function, args: tuple[Any, ...]) -> Any:
    return _WithVjpRule.apply(function, rule, *_flat(tensors(args)))


def _flat(value: Any) -> Any:
    items = value if type(value) is tuple else (value,)
    if not all(isinstance(item, torch.Tensor) for item in items):
        lack("a custom derivative of anything but a flat tuple of arrays")
    return value

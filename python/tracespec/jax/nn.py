"""Activation functions."""

from typing import Any

from tracespec._api import _reference
from tracespec._api.arrays import Array
from tracespec._api.shortcuts import unary
from tracespec._surface import complete_module

relu = unary("jax.nn", _reference.relu)
sigmoid = unary("jax.nn", _reference.sigmoid)
softplus = unary("jax.nn", _reference.softplus)


def gelu(x: Any, approximate: bool = True) -> Array:
    return _reference.gelu(x, approximate)


def softmax(x: Any, axis: Any = -1, where: Any = None) -> Array:
    return _reference.softmax(x, axis, where)


def log_softmax(x: Any, axis: Any = -1, where: Any = None) -> Array:
    return _reference.log_softmax(x, axis, where)


def logsumexp(a: Any, axis: Any = None, *, keepdims: bool = False, where: Any = None) -> Array:
    return _reference.logsumexp(a, axis, keepdims, where)


def one_hot(x: Any, num_classes: int, *, dtype: Any = None, axis: int = -1) -> Array:
    return _reference.one_hot(x, _reference.static_integer(num_classes, "num_classes"), dtype, axis)


complete_module(__name__)

"""`jax.checkpoint_policies`. A policy takes a primitive, the types of its operands and its params."""

from collections.abc import Callable
from typing import Any

Policy = Callable[..., bool]


def everything_saveable(*_: Any, **__: Any) -> bool:
    return True


def nothing_saveable(*_: Any, **__: Any) -> bool:
    return False


def dots_saveable(prim: Any, /, *_: Any, **__: Any) -> bool:
    return bool(prim.name == "dot_general")


def dots_with_no_batch_dims_saveable(prim: Any, /, *_: Any, **params: Any) -> bool:
    return dots_saveable(prim) and not params["dimension_numbers"][1][0]


def save_only_these_names(*names_which_can_be_saved: str) -> Policy:
    return lambda prim, /, *_, **params: (
        prim.name == "name" and params["name"] in names_which_can_be_saved
    )


def save_any_names_but_these(*names_not_to_save: str) -> Policy:
    return lambda prim, /, *_, **params: (
        prim.name == "name" and params["name"] not in names_not_to_save
    )


def save_anything_except_these_names(*names_not_to_save: str) -> Policy:
    return lambda prim, /, *_, **params: (
        prim.name != "name" or params["name"] not in names_not_to_save
    )


def save_from_both_policies(policy_1: Policy, policy_2: Policy) -> Policy:
    return lambda *args, **params: policy_1(*args, **params) or policy_2(*args, **params)


checkpoint_dots = dots_saveable
checkpoint_dots_with_no_batch_dims = dots_with_no_batch_dims_saveable

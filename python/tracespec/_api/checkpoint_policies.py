"""`jax.checkpoint_policies`. A policy takes a primitive, its operands' types and its params."""

from collections.abc import Callable, Iterable
from typing import Any

from tracespec._api import _reference
from tracespec._api.policy_answers import Offloadable, Recompute, Saveable

Policy = Callable[..., Any]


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
    def either(*args: Any, **params: Any) -> bool:
        answers = policy_1(*args, **params), policy_2(*args, **params)
        if not all(isinstance(answer, bool) for answer in answers):
            _reference.reject("checkpoint.combined_policy_not_bool", f"they answered {answers}")
        return any(answers)

    return either


def offload_dot_with_no_batch_dims(offload_src: str, offload_dst: str) -> Policy:
    moved = Offloadable(offload_src, offload_dst)
    return lambda *args, **params: (
        moved if dots_with_no_batch_dims_saveable(*args, **params) else Recompute
    )


def save_and_offload_only_these_names(
    *,
    names_which_can_be_saved: Iterable[str],
    names_which_can_be_offloaded: Iterable[str],
    offload_src: str,
    offload_dst: str,
) -> Policy:
    saved = dict.fromkeys(names_which_can_be_saved, Saveable)
    moved = dict.fromkeys(names_which_can_be_offloaded, Offloadable(offload_src, offload_dst))
    if both := sorted(saved.keys() & moved.keys()):
        _reference.reject(
            "checkpoint.saved_and_offloaded", f"both have {', '.join(map(repr, both))}"
        )
    answers = saved | moved
    return lambda prim, /, *_, **params: (
        prim.name == "name" and answers.get(params["name"], Recompute)
    )


checkpoint_dots = dots_saveable
checkpoint_dots_with_no_batch_dims = dots_with_no_batch_dims_saveable

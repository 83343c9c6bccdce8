"""What a checkpoint policy may answer, besides a bool."""

import dataclasses
from typing import Any, NamedTuple

from tracespec._api import _reference


@dataclasses.dataclass(frozen=True)
class _Answer:
    name: str

    def __repr__(self) -> str:
        return self.name


Saveable = _Answer("Saveable")
Recompute = _Answer("Recompute")


class Offloadable(NamedTuple):
    """The reference has one kind of memory, so what is offloaded is simply saved."""

    src: str
    dst: str


def is_saved(answer: Any) -> bool:
    if not isinstance(answer, bool | _Answer | Offloadable):
        _reference.reject("checkpoint.policy_result_type", f"it is a {type(answer).__name__}")
    return answer is not False and answer is not Recompute

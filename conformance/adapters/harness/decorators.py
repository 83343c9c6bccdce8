"""The module `tracespec`: the decorators that mark cases.

The runner reads their arguments from the source. Only `each` is needed at run time, because its
values are live objects.
"""

from collections.abc import Callable, Mapping
from typing import Any

type Case = Callable[..., Any]
type Choices = Mapping[str, Mapping[str, object]]

_choices: dict[Case, Choices] = {}


def _marker(each: Choices | None) -> Callable[[Case], Case]:
    def mark(case: Case) -> Case:
        _choices[case] = each or {}
        return case

    return mark


def accepts(case: Case | None = None, /, *, each: Choices | None = None, **_: object) -> Case:
    """Marks a function whose result is the golden."""
    return _marker(each) if case is None else _marker(each)(case)


def rejects(rule: str, /, *, each: Choices | None = None, **_: object) -> Case:
    """Marks a function that breaks `rule`."""
    return _marker(each)


def take_arguments(case: Case, labels: Mapping[str, str]) -> dict[str, object]:
    """For adapters: the keyword arguments that `labels` choose. It forgets every case."""
    choices = _choices[case]
    _choices.clear()
    return {parameter: choices[parameter][label] for parameter, label in labels.items()}

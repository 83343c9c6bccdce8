"""The decorators that mark cases.

The runner reads their arguments from the source. Only `each` is needed at run time, because its
values are live objects.
"""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar, overload

Case = TypeVar("Case", bound=Callable[..., Any])
Choices = Mapping[str, Mapping[str, object]]


def _marker(each: Choices | None) -> Callable[[Case], Case]:
    def mark(case: Case) -> Case:
        vars(case)["each"] = each or {}
        return case

    return mark


@overload
def accepts(case: Case, /) -> Case: ...
@overload
def accepts(*, each: Choices | None = None, **options: object) -> Callable[[Case], Case]: ...
def accepts(case: Any = None, /, *, each: Choices | None = None, **options: object) -> Any:
    """Marks a function whose result is the golden."""
    return _marker(each) if case is None else _marker(each)(case)


def rejects(
    rule: str, /, *, each: Choices | None = None, **options: object
) -> Callable[[Case], Case]:
    """Marks a function that breaks `rule`."""
    return _marker(each)


def rule(id: str, error: str, /, *, phrase: str = "", level: str = "exact") -> None:
    """Declares a rule for `rejects` and `fixes` to name. `error` is the name of its class."""

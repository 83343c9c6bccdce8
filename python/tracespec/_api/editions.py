"""Names that only some editions have. The reference says which switches are on."""

import sys
from collections.abc import Callable
from typing import Any

from tracespec._api import _reference


class Switched:
    """A method that a class has only while a switch is `on`, or off."""

    def __init__(self, switch: str, on: bool, method: Callable[..., Any]) -> None:
        self._switch, self._on, self._method = switch, on, method

    def __get__(self, instance: object, owner: type) -> Any:
        if _reference.is_on(self._switch) != self._on:
            name = self._method.__name__
            raise AttributeError(f"in this edition, '{owner.__name__}' has no attribute '{name}'")
        return self._method.__get__(instance, owner)


def only_with(switch: str) -> Callable[[Callable[..., Any]], Switched]:
    return lambda method: Switched(switch, True, method)


def only_without(switch: str) -> Callable[[Callable[..., Any]], Switched]:
    return lambda method: Switched(switch, False, method)


def add_switched_names(module_name: str, switch: str, *functions: Callable[..., Any]) -> None:
    """The module has these while `switch` is on."""
    by_name = {function.__name__: function for function in functions}
    add_computed_names(
        module_name,
        lambda name: by_name[name] if name in by_name and _reference.is_on(switch) else None,
    )


def add_computed_names(module_name: str, find: Callable[[str], Any]) -> None:
    """Call it after `complete_module`. `find` returns None for a name that is not its own."""
    own = vars(sys.modules[module_name])
    otherwise = own["__getattr__"]
    own["__getattr__"] = lambda name: find(name) or otherwise(name)

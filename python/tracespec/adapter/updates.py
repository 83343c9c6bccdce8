"""`x.at[index]`, on a library's own ways to read and to update a copy."""

from collections.abc import Mapping
from functools import partial
from typing import Any, NoReturn

from tracespec.adapter._blame import lack, named_entry
from tracespec.adapter._library import Function


class _Selection:
    def __init__(self, operations: Mapping[str, Function], array: Any, index: Any) -> None:
        self._operations = operations
        self._given = array, index

    def __getitem__(self, index: Any) -> NoReturn:
        lack("a view of a ref")

    def __getattr__(self, name: str) -> Function:
        if name not in self._operations:
            lack(f"Array.at[…].{name}")
        return partial(self._operations[name], *self._given)


class _At:
    def __init__(self, operations: Mapping[str, Function], array: Any) -> None:
        self._operations = operations
        self._array = array

    def __getitem__(self, index: Any) -> _Selection:
        return _Selection(self._operations, self._array, index)


def at(**operations: Function) -> Function:
    """The attribute. Each of `get`, `set`, `add` and so on takes the array and the index first."""
    entries = {name: named_entry(f"Array.at[…].{name}", f) for name, f in operations.items()}
    return lambda array: _At(entries, array)

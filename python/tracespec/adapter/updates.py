"""`x.at[index]`, on a library's own ways to read and to update a copy."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from tracespec.adapter._blame import named_entry
from tracespec.adapter._library import Function


class _Selection:
    def __init__(self, operations: Mapping[str, Function], array: Any, index: Any) -> None:
        self.get = partial(operations["get"], array, index)
        self.set = partial(operations["set"], array, index)
        self.add = partial(operations["add"], array, index)


class _At:
    def __init__(self, operations: Mapping[str, Function], array: Any) -> None:
        self._operations = operations
        self._array = array

    def __getitem__(self, index: Any) -> _Selection:
        return _Selection(self._operations, self._array, index)


def at(**operations: Function) -> Function:
    """The attribute. `get`, `set` and `add` each take the array and the index first."""
    entries = {name: named_entry(f"Array.at[…].{name}", f) for name, f in operations.items()}
    return lambda array: _At(entries, array)

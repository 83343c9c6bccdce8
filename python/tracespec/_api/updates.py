"""`x.at[index]`."""

from typing import TYPE_CHECKING, Any

from tracespec._api import _reference
from tracespec._surface import like

if TYPE_CHECKING:
    from tracespec._api.arrays import Array


@like("x.at[index]")
class IndexUpdateRef:
    """Whether the indices are sorted or unique changes no value here."""

    __slots__ = ("_array", "_index")

    def __init__(self, array: "Array", index: Any) -> None:
        self._array, self._index = array, index

    def get(
        self,
        *,
        indices_are_sorted: bool = False,
        unique_indices: bool = False,
        mode: str | None = None,
        fill_value: Any = None,
    ) -> "Array":
        return _reference.get(self._array, self._index, mode, fill_value)

    def set(
        self,
        values: Any,
        *,
        indices_are_sorted: bool = False,
        unique_indices: bool = False,
        mode: str | None = None,
    ) -> "Array":
        return _reference.set_at(self._array, self._index, values, mode)

    def add(
        self,
        values: Any,
        *,
        indices_are_sorted: bool = False,
        unique_indices: bool = False,
        mode: str | None = None,
    ) -> "Array":
        return _reference.add_at(self._array, self._index, values, mode)

    def subtract(
        self,
        values: Any,
        *,
        indices_are_sorted: bool = False,
        unique_indices: bool = False,
        mode: str | None = None,
    ) -> "Array":
        return _reference.subtract_at(self._array, self._index, values, mode)

    def max(
        self,
        values: Any,
        *,
        indices_are_sorted: bool = False,
        unique_indices: bool = False,
        mode: str | None = None,
    ) -> "Array":
        return _reference.max_at(self._array, self._index, values, mode)

    def min(
        self,
        values: Any,
        *,
        indices_are_sorted: bool = False,
        unique_indices: bool = False,
        mode: str | None = None,
    ) -> "Array":
        return _reference.min_at(self._array, self._index, values, mode)

    def multiply(
        self,
        values: Any,
        *,
        indices_are_sorted: bool = False,
        unique_indices: bool = False,
        mode: str | None = None,
    ) -> "Array":
        return _reference.multiply_at(self._array, self._index, values, mode, unique_indices)

    def divide(
        self,
        values: Any,
        *,
        indices_are_sorted: bool = False,
        unique_indices: bool = False,
        mode: str | None = None,
    ) -> "Array":
        return _reference.divide_at(self._array, self._index, values, mode, unique_indices)

    mul = multiply


class IndexUpdateHelper:
    __slots__ = ("_array",)

    def __init__(self, array: "Array") -> None:
        self._array = array

    def __getitem__(self, index: Any) -> IndexUpdateRef:
        return IndexUpdateRef(self._array, index)

"""What an adapter has to say about its library's arrays."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from tracespec.adapter.dtypes import Dtypes

Function = Callable[..., Any]


@dataclass(frozen=True)
class Arrays:
    """`serve` says what each field is."""

    array_type: type[Any] | tuple[type[Any], ...]
    dtypes: Dtypes | None
    attributes: Mapping[str, Function]
    methods: Mapping[str, Function]
    subscript: Function | None
    to_numpy: Callable[[Any], Any]
    registered_children: Callable[[Any], list[Any] | None]

    @property
    def renames_members(self) -> bool:
        return bool(self.attributes or self.methods or self.subscript)


def under(module: str, names: Mapping[str, object]) -> dict[str, object]:
    return {f"{module}.{name}": value for name, value in names.items()}

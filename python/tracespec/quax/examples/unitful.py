"""Arrays with units of measure. Their rules are those of `reference/examples/unitful.cc`."""

from typing import Any

from tracespec._api import _reference, modules, nodes
from tracespec._api.quax_values import ArrayValue, kind_of
from tracespec._refusals import refuse
from tracespec._surface import complete_module


class Dimension:
    def __init__(self, name: str) -> None:
        self.name = name

    def __repr__(self) -> str:
        return self.name


kilograms, meters, seconds = Dimension("kg"), Dimension("m"), Dimension("s")


def _as_powers(units: Dimension | dict[Dimension, float]) -> dict[Dimension, float]:
    if isinstance(units, Dimension):
        return {units: 1}
    if not isinstance(units, dict):
        name = type(units).__name__
        raise TypeError(f"units must be a Dimension or a dict of powers, but are a {name}")
    return units


class Unitful(ArrayValue):
    array: Any
    units: dict[Dimension, float] = modules.field(static=True, converter=_as_powers)

    def __init_subclass__(cls) -> None:
        refuse("a subclass of Unitful")

    def aval(self) -> Any:
        return _reference.aval_of(self)

    def materialise(self) -> Any:
        return _reference.materialise(self)


def _flatten(value: Unitful) -> nodes.Parts:
    return [value.array], _reference.make_units(value.units.items()), ["array"]


def _unflatten(units: object, children: tuple[Any, ...]) -> Any:
    powers = _reference.powers_in(units).items()
    whole = {dimension: int(power) if power.is_integer() else power for dimension, power in powers}
    return modules.assemble(Unitful, {"array": children[0], "units": whole})


_kind = nodes.stand_for_native_class(kind_of(Unitful), _reference.unitful_class())
_kind.flatten, _kind.unflatten = _flatten, _unflatten

complete_module(__name__)

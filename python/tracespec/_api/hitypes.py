"""HiType, its specs, and the tracer of a value that has such a type."""

import dataclasses
import types
from collections.abc import Callable
from typing import Any, NamedTuple, Self

from tracespec._api import _reference, leaves
from tracespec._api.arrays import Tracer
from tracespec._api.avals import ShapedArray, ShapeDtypeStruct
from tracespec._api.callables import Function
from tracespec._surface import like

BINARY_OPERATORS = {
    "add": "+", "sub": "-", "mul": "*", "truediv": "/", "floordiv": "//", "mod": "%", "pow": "**",
    "matmul": "@", "and": "&", "or": "|", "xor": "^",
}  # fmt: skip
UNARY_OPERATORS = ("neg", "pos", "invert", "abs")


def _missing(method: str) -> Function:
    """The reference's default, which says what the type lacks."""
    return lambda self, *args, **kwargs: _reference.hitype_default(self, method)


@like("jax.experimental.hijax.HiType")
class HiType:
    is_high = True

    __eq__ = __hash__ = _missing("__eq__")
    lo_ty = _missing("lo_ty")
    lower_val = _missing("lower_val")
    raise_val = _missing("raise_val")
    to_tangent_aval = _missing("to_tangent_aval")
    vspace_zero = _missing("vspace_zero")
    vspace_add = _missing("vspace_add")
    dec_rank = _missing("dec_rank")
    inc_rank = _missing("inc_rank")
    leading_axis_spec = _missing("leading_axis_spec")
    shard = _missing("shard")
    unshard = _missing("unshard")
    nospec = _missing("nospec")

    def to_ct_aval(self) -> Any:
        return self.to_tangent_aval()

    def str_short(self, short_dtypes: bool = False, mesh_axis_types: bool = False) -> str:
        return str(self)


def are_alike(a: Any, b: Any) -> bool:
    """Equal, but for the weakness of the array types that the two are made of."""
    if all(isinstance(x, ShapedArray | ShapeDtypeStruct) for x in (a, b)):
        return _reference.types_match(a, b)
    if isinstance(a, HiType) and type(a).__eq__ is HiType.__eq__:
        return type(a) is type(b)
    if a is b or a == b:
        return True
    if type(a) is not type(b):
        return False
    if isinstance(a, tuple | list):
        return len(a) == len(b) and all(map(are_alike, a, b))
    return dataclasses.is_dataclass(a) and all(
        are_alike(getattr(a, field.name), getattr(b, field.name)) for field in dataclasses.fields(a)
    )


def register_hitype(val_cls: type, typeof_fn: Callable[[Any], HiType]) -> None:
    if not isinstance(val_cls, type) or not callable(typeof_fn):
        raise TypeError(
            "register_hitype takes a class, and a function that gives the type of an instance"
        )
    leaves.HI_CLASSES[val_cls] = typeof_fn


class MappingSpec:
    """Says where the batch lies in a value of some HiType."""


class HiPspec:
    """Says how a value of some HiType is split between devices."""

    def to_lo(self) -> Any:
        return _reference.default_to_lo(self)

    def to_tangent_spec(self) -> Any:
        return _reference.default_tangent_spec(self)

    def to_ct_spec(self) -> Any:
        return _reference.default_cotangent_spec(self)


class aval_property(NamedTuple):
    fget: Callable[[Any], Any]


class aval_method(NamedTuple):
    fun: Function


class HiTracer(Tracer, _reference.Leaf):
    """A traced value of a HiType. Its attributes and operators are its type's."""

    __slots__ = ("__weakref__",)
    __array_priority__ = 100

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__") or not hasattr(self.aval, name):
            raise AttributeError(f"'Tracer' object has no attribute '{name}'")
        found = getattr(self.aval, name)
        if isinstance(found, aval_property):
            return found.fget(self)
        return types.MethodType(found.fun, self) if isinstance(found, aval_method) else found

    def __bool__(self) -> bool:
        if hasattr(self.aval, "shape"):
            return bool(_from_type(self, "_bool")(self))
        return _reference.to_bool(self)

    @property
    def at(self) -> Any:
        return _from_type(self, "at").fget(self)

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __repr__(self) -> str:
        return f"Traced<{_reference.type_text(self)}>"


def _operator_of_type(name: str) -> Function:
    return lambda self, *others: getattr(self.aval, f"_{name}")(self, *others)


def _from_type(tracer: HiTracer, name: str) -> Any:
    if not hasattr(tracer.aval, name):
        _reference.reject(
            "hitype.python_protocol", f"{_reference.type_text(tracer)} has no `{name}`"
        )
    return getattr(tracer.aval, name)


def _protocol_of_type(name: str) -> Function:
    return lambda self, *others: _from_type(self, f"_{name}")(self, *others)


for _name in (
    "iter",
    "len",
    "setitem",
    "int",
    "float",
    "complex",
    "index",
    "hex",
    "oct",
    "array_module",
):
    setattr(HiTracer, f"__{_name}__", _protocol_of_type(_name))
for _name in ("getitem", *UNARY_OPERATORS, *BINARY_OPERATORS):
    setattr(HiTracer, f"__{_name}__", _operator_of_type(_name))
for _name in BINARY_OPERATORS:
    setattr(HiTracer, f"__r{_name}__", _operator_of_type(f"r{_name}"))

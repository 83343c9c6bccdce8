"""quax.Value and its subclasses."""

import abc
from collections.abc import Sequence
from typing import Any

from tracespec._api import _reference, nodes
from tracespec._api.callables import Function
from tracespec._api.hitypes import BINARY_OPERATORS, UNARY_OPERATORS
from tracespec._api.modules import Module, ModuleMeta
from tracespec._api.primitives import Primitive
from tracespec._refusals import RULE_ATTRIBUTE


def kind_of(cls: type) -> nodes.NodeKind:
    kind: nodes.NodeKind = vars(cls)[nodes.KIND_ATTRIBUTE]
    return kind


class _ValueMeta(ModuleMeta):
    def __init__(cls, name: str, bases: tuple[type, ...], members: dict[str, Any], **kwargs: Any):
        super().__init__(name, bases, members, **kwargs)
        if cls.__module__ != __name__:
            kind_of(cls).tree_class = _reference.make_value_class(cls, issubclass(cls, ArrayValue))

    def __call__(cls, *args: Any, **kwargs: Any) -> Any:
        if cls.__abstractmethods__:
            _reference.reject_abstract(cls.__name__, sorted(cls.__abstractmethods__))
        return super().__call__(*args, **kwargs)


class Value(Module, metaclass=_ValueMeta):
    """A pytree that stands for an array inside `quaxify`."""

    @abc.abstractmethod
    def aval(self) -> Any: ...

    @abc.abstractmethod
    def materialise(self) -> Any: ...

    @staticmethod
    def default(primitive: Primitive, values: Sequence[Any], params: dict[str, Any]) -> Any:
        return primitive.bind(*map(_reference.materialise, values), **params)

    def _reject_assignment(self, name: str) -> None:
        _reference.reject_assignment(type(self).__name__, name)


class ArrayValue(Value):
    @property
    def shape(self) -> Any:
        return self.aval().shape

    @property
    def dtype(self) -> Any:
        return self.aval().dtype

    @property
    def ndim(self) -> Any:
        return self.aval().ndim

    @property
    def size(self) -> Any:
        return self.aval().size


def _outside_quaxify(description: str) -> Function:
    return lambda self, *others: _reference.reject_operator(description, self)


for _name in UNARY_OPERATORS:
    setattr(Value, f"__{_name}__", _outside_quaxify("a unary operator"))
for _name, _symbol in BINARY_OPERATORS.items():
    for _method in (f"__{_name}__", f"__r{_name}__"):
        setattr(Value, _method, _outside_quaxify(f"`{_symbol}`"))

nodes.stand_for_native_class(kind_of(Value), _reference.value_class())
nodes.stand_for_native_class(kind_of(ArrayValue), _reference.array_value_class())


def own_default(cls: type[Value]) -> Function | None:
    return None if cls.default is Value.default else cls.default


def call_materialise(value: Value, rule: str) -> Any:
    """The program's own exception passes through. It only learns which rule it is."""
    try:
        return value.materialise()
    except Exception as error:
        vars(error)[RULE_ATTRIBUTE] = vars(error).get(RULE_ATTRIBUTE) or rule
        raise

"""The classes of the errors that the reference raises."""

import builtins
from dataclasses import FrozenInstanceError

from tracespec._refusals import RULE_ATTRIBUTE


class InternalError(BaseException):
    """A fault of the reference. It is no `Exception`, so that it never passes for a rejection."""


class JAXTypeError(TypeError): ...


class JAXIndexError(IndexError): ...


class ConcretizationTypeError(JAXTypeError): ...


class TracerBoolConversionError(ConcretizationTypeError): ...


class TracerArrayConversionError(JAXTypeError): ...


class TracerIntegerConversionError(JAXTypeError): ...


class UnexpectedTracerError(JAXTypeError): ...


class NonConcreteBooleanIndexError(JAXIndexError): ...


class JaxRuntimeError(RuntimeError): ...


class TypePromotionError(ValueError): ...


class AmbiguousLookupError(LookupError): ...


class CustomVJPException(Exception): ...


class DuplicateSpecError(Exception): ...


class ShardingTypeError(Exception): ...


_CLASSES = {
    name: value
    for name, value in {**vars(builtins), **globals()}.items()
    if isinstance(value, type) and issubclass(value, Exception)
} | {"FrozenInstanceError": FrozenInstanceError}
for _class in [InternalError, *_CLASSES.values()]:
    if _class.__module__ == __name__:
        _class.__module__ = "tracespec.jax.errors"


def from_reference(class_name: str, message: str, rule: str | None) -> Exception:
    error = _CLASSES[class_name](message)
    setattr(error, RULE_ATTRIBUTE, rule)
    return error

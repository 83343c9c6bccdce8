"""Refusing a program that needs a part of JAX which is not built."""

from typing import Any, NoReturn

# An error that does reject the program has its rule's id in this attribute.
RULE_ATTRIBUTE = "tracespec_rule"

# The refusals so far, in order. A command looks here too, since a bare `except:` can catch one.
UNREPORTED: dict["Unsupported", None] = {}
_MOST_REMEMBERED = 16


class Unsupported(BaseException):
    """The implementation lacks something that the program uses, which says nothing against it.

    It is no `Exception`, so that a program can't take it for one of JAX's errors.
    """

    __module__ = "tracespec"

    def __init__(self, message: str) -> None:
        super().__init__(message)
        if len(UNREPORTED) < _MOST_REMEMBERED:
            UNREPORTED[self] = None


def refuse(feature: str) -> NoReturn:
    raise Unsupported(f"{feature} is not supported")


def refuse_options(function: str, **options: object) -> None:
    """For options that are accepted only as None."""
    for name, value in options.items():
        if value is not None:
            refuse(f"the option `{name}` of {function}")


class Unbuilt:
    """Stands in a class, or on a function, for an attribute that only JAX has."""

    def __init__(self, name: str) -> None:
        self._name = name

    # Tools look through a class's attributes, which is no use of one.
    def __get__(self, instance: object, owner: type | None = None) -> "Unbuilt":
        return self if instance is None else refuse(self._name)

    def __call__(self, *args: object, **kwargs: object) -> Any:
        refuse(self._name)

"""What stands, in a case, for something that lives in the driver."""

from typing import Any, ClassVar

from tracespec.adapter import lack


class Proxy:
    """`members` gives the subclasses their attributes and operators."""

    tag: ClassVar[str]  # Its key in a message.
    shown_as: ClassVar[str]

    def __init__(self, handle: int) -> None:
        self._handle = handle
        self._answers: dict[str, Any] = {}  # Its shape and dtype, once they are asked for.

    # An error of Python's here would count as the library's rejection.
    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):  # Python and NumPy probe for such names.
            raise AttributeError(name)
        lack(f"{self.shown_as}.{name}")

    def __repr__(self) -> str:
        lack("the text of a driver's value")

    def __reduce__(self) -> Any:
        lack("a copy or a pickle of a driver's value")

    def __format__(self, specification: str) -> str:
        return repr(self)


class ArrayProxy(Proxy):
    tag, shown_as = "array", "jax.Array"
    __array_priority__ = 100  # So that NumPy's operators leave the work to ours.
    is_new_ref = False


class ObjectProxy(Proxy):
    tag, shown_as = "object", "an object's attribute "

    def __setattr__(self, name: str, value: Any) -> None:
        if not name.startswith("_"):
            lack("an assignment to an object's attribute")
        super().__setattr__(name, value)


class FunctionProxy(Proxy):
    tag, shown_as = "function", "a transformed function's attribute "
    made_by = ""  # The name whose call returned it.

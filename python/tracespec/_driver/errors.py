"""Whose an error is: the library's, the case's, or the runner's own, which is never graded."""

import builtins
import contextlib
import traceback
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from tracespec._adapter.cases import MODULE_NAME
from tracespec.adapter import lack

# A case can catch these by their classes.
_BUILT_IN = """ArithmeticError AssertionError AttributeError Exception IndexError KeyError
    LookupError NameError NotImplementedError OverflowError RuntimeError TypeError ValueError
    ZeroDivisionError""".split()
_FROM_DRIVER = "tracespec_driver_error"


def library_error(classes: Sequence[str], message: str, handle: object) -> Exception:
    """An exception whose classes have these names, the most specific first."""
    kind: type[Exception] = Exception
    for name in reversed(classes):
        is_built_in = name in _BUILT_IN and issubclass(getattr(builtins, name), kind)
        kind = getattr(builtins, name) if is_built_in else type(name, (kind,), {})
    error = kind(message)
    vars(error)[_FROM_DRIVER] = handle
    return error


def handle_of(error: BaseException) -> object:
    """The driver's number for an error that it has thrown, if it gave one."""
    return vars(error).get(_FROM_DRIVER)


def apply(function: Callable[..., Any], arguments: Sequence[Any]) -> Any:
    """Calls a case's function. If the arguments don't fit, that is the case's error."""
    return function(*arguments)


def _is_own(error: Exception) -> bool:
    if _FROM_DRIVER in vars(error):
        return False
    for frame, _ in reversed(list(traceback.walk_tb(error.__traceback__))):
        module = str(frame.f_globals.get("__name__"))
        if module == MODULE_NAME or frame.f_code is apply.__code__:
            return False
        if module.startswith("tracespec."):
            return True
    return False


@contextlib.contextmanager
def own_errors_as_lacks() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        if _is_own(error):
            reason = str(error).partition("\n")[0]
            lack(f"a mistake that the runner finds before the library can: {reason}")
        raise

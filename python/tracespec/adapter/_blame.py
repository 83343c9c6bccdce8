"""Keeps the adapter's own errors from counting for or against the library."""

import contextlib
import dis
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NoReturn

from tracespec import Unsupported

# The files and folders whose code is the adapter's.
OWN_CODE = [Path(__file__).parent]


def lack(what: str) -> NoReturn:
    raise Unsupported(what)


def is_adapter_file(path: str) -> bool:
    return any(map(Path(path).is_relative_to, OWN_CODE))


def entry(rename: Callable[..., Any]) -> Callable[..., Any]:
    """Wraps a rename. Arguments that don't fit its signature then fail in a frame of this file."""

    def enter(*args: Any, **kwargs: Any) -> Any:
        return rename(*args, **kwargs)

    return enter


def named_entry(name: str, rename: Callable[..., Any]) -> Callable[..., Any]:
    """The same, and Python's message about such arguments has `name`."""
    code = getattr(rename, "__code__", None)
    if code and (code.co_name == "<lambda>" or is_adapter_file(code.co_filename)):
        rename.__qualname__ = name
    return entry(rename)


@contextlib.contextmanager
def own_errors_as_lacks() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        if _is_own(error):
            lack(str(error))
        raise


def _is_own(error: Exception) -> bool:
    trace = error.__traceback__
    assert trace is not None
    while trace.tb_next is not None:
        trace = trace.tb_next
    code = trace.tb_frame.f_code
    if not is_adapter_file(code.co_filename):
        return False
    if code.co_filename == __file__ or isinstance(error, AttributeError):
        return True
    # A library's native code has no frames, so its errors seem to come from the adapter's call.
    return not dis.opname[code.co_code[trace.tb_lasti]].startswith("CALL")

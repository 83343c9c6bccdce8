"""Telling the user's code from that of the libraries between it and the reference."""

import os
import sys

_PACKAGE = os.path.dirname(__file__) + os.sep
_STANDARD_LIBRARY = os.path.dirname(os.__file__) + os.sep
_excluded: set[str] = set()


def register_exclusion(path: str) -> None:
    """Hides a file or a folder, as JAX lets libraries do."""
    _excluded.add(path)


def is_hidden_file(path: str) -> bool:
    """Whether a traceback leaves out its frames."""
    return path.startswith((_PACKAGE, "<frozen ", *_excluded))


def is_library_file(path: str) -> bool:
    """Whether a message passes over its lines, to show the line that called them."""
    numpy = getattr(sys.modules.get("numpy"), "__file__", None)
    return (
        is_hidden_file(path)
        or (path.startswith(_STANDARD_LIBRARY) and f"{os.sep}site-packages{os.sep}" not in path)
        or (numpy is not None and path.startswith(os.path.dirname(numpy) + os.sep))
    )

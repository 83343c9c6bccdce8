"""Builds the stand-in `jax` modules from a table of renames."""

import sys
import types
from collections.abc import Mapping

from renaming.blame import lack, named_entry


def install(names: Mapping[str, object]) -> None:
    for dotted, value in names.items():
        path, _, name = dotted.rpartition(".")
        if isinstance(value, types.FunctionType):
            value = named_entry(dotted, value)
        setattr(_module(path), name, value)


def api(names: Mapping[str, object]) -> list[str]:
    return ["numpy", *sorted(names)]


def _module(path: str) -> types.ModuleType:
    if path in sys.modules:
        return sys.modules[path]

    def missing(name: str) -> object:
        if name.startswith("_"):  # Python and the libraries probe modules for such names.
            raise AttributeError(name)
        lack(f"{path}.{name}")

    module = sys.modules[path] = types.ModuleType(path)
    vars(module).update(__path__=[], __getattr__=missing)
    parent, _, name = path.rpartition(".")
    if parent:
        setattr(_module(parent), name, module)
    return module

"""Builds the stand-in `jax` modules from a table of renames."""

import sys
import types
from collections.abc import Iterator, Mapping

from tracespec._imports import LIBRARIES
from tracespec._surface import has_module
from tracespec.adapter._blame import lack, named_entry


def expanded(names: Mapping[str, object]) -> dict[str, object]:
    """With each module replaced by its public names. A name that is listed itself wins."""
    if strangers := [name for name in names if name.partition(".")[0] not in LIBRARIES]:
        raise ValueError(f"{strangers[0]!r} is none of JAX's names, such as 'jax.numpy.sin'")
    modules = {name: value for name, value in names.items() if isinstance(value, types.ModuleType)}
    found = {
        name: value for path in sorted(modules) for name, value in _contents(path, modules[path])
    }
    return found | {name: value for name, value in names.items() if name not in modules}


def _contents(path: str, module: types.ModuleType) -> Iterator[tuple[str, object]]:
    for name in dir(module):
        if name.startswith("_") or not hasattr(module, name):
            continue
        value = getattr(module, name)
        if not isinstance(value, types.ModuleType):
            yield f"{path}.{name}", value
        elif has_module(f"{path}.{name}"):
            yield from _contents(f"{path}.{name}", value)


def install(names: Mapping[str, object]) -> None:
    stand_ins: dict[str, types.ModuleType] = {}
    for dotted, value in names.items():
        path, _, name = dotted.rpartition(".")
        if isinstance(value, types.FunctionType):
            value = named_entry(dotted, value)
        setattr(_module(path, stand_ins), name, value)
    sys.modules.update(stand_ins)


def _module(path: str, stand_ins: dict[str, types.ModuleType]) -> types.ModuleType:
    if path in stand_ins:
        return stand_ins[path]

    def missing(name: str) -> object:
        if name.startswith("_"):  # Python and the libraries probe modules for such names.
            raise AttributeError(name)
        lack(f"{path}.{name}")

    module = stand_ins[path] = types.ModuleType(path)
    vars(module).update(__path__=[], __getattr__=missing)
    parent, _, name = path.rpartition(".")
    if parent:
        setattr(_module(parent, stand_ins), name, module)
    return module

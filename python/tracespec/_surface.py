"""What JAX has, so that what the reference lacks is refused by name and never taken for a mistake.

`surface.json` lists the pinned JAX's modules, the attributes of its modules and classes, and the
parameters of its functions. `tools/surface` writes it.
"""

import functools
import inspect
import json
import os
import sys
import types
from collections.abc import Callable, Collection
from typing import Any, TypeVar

from tracespec._refusals import Unbuilt, refuse

# Such as ["shape", "dtype=None", "*", "device=None"]. None for what is no function.
Parameters = list[str] | None
Class = TypeVar("Class", bound=type)
_TAKES_ANYTHING = inspect.CO_VARARGS | inspect.CO_VARKEYWORDS
# By the path of one of JAX's classes, the class that stands for it.
CLASSES: dict[str, type] = {}


@functools.cache
def _table() -> dict[str, Any]:
    with open(os.path.join(os.path.dirname(__file__), "surface.json"), encoding="utf-8") as file:
        table: dict[str, Any] = json.load(file)
    return table


def attributes_of(owner: str) -> dict[str, Parameters]:
    attributes: dict[str, Parameters] = _table()["attributes"][owner]
    return attributes


def has_module(name: str) -> bool:
    private_part = name.partition("._")[0]
    return name in _table()["modules"] or (private_part != name and has_module(private_part))


def complete_module(module_name: str) -> None:
    """Call it at the end of a module that stands for one of JAX's."""
    module = sys.modules[module_name]
    path, own = module_name.removeprefix("tracespec."), vars(module)
    theirs = attributes_of(path)

    def missing(name: str) -> Any:
        if name in theirs or f"{path}.{name}" in _table()["modules"]:
            refuse(f"{path}.{name}")
        raise AttributeError(f"module '{path}' has no attribute '{name}'", name=name, obj=module)

    built = [name for name in theirs if name in own]
    for name in built:
        own[name] = guarded(own[name], path, name)
        # Such as the `reduce` of jnp.add.
        for attribute in _table()["attributes"].get(f"{path}.{name}()", ()):
            setattr(own[name], attribute, Unbuilt(f"{path}.{name}.{attribute}"))
    own |= {"__getattr__": missing, "__all__": built}
    own.setdefault("__path__", [])  # Or importing a submodule would fail before it is refused.


def guarded(function: Any, module: str, name: str) -> Any:
    return _guarded(function, f"{module}.{name}", attributes_of(module)[name])


def like(path: str, *, settable: Collection[str] = ()) -> Callable[[Class], Class]:
    """Decorates a class that stands for one of JAX's. Instances set the `settable` attributes."""

    def complete(cls: Class) -> Class:
        CLASSES.setdefault(path, cls)
        for name, parameters in attributes_of(path).items():
            if name == "__call__":
                constructor = "__init__" if "__init__" in vars(cls) else "__new__"
                _guard_method(cls, constructor, path, parameters)
            elif name in vars(cls):
                _guard_method(cls, name, f"{path}.{name}", parameters)
            elif name not in settable and not any(name in vars(base) for base in cls.__mro__):
                setattr(cls, name, Unbuilt(f"{path}.{name}"))
        return cls

    return complete


def _guard_method(cls: type, name: str, path: str, parameters: Parameters) -> None:
    method = vars(cls).get(name)
    function = method.__func__ if name == "__new__" and method else method
    guarded = _guarded(function, path, parameters and ["self", *parameters])
    if guarded is not function:
        setattr(cls, name, staticmethod(guarded) if name == "__new__" else guarded)


def _with_option(function: Any, path: str, name: str, value: Any) -> Any:
    """Two options mean the same wherever JAX has them. Any other is refused."""
    from tracespec._api import placing

    if name == "out_sharding":
        return placing.with_out_sharding(function, value)
    if name == "device" and path.startswith("jax.numpy."):
        return placing.with_device(function, value)
    refuse(f"the option `{name}` of {path}")


def _guarded(function: Any, path: str, parameters: Parameters) -> Any:
    """`function`, refusing each parameter that only JAX's has unless it is given its default."""
    if not isinstance(function, types.FunctionType) or not parameters:
        return function
    code = function.__code__
    if code.co_flags & _TAKES_ANYTHING == _TAKES_ANYTHING and not code.co_kwonlyargcount:
        return function  # It passes everything on.
    own = {"self", *code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]}
    pairs = [parameter.partition("=") for parameter in parameters]
    names = [name for name, _, _ in pairs]
    by_keyword = pairs[names.index("/") + 1 :] if "/" in names else pairs
    lacking = {
        name: default for name, _, default in by_keyword if name[0] != "*" and name not in own
    }
    if not lacking:
        return function
    positional = []
    for name in names:
        if name[0] == "*":
            break
        if name != "/":
            positional.append(name)
    shared = next((i for i, name in enumerate(positional) if name in lacking), sys.maxsize)

    @functools.wraps(function)
    def guard(*args: Any, **kwargs: Any) -> Any:
        if not kwargs and len(args) <= shared:
            return function(*args)
        if shared < len(args) <= len(positional):
            for name, value in zip(positional[shared:], args[shared:], strict=False):
                if name in kwargs:
                    raise TypeError(f"{path}() got multiple values for argument '{name}'")
                kwargs[name] = value
            args = args[:shared]
        call: Callable[..., Any] = function
        for name in [name for name in kwargs if name in lacking]:
            if repr(value := kwargs.pop(name)) != lacking[name]:
                call = _with_option(call, path, name, value)
        return call(*args, **kwargs)

    return guard

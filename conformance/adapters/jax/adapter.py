"""Runs cases on JAX for the tracespec runner. docs/adapters.md describes the protocol."""

import contextlib
import importlib
import json
import linecache
import sys
import traceback
import types
from collections.abc import Iterator, Mapping

import jax
import tracespec
from values import Json, UndescribableError, describe

PROTOCOL = 1
REQUESTS_FD = 3
REPLIES_FD = 4
MODULE_NAME = "case"
OPTIONAL_PACKAGES = ["equinox", "jaxtyping", "quax"]
FEATURES = ["custom_jvp3", "custom_jvp_classic", "x64"]


def set_flags(flags: Mapping[str, object]) -> None:
    current = jax.config.values
    for name, value in flags.items():
        if current[name] != value:
            jax.config.update(name, value)  # type: ignore[no-untyped-call]


@contextlib.contextmanager
def using_flags(flags: Mapping[str, object]) -> Iterator[None]:
    """Sets `flags`, and afterwards also undoes whatever the case itself has set."""
    before = dict(jax.config.values)
    try:
        set_flags(flags)
        yield
    finally:
        set_flags(before)


def forget_quax() -> None:
    """Quax keeps its rules in a module, where those of one case would meet the next."""
    loaded = [name for name in sys.modules if name.partition(".")[0] == "quax"]
    for name in loaded:
        del sys.modules[name]
    if loaded:
        # Its dispatcher would take a union of new classes for the old one of the same names.
        importlib.import_module("beartype._cache.cacheclear").clear_caches()


def execute_module(path: str, source: str) -> types.ModuleType:
    forget_quax()
    module = types.ModuleType(MODULE_NAME)
    sys.modules[MODULE_NAME] = module  # Where dataclasses look for it.
    linecache.cache[path] = (len(source), None, source.splitlines(keepends=True), path)
    exec(compile(source.removeprefix("\ufeff"), path, "exec"), module.__dict__)
    return module


def describe_error(error: Exception, called: types.CodeType | None) -> Json:
    frames = traceback.walk_tb(error.__traceback__)
    return {
        "classes": [c.__name__ for c in type(error).__mro__ if issubclass(c, Exception)],
        "message": str(error),
        "line": next((line for frame, line in frames if frame.f_code is called), 0),
    }


def run(request: Json) -> Json:
    # Leaving set_mesh also undoes a mesh that the case has set for good.
    with using_flags(request["config"]), jax.set_mesh(None):
        called = None
        try:
            module = execute_module(request["path"], request["source"])
            case = getattr(module, request["case"])
            arguments = tracespec.take_arguments(case, request["labels"])
            function = getattr(module, request["call"])
            called = function.__code__
            with jax.disable_jit(request["disable_jit"]):
                result = function(**arguments)
        except Exception as error:
            if isinstance(error, ModuleNotFoundError) and error.name in OPTIONAL_PACKAGES:
                return {"unsupported": f"the package {error.name}"}
            return {"error": describe_error(error, called)}
        try:
            return {"value": describe(result)}
        except UndescribableError as error:
            return {"crash": str(error)}
        except Exception:  # JAX computes asynchronously, so reading a result can fail.
            return {"crash": traceback.format_exc()}


def answer(request: Json) -> Json:
    if request["type"] == "hello":
        return {
            "type": "hello",
            "protocol": PROTOCOL,
            "name": "jax",
            "version": jax.__version__,
            "features": FEATURES,
        }
    return {"type": "result", "id": request["id"], **run(request)}


def main() -> None:
    jax.devices()  # Fixes their number, before any case can choose another.
    with open(REQUESTS_FD, encoding="utf-8") as requests, open(REPLIES_FD, "w") as replies:
        for line in requests:
            print(json.dumps(answer(json.loads(line)), allow_nan=False), file=replies, flush=True)


if __name__ == "__main__":
    main()

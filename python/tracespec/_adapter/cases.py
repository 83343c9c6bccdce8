"""Runs the case of one request, and says what happened."""

import ast
import contextlib
import functools
import linecache
import sys
import traceback
import types
from collections.abc import Callable
from typing import Any

from tracespec._adapter.channel import Json
from tracespec._adapter.syntax import to_ast
from tracespec._reader.slicer import Slicer
from tracespec._refusals import RULE_ATTRIBUTE, UNREPORTED, Unsupported

# Makes the module, and returns the keywords to call the case with.
Loader = Callable[[Json, dict[str, Any]], dict[str, object]]

MODULE_NAME = "case"


class UndescribableError(Exception):
    """The result has a leaf that is neither an array, a number nor a string."""


@functools.lru_cache(maxsize=4)
def _compiled(source: str, path: str) -> types.CodeType:
    return compile(source.removeprefix("\ufeff"), path, "exec")


def from_source(request: Json, names: dict[str, Any]) -> dict[str, object]:
    """Executes the whole file, as Python would. If that fails, only what the case uses."""
    fresh = dict(names)
    try:
        exec(_compiled(request["source"], request["path"]), names)
    except (Exception, Unsupported):
        UNREPORTED.clear()
    else:
        each = getattr(names[request["case"]], "each", {})
        return {parameter: each[parameter][label] for parameter, label in request["labels"].items()}
    names.clear()
    names.update(fresh)
    slicer = Slicer(ast.parse(request["source"].removeprefix("\ufeff"), request["path"]))
    own = slicer.select(request["case"], request["call"], request["labels"])
    return _execute(own.module(), own.argument_nodes(), request["path"], names)


def from_tree(request: Json, names: dict[str, Any]) -> dict[str, object]:
    """Executes only what the case uses."""
    if request["tree"] is None:
        return from_source(request, names)
    arguments = {parameter: to_ast(tree) for parameter, tree in request["arguments"].items()}
    return _execute(to_ast(request["tree"]), arguments, request["path"], names)


def _execute(
    module: ast.Module, arguments: dict[str, ast.expr], path: str, names: dict[str, Any]
) -> dict[str, object]:
    exec(compile(module, path, "exec"), names)
    return {
        parameter: eval(compile(ast.Expression(node), path, "eval"), names)
        for parameter, node in arguments.items()
    }


def run_case(
    request: Json,
    describe: Callable[[Any], Json],
    load: Loader = from_tree,
    around_call: Callable[[], contextlib.AbstractContextManager[Any]] = contextlib.nullcontext,
) -> Json:
    """The outcome for the reply. `describe` turns the case's result into the protocol's JSON."""
    path, source = request["path"], request["source"]
    linecache.cache[path] = (len(source), None, source.splitlines(keepends=True), path)
    module = sys.modules[MODULE_NAME] = types.ModuleType(MODULE_NAME)  # Dataclasses look there.
    called = None
    try:
        arguments = load(request, vars(module))
        function = getattr(module, request["call"])
        called = function.__code__
        with around_call():
            result = function(**arguments)
    except Unsupported as lack:
        return {"unsupported": str(lack)}
    except Exception as error:
        return {"error": _describe_error(error, called)}
    try:
        return {"value": describe(result)}
    except Unsupported as lack:
        return {"unsupported": str(lack)}
    except UndescribableError as error:
        return {"crash": str(error)}
    except Exception:  # A library may compute only when its result is read.
        return {"crash": traceback.format_exc()}


def _describe_error(error: Exception, called: types.CodeType | None) -> Json:
    frames = traceback.walk_tb(error.__traceback__)
    rule = vars(error).get(RULE_ATTRIBUTE)
    return {
        "classes": [c.__name__ for c in type(error).__mro__ if issubclass(c, Exception)],
        "message": str(error),
        "line": next((line for frame, line in frames if frame.f_code is called), 0),
    } | ({"rule": rule} if rule else {})

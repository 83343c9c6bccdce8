"""Runs the case of one request, and says what happened."""

import ast
import contextlib
import linecache
import sys
import traceback
import types
from collections.abc import Callable
from typing import Any

from harness import decorators
from harness.channel import Json
from harness.syntax import to_ast

# Makes the module, and returns the keywords to call the case with.
type Loader = Callable[[Json, dict[str, Any]], dict[str, object]]

MODULE_NAME = "case"


class Unsupported(BaseException):
    """Names what the implementation lacks. It is no Exception, so that no case catches it."""


class UndescribableError(Exception):
    """The result has a leaf that is neither an array, a number nor a string."""


def from_source(request: Json, names: dict[str, Any]) -> dict[str, object]:
    """Executes the whole file, as Python would."""
    sys.modules["tracespec"] = decorators
    exec(compile(request["source"].removeprefix("\ufeff"), request["path"], "exec"), names)
    return decorators.take_arguments(names[request["case"]], request["labels"])


def from_tree(request: Json, names: dict[str, Any]) -> dict[str, object]:
    """Executes only what the case uses."""
    if request["tree"] is None:
        return from_source(request, names)
    path = request["path"]
    exec(compile(to_ast(request["tree"]), path, "exec"), names)
    return {
        parameter: eval(compile(ast.Expression(to_ast(tree)), path, "eval"), names)
        for parameter, tree in request["arguments"].items()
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
    return {
        "classes": [c.__name__ for c in type(error).__mro__ if issubclass(c, Exception)],
        "message": str(error),
        "line": next((line for frame, line in frames if frame.f_code is called), 0),
    }

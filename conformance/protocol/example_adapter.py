"""A whole adapter, to copy: put your library in JAX's place. See docs/protocols.md."""

import json
import sys
from traceback import extract_tb
from typing import Any

import jax

HELLO = {"protocol": 1, "name": jax.__name__, "version": "example", "features": ["x64"]}


def mark(case: Any = None, *, each: Any = None, **_: Any) -> Any:
    if not callable(case):
        return lambda case: mark(case, each=each)
    case.each = each  # The runner reads the decorators' other arguments from the source.
    return case


def element(x: Any) -> Any:
    real = str(x) if str(x) in ("nan", "inf", "-inf") else x  # JSON has no such numbers.
    return [element(x.real), element(x.imag)] if isinstance(x, complex) else real


def describe(x: Any) -> Any:
    if x is None or isinstance(x, str):
        return x
    if not jax.tree_util.all_leaves([x]):
        keys = {"keys": [str(key) for key in sorted(x)]} if type(x) is dict else {}
        items = jax.tree.leaves(x, is_leaf=lambda child: child is not x)
        return {"node": type(x).__name__, "items": [describe(item) for item in items], **keys}
    if (kind := jax.typeof(x)).dtype == jax.dtypes.float0:
        return {"dtype": "float0", "shape": kind.shape, "data": []}
    data = [element(e) for e in jax.numpy.ravel(x).tolist()]
    return {"dtype": kind.dtype.name, "shape": kind.shape, "weak": kind.weak_type, "data": data}


def run(request: Any) -> Any:
    for flag, value in request["config"].items():
        jax.config.update(flag, value)  # type: ignore[no-untyped-call]
    for name in [name for name in sys.modules if name.split(".")[0] == "quax"]:
        del sys.modules[name]  # Quax and its type checker would remember earlier cases' rules.
        __import__("beartype._cache.cacheclear")._cache.cacheclear.clear_caches()
    names, wanted = dict[str, Any](__name__=__name__), request["case"]
    try:
        exec(compile(request["source"].encode(), request["path"], "exec"), names)
        value = (fn := names[wanted])(**{k: fn.each[k][v] for k, v in request["labels"].items()})
    except Exception as error:
        line = next((f.lineno for f in extract_tb(error.__traceback__) if f.name == wanted), 0)
        classes = [base.__name__ for base in type(error).__mro__]
        return {"error": {"classes": classes, "message": str(error), "line": line}}
    return {"value": describe(value)}


sys.modules["tracespec"] = type("tracespec", (), {"accepts": mark, "rejects": mark})  # type: ignore
with open(3, encoding="utf-8") as requests, open(4, "w", buffering=1) as replies:
    for request in map(json.loads, requests):
        kind, reply = ("hello", HELLO) if request["type"] == "hello" else ("result", run(request))
        print(json.dumps({"type": kind, "id": request.get("id"), **reply}), file=replies)

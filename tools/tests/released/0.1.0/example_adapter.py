"""A whole adapter, to copy: put your library in JAX's place. See docs/adapters.md."""

import json
import sys
import traceback
import types
from typing import Any

import jax

HELLO = {"type": "hello", "protocol": 1, "name": "example", "version": "1", "features": ["x64"]}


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
    names: Any = {"__name__": __name__}
    try:
        exec(compile(request["source"].encode(), request["path"], "exec"), names)
        case = names[request["case"]]
        result = case(**{name: case.each[name][label] for name, label in request["labels"].items()})
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        line = next((frame.lineno for frame in frames if frame.name == request["case"]), 0)
        classes = [base.__name__ for base in type(error).__mro__]
        raised = {"classes": classes, "message": str(error), "line": line}
        return {"type": "result", "id": request["id"], "error": raised}
    return {"type": "result", "id": request["id"], "value": describe(result)}


sys.modules["tracespec"] = types.SimpleNamespace(accepts=mark, rejects=mark)  # type: ignore
with open(3, encoding="utf-8") as requests, open(4, "w", buffering=1) as replies:
    for request in map(json.loads, requests):
        print(json.dumps(HELLO if request["type"] == "hello" else run(request)), file=replies)

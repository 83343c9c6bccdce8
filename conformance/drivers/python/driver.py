"""A driver that passes each name on to the reference, or to real JAX.

It tests the interface: a case must end as it does without one. It uses no client, so it also shows
all that a client for another language has to do.
"""

import json
import math
import operator
import pkgutil
import sys
from collections.abc import Callable
from typing import Any

import numpy as np
import tracespec
from tracespec._driver.names import NAMES, Name

IS_REFERENCE = sys.argv[1] == "reference"
if IS_REFERENCE:
    tracespec.bind_jax()

import jax  # noqa: E402
import jax.numpy as jnp  # noqa: E402

Json = Any
Function = Callable[..., Any]

# The table.


def exists(name: Name) -> bool:
    try:
        return bool(name.in_jax and pkgutil.resolve_name(name.in_jax))
    except tracespec.Unsupported:
        return False


def as_in_jax(name: Name) -> Function:
    """The parameters have JAX's names, so only their keywords have to be put back."""
    function: Function = pkgutil.resolve_name(str(name.in_jax))

    def call(*values: Any) -> Any:
        args: list[Any] = []
        kwargs = {}
        for parameter, value in zip(name.parameters, values, strict=True):
            if type(value) is list and {"ints", "strs"} & {*parameter.annotation}:
                value = tuple(value)
            if parameter.name == "in_specs" and value == "infer":
                continue
            if parameter.kind == parameter.KEYWORD_ONLY:
                kwargs[parameter.name] = value
            else:
                args += value if parameter.kind == parameter.VAR_POSITIONAL else [value]
        return function(*args, **kwargs)

    return call


def array(dtype: str, shape: list[int], data: list[Any]) -> Any:
    """JAX takes NumPy's arrays, and unless `asarray` is hidden these were NumPy's in the case."""
    if dtype == "float0":
        return np.zeros(shape, jax.dtypes.float0)
    host = np.array(data, getattr(jnp, dtype.replace("bool", "bool_"))).reshape(shape)
    return jnp.asarray(host) if "-asarray" in sys.argv else host


def shape(a: Any) -> list[int]:
    if isinstance(a, jax.sharding.Mesh):
        raise tracespec.Unsupported("the shape of a mesh")
    return list(a.shape)


def dtype(a: Any) -> Any:
    return "float0" if a.dtype == jax.dtypes.float0 else a.dtype.name


def item(a: Any, purpose: str) -> Any:
    convert = {"bool": bool, "int": int, "float": float, "complex": complex}.get(purpose)
    return a.item() if purpose == "item" else (convert or operator.index)(a)


def custom_jvp(fun: Function, jvp: Function, nondiff_argnums: list[int], zeros: bool) -> Any:
    def with_nulls(*args: Any) -> Any:
        symbolic = jax.custom_derivatives.SymbolicZero
        result = jvp(*jax.tree.map(lambda x: None if type(x) is symbolic else x, args))
        if type(result) not in (tuple, list) or len(result) != 2:
            return result
        return result[0], jax.tree.map(zero_for_null, result[1], result[0], is_leaf=is_null)

    custom = jax.custom_jvp(fun, nondiff_argnums)
    custom.defjvp(with_nulls if zeros else jvp, zeros)
    return custom


def is_null(value: Any) -> bool:
    return value is None


def zero_for_null(tangent: Any, primal: Any) -> Any:
    zero: Function = jax.custom_derivatives.zero_from_primal
    return zero(primal, True) if tangent is None else tangent


def custom_vjp(fun: Function, fwd: Function, bwd: Function, nondiff_argnums: list[int]) -> Any:
    custom = jax.custom_vjp(fun, nondiff_argnums)
    custom.defvjp(fwd, bwd)
    return custom


def make_mesh(sizes: list[int], names: list[str], types: list[str] | None) -> Any:
    chosen = types and tuple(getattr(jax.sharding.AxisType, each) for each in types)
    return jax.make_mesh(tuple(sizes), tuple(names), chosen or None)


def set_mesh(mesh: Any) -> Any:
    before, meshes[:] = meshes[0], [mesh]
    jax.set_mesh(mesh)
    return before


def key(index: list[Any]) -> tuple[Any, ...]:
    return tuple(... if type(item) is str else item for item in index)


def on_device(a: Any) -> Any:
    return jnp.asarray(a) if isinstance(a, np.ndarray) else a


def at(a: Any, index: list[Any]) -> Any:
    return on_device(a).at[key(index)]


def window(*bounds: list[int]) -> list[slice]:
    return list(map(slice, *bounds))


def index(a: Any, index: list[Any], mode: str | None, fill_value: Any) -> Any:
    if mode is None and fill_value is None:
        return on_device(a)[key(index)]
    return at(a, index).get(mode=mode, fill_value=fill_value)


meshes = [None]
TABLE: dict[str, Function] = {
    **{name: as_in_jax(entry) for name, entry in NAMES.items() if exists(entry)},
    "array": array,
    "read": lambda a: np.asarray(a).ravel().tolist(),
    "shape": shape,
    "dtype": dtype,
    "weak_type": lambda a: getattr(a, "weak_type", False),
    "astype": lambda x, dtype: jnp.asarray(x).astype(dtype),
    "unstack": list,
    "item": item,
    "text": lambda a, purpose: (repr if purpose == "repr" else str)(on_device(a)),
    "custom_jvp": custom_jvp,
    "custom_vjp": custom_vjp,
    "make_mesh": make_mesh,
    "set_mesh": set_mesh,
    "index": index,
    "assign": lambda a, index, values: operator.setitem(on_device(a), key(index), values),
    "at.set": lambda a, index, values, mode: at(a, index).set(values, mode=mode),
    "at.add": lambda a, index, values, mode: at(a, index).add(values, mode=mode),
    "slice": lambda a, *bounds: at(a, window(*bounds)).get(),
    "slice_update": lambda a, values, *bounds: at(a, window(*bounds)).set(values),
    "gather": lambda a, indices: index(a, indices, None, None),
    "scatter": lambda a, indices, values: at(a, indices).set(values),
    "scatter_add": lambda a, indices, values: at(a, indices).add(values),
}

# The protocol.

requests, replies = open(3, encoding="utf-8"), open(4, "w", encoding="utf-8", buffering=1)
ours: list[Any] = []  # A handle is a place in this list.
theirs: dict[str, Any] = {}


class Opaque:
    def __init__(self, handle: Json) -> None:
        self.handle = handle


class CaseError(Exception):
    """One of the case's own, on its way through the library."""


def closure(handle: Json) -> Function:
    def run(*arguments: Any) -> Any:
        send({"type": "invoke", "closure": handle["closure"], "arguments": encode([*arguments])})
        reply = serve()
        if reply["type"] == "return":
            return decode(reply["value"])
        error = ours[reply["error"]] if "error" in reply else CaseError(reply["message"])
        vars(error)["exception"] = reply["exception"]
        raise error

    run.__name__ = run.__qualname__ = handle["name"]
    vars(run)["handle"] = handle
    return run


def decode(value: Json) -> Any:
    match value:
        case list():
            return [decode(item) for item in value]
        case {"array": n} | {"function": n} | {"object": n}:
            return ours[n]
        case {"closure": _} | {"opaque": _}:
            return theirs.setdefault(str(value), (closure if "name" in value else Opaque)(value))
        case {"float": text}:
            return float(text)
        case {"complex": parts}:
            return complex(*decode(parts))
        case {"tuple": items}:
            return tuple(decode(items))
        case {"dict": items}:
            return {key: decode(item) for key, item in items.items()}
        case {"slice": bounds}:
            return slice(*bounds)
    return value


def keep(value: Any) -> int:
    ours.append(value)
    return len(ours) - 1


def encode(value: Any) -> Json:
    kind = type(value)
    if value is None or kind in (bool, int, str) or (kind is float and math.isfinite(value)):
        return value
    if kind is float:
        return {"float": str(value)}
    if kind is complex:
        return {"complex": encode([value.real, value.imag])}
    if kind is list:
        return [encode(item) for item in value]
    if kind is tuple:
        return {"tuple": encode([*value])}
    if kind is dict:
        return {"dict": {key: encode(item) for key, item in value.items()}}
    if any(value is known for known in theirs.values()):
        return value.handle
    if isinstance(value, jax.Array | jax.Ref | np.ndarray | np.generic):
        return {"array": keep(value)}
    for number in (int, float, complex):
        if isinstance(value, number):  # A transform hands on a number as one of a subclass.
            return encode(number(value))  # type: ignore[arg-type]
    return {"function" if callable(value) else "object": keep(value)}


def send(message: Json) -> None:
    print(json.dumps(message), file=replies)


def begin(config: dict[str, Any]) -> None:
    for flag in ("jax_enable_x64", "jax_custom_jvp3"):
        jax.config.update(flag, config[flag])  # type: ignore[no-untyped-call]
    set_mesh(None)
    ours.clear()
    theirs.clear()


def answer(request: Json) -> Json:
    match request["type"]:
        case "begin":
            return begin(request["config"])
        case "call":
            return encode(TABLE[request["name"]](*decode(request["arguments"])))
        case "invoke":
            return encode(ours[request["function"]](*decode(request["arguments"])))


def serve() -> Json:
    """Answers requests until there is an answer to ours."""
    for request in map(json.loads, requests):
        if request["type"] in ("return", "throw"):
            return request
        try:
            send({"type": "return", "value": answer(request)})
        except tracespec.Unsupported as lack:
            send({"type": "unsupported", "what": str(lack)})
        except Exception as error:
            classes = [each.__name__ for each in type(error).__mro__ if issubclass(each, Exception)]
            thrown = {"type": "throw", "classes": classes, "message": str(error)}
            origin = {key: vars(error)[key] for key in ["exception"] if key in vars(error)}
            send(thrown | (origin or {"error": keep(error)}))
    sys.exit()


def main() -> None:
    """After `reference` or `jax` come `+ASK` to ask for something, and `-NAME` to hide a name."""
    asks = [word[1:] for word in sys.argv[2:] if word[0] == "+"]
    offered = TABLE.keys() - {word[1:] for word in sys.argv[2:] if word[0] == "-"}
    requests.readline()
    send(
        {
            "type": "hello",
            "protocol": 1,
            "name": "reference" if IS_REFERENCE else "jax",
            "version": "" if IS_REFERENCE else jax.__version__,
            "features": ["custom_jvp3", "custom_jvp_classic", "x64"],
            "asks": [*asks, "conveniences"],
            "names": {name: len(NAMES[name].parameters) for name in offered},
        }
    )
    serve()


main()

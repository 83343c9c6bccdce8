"""The `jax` that a case imports: each name that this driver can serve."""

import types
from functools import partial
from typing import Any

import numpy as np

from tracespec._api import dtypes, nodes
from tracespec._driver import (  # noqa: F401 (some only register what they build)
    calls,
    conveniences,
    custom,
    flat_control,
    functions,
    host,
    indexing,
    members,
    state,
)
from tracespec._driver.calls import call, is_available
from tracespec._driver.handles import ArrayProxy, FunctionProxy
from tracespec._driver.names import NAMES
from tracespec.adapter import lack, under
from tracespec.adapter.common_names import CONSTANTS


class _ScalarType(dtypes.ScalarType):
    def __call__(cls, x: Any) -> Any:
        return call("asarray", x, cls.dtype)


class _SetMesh:
    """It takes effect at once, and a `with` undoes it."""

    def __init__(self, mesh: Any) -> None:
        self._before = call("set_mesh", mesh)

    def __enter__(self) -> None:
        pass

    def __exit__(self, *error: object) -> None:
        call("set_mesh", self._before)


def _pad(array: Any, pad_width: Any, *args: Any, **kwargs: Any) -> Any:
    widths = np.broadcast_to(pad_width, (len(_shape(array)), 2)).tolist()
    state.run.subject.refuse_if_about("the library's own spellings of widths", ["pad_widths"])
    return call("pad", array, widths, *args, **kwargs)


def _shape(a: Any) -> Any:
    return host.shape_of(a) if isinstance(a, ArrayProxy) else np.shape(a)


class _Entry(partial[Any]):
    """In JAX it may be a class, with attributes of its own."""

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        lack(f"{calls.shown(self.args[0])}.{name}")


def _new_ref(*args: Any, **kwargs: Any) -> Any:
    ref = call("new_ref", *args, **kwargs)
    ref.is_new_ref = True
    return ref


def _driver_names() -> dict[str, object]:
    own: dict[str, object] = {
        "custom_jvp": custom.custom_jvp,
        "custom_vjp": custom.custom_vjp,
        "set_mesh": _SetMesh,
        "pad": _pad,
        "new_ref": _new_ref,
    }
    names: dict[str, object] = {}
    for name, entry in NAMES.items():
        if entry.in_jax and is_available(name):
            takes_only_a_function = entry.result == "function" and name != "linear_transpose"
            plain = _Entry(functions.transform if takes_only_a_function else call, name)
            names[entry.in_jax] = own.get(name, plain)
    synonyms = {
        "jax.numpy.array": "jax.numpy.asarray",
        "jax.remat": "jax.checkpoint",
        "jax.sharding.PartitionSpec": "jax.P",
        "jax.sharding.NamedSharding": "jax.NamedSharding",
    }
    names |= {synonym: names[name] for synonym, name in synonyms.items() if name in names}
    if state.offer.names.get("custom_jvp") == len(NAMES["custom_jvp"].parameters):
        names["jax.custom_derivatives.SymbolicZero"] = custom.SymbolicZero
    if "jax.make_mesh" in names:
        names["jax.sharding.AxisType"] = types.SimpleNamespace(Auto="Auto", Explicit="Explicit")
    return names


def _tree_names() -> dict[str, object]:
    names: dict[str, object] = {}
    for name in filter(calls.is_borrowed, calls.BUILT.keys() - NAMES.keys()):
        names[f"jax.{name}"] = names[f"jax.tree_util.{name.replace('.', '_')}"] = (
            lambda *args, name=name, **kwargs: calls.borrow(name)(*args, **kwargs)
        )
    if state.offer.flattens:
        for register in (
            "register_dataclass",
            "register_pytree_node",
            "register_pytree_node_class",
        ):
            names[f"jax.tree_util.{register}"] = getattr(nodes, register)
    return names


def names() -> dict[str, object]:
    """By their dotted names."""
    FunctionProxy.__call__ = functions.call_proxy  # type: ignore[method-assign]
    scalar_types = {
        "bool_" if name == "bool" else name: _ScalarType(name, (), {"dtype": dtype})
        for name, dtype in host.BY_NAME.items()
        if name != "float0"
    }
    of_shapes = {"shape": _shape, "ndim": lambda a: len(_shape(a))}
    return {
        **under("jax.numpy", {**CONSTANTS, **scalar_types, **of_shapes}),
        "jax.Array": ArrayProxy,
        "jax.typeof": members.TypeOf,
        "jax.dtypes.float0": dtypes.float0,
        **_driver_names(),
        **_tree_names(),
    }

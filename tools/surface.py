"""Prints what the installed JAX, Quax and Equinox have, for `tracespec._surface`."""

# mypy: allow-untyped-calls

import importlib
import inspect
import json
import pkgutil
import sys
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import jax
import jax.numpy as jnp
from jax.experimental import hijax

LIBRARIES = ["jax", "quax", "equinox"]
# Others are left out, since libraries ask for them only to see whether they are there.
SPECIAL_METHODS = {
    f"__{name}__"
    for name in "add radd lshift rlshift rshift rrshift divmod rdivmod array_namespace".split()
}


def modules_under(folder: Path, package: str) -> Iterator[str]:
    yield package
    for path in sorted(folder.rglob("*.py")):
        parts = path.relative_to(folder).with_suffix("").parts
        if name := ".".join(part for part in parts if part != "__init__"):
            yield f"{package}.{name}"


def is_public(module: str) -> bool:
    return "._" not in module


def parameters_of(function: Any) -> list[str] | None:
    try:
        signature = inspect.signature(function)
    except (TypeError, ValueError):
        return None
    plain = [
        parameter.replace(annotation=parameter.empty, default=_literal(parameter.default))
        for parameter in signature.parameters.values()
    ]
    text = str(signature.replace(parameters=plain, return_annotation=signature.empty))
    return text[1:-1].split(", ") if plain else []


def _literal(default: Any) -> Any:
    """A default that no argument can be recognised as becomes `...`."""
    is_plain = isinstance(default, bool | int | float | str | None) or repr(default) in (
        "()",
        "frozenset()",
    )
    return default if is_plain or default is inspect.Parameter.empty else ...


def attributes_of(owner: Any, constructor: Any = None) -> dict[str, list[str] | None]:
    is_module = inspect.ismodule(owner)
    names = {*dir(owner), *getattr(owner, "__dict__", {}).get("_deprecations", ())}
    found = {}
    for name in sorted(names):
        if name.startswith("_") and (is_module or name not in SPECIAL_METHODS):
            continue
        try:
            value = getattr(owner, name)
        except AttributeError:
            continue
        except Exception:  # It is there, but does not suit this instance.
            value = None
        if not inspect.ismodule(value) or value.__name__.partition(".")[0] in LIBRARIES:
            found[name] = None if inspect.isclass(value) else parameters_of(value)
    return found | ({"__call__": parameters_of(constructor)} if constructor else {})


class Identity(hijax.HiPrim):
    seen: Any = None

    def __init__(self) -> None:
        self.in_avals = (jax.typeof(1.0),)
        self.out_aval, self.params = self.in_avals[0], {}
        super().__init__()

    def batch(self, axis_data: Any, args: Any, dims: Any) -> Any:
        Identity.seen = axis_data
        return args[0], dims[0]


def attributes_of_classes() -> dict[str, Any]:
    """Each is read from an instance, where the attributes that __init__ sets show too."""
    x, mesh = jnp.ones((2, 2)), jax.make_mesh((1,), ("i",))
    aval = jax.typeof(x)
    jax.vmap(Identity())(x[0])
    of_tracer = {}
    jax.make_jaxpr(lambda tracer: of_tracer.update(attributes_of(tracer)))(x)
    zeros = [jax.custom_derivatives.SymbolicZero(aval), hijax.Zero(aval)]
    hiprim = attributes_of(Identity())
    del hiprim["seen"]
    traced = jax.jit(abs).trace(x)
    return {
        "an equation of a jaxpr": attributes_of(traced.jaxpr.eqns[0]),
        "jax.stages.Traced": attributes_of(traced),
        "jax.stages.Lowered": attributes_of(traced.lower()),
        "jax.stages.Compiled": attributes_of(traced.lower().compile()),
        "jax.Array": attributes_of(x),
        "jax.Device": attributes_of(jax.devices()[0]),
        "jax.Ref": attributes_of(jax.new_ref(x)) | attributes_of(jax.typeof(jax.new_ref(x))),
        "jax.ShapeDtypeStruct": attributes_of(jax.ShapeDtypeStruct((), int), jax.ShapeDtypeStruct),
        "jax.config": attributes_of(jax.config) | dict.fromkeys(sorted(jax.config.values)),
        "jax.core.ShapedArray": attributes_of(aval, jax.core.ShapedArray),
        "jax.core.Tracer": of_tracer,
        "jax.custom_derivatives.SymbolicZero": attributes_of(zeros[0]) | attributes_of(zeros[1]),
        "jax.custom_batching.custom_vmap": attributes_of(jax.custom_batching.custom_vmap(abs)),
        "jax.custom_jvp": attributes_of(jax.custom_jvp(abs)),
        "jax.custom_vjp": attributes_of(jax.custom_vjp(abs)),
        "jax.experimental.hijax.HiPrim": hiprim,
        "jax.experimental.hijax.HiType": attributes_of(hijax.HiType()),
        "jax.experimental.hijax.NullAccum": attributes_of(hijax.NullAccum(aval)),
        "jax.experimental.hijax.RefAccum": attributes_of(hijax.RefAccum(aval)),
        "jax.experimental.hijax.ValAccum": attributes_of(hijax.ValAccum(aval)),
        "jax.jit(f)": attributes_of(jax.jit(abs)),
        "jax.lax.add_p": attributes_of(jax.lax.add_p),
        "jax.make_jaxpr(f)(x)": attributes_of(jax.make_jaxpr(abs)(x)),
        "jax.sharding.AbstractMesh": attributes_of(mesh.abstract_mesh, jax.sharding.AbstractMesh),
        "jax.sharding.SingleDeviceSharding": attributes_of(x.sharding)
        | {"__call__": ["device", "*", "memory_kind=None"]},
        "jax.sharding.Mesh": attributes_of(mesh, jax.sharding.Mesh),
        "jax.sharding.NamedSharding": attributes_of(jax.NamedSharding(mesh, jax.P()))
        | {"__call__": ["mesh", "spec", "*", "memory_kind=None"]},  # It has no signature to read.
        "jax.sharding.PartitionSpec": attributes_of(jax.P(), jax.P),
        "jax.tree_util.PyTreeDef": attributes_of(jax.tree.structure(x)),
        "jax.vjp(f, x)[1]": attributes_of(jax.vjp(abs, x)[1]),
        "the axis_data of a batch rule": attributes_of(Identity.seen),
        "x.at[index]": attributes_of(x.at[0]),
    }


def main() -> None:
    warnings.simplefilter("ignore")
    ours = Path(sys.argv[1])
    built = ["equinox", *(m for name in LIBRARIES[:2] for m in modules_under(ours / name, name))]
    built = [module for module in built if "._" not in module.replace("._src", "")]
    modules = {
        module
        for name in LIBRARIES
        for module in modules_under(Path(importlib.import_module(name).__path__[0]), name)
        if is_public(module)
    }
    attributes = {name: attributes_of(pkgutil.resolve_name(name)) for name in built}
    attributes |= attributes_of_classes()
    for name in attributes["jax.numpy"]:
        if isinstance(function := getattr(jnp, name), jnp.ufunc):
            attributes[f"jax.numpy.{name}()"] = dict.fromkeys(attributes_of(function))

    # An owner on each line, so that the file stays short and a change shows where it is.
    lines = [
        f"  {json.dumps(owner)}: {json.dumps(attributes[owner])}" for owner in sorted(attributes)
    ]
    print(f'{{\n "modules": {json.dumps(sorted(modules))},\n "attributes": {{')
    print(",\n".join(lines))
    print(" }\n}")


if __name__ == "__main__":
    main()

"""Runs cases on whichever release of JAX is installed."""

import contextlib
import importlib
import importlib.util
import itertools
import os
import pkgutil
import sys
from collections.abc import Iterator, Mapping

import jax

from tracespec._adapter import cases, channel
from tracespec._adapter.channel import Json
from tracespec._on_jax.values import describe

OPTIONAL_PACKAGES = ["equinox", "jaxtyping", "quax"]
DEVICES = "jax_num_cpu_devices"
HIJAX = "jax.experimental.hijax"
REQUESTS_BETWEEN_CLEARING = 1000

request_numbers = itertools.count(1)


def set_flags(flags: Mapping[str, object]) -> None:
    current = jax.config.values
    for name, value in flags.items():
        # A case that depends on a flag that this release lacks is never sent.
        # And the devices are fixed once they are in use.
        if current.get(name, value) != value and name != DEVICES:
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


def run(request: Json, load: cases.Loader) -> Json:
    # Each compiled program holds memory mappings, of which a process may have only so many.
    if next(request_numbers) % REQUESTS_BETWEEN_CLEARING == 0:
        jax.clear_caches()  # type: ignore[no-untyped-call]
    forget_quax()
    # Leaving set_mesh also undoes a mesh that the case has set for good.
    no_mesh = jax.set_mesh(None) if hasattr(jax, "set_mesh") else contextlib.nullcontext()
    around_call = jax.disable_jit if request["disable_jit"] else contextlib.nullcontext
    with using_flags({"jax_custom_vjp3": False} | request["config"]), no_mesh:
        return cases.run_case(request, describe, load, around_call)


def own_platform() -> Json:
    """Starts the devices as the caller's settings say. If they are silent, a CPU gets eight."""
    is_chosen = "xla_force_host_platform_device_count" in os.environ.get("XLA_FLAGS", "")
    if not is_chosen and jax.config.values.get(DEVICES) == -1:
        jax.config.update(DEVICES, 8)  # type: ignore[no-untyped-call]
    device = jax.devices()[0]
    names = dict.fromkeys([device.platform, device.device_kind])
    return {"platform": ", ".join(names), "devices": jax.device_count()}


def hello() -> Json:
    jax.devices()  # Fixes their number, before any case can choose another.
    modes = [mode for mode in ("custom_jvp3", "custom_vjp3") if f"jax_{mode}" in jax.config.values]
    return {
        "name": "jax",
        "version": jax.__version__,
        "features": [*modes, "custom_jvp_classic", "x64"],
    }


def api() -> list[str]:
    """The names that this release has, as far down as releases differ."""
    names = [name for name in ["numpy", *OPTIONAL_PACKAGES] if importlib.util.find_spec(name)]
    # Some modules are no attributes of `jax` until they are imported.
    names += [f"jax.{module.name}" for module in pkgutil.iter_modules(jax.__path__)]
    opened = ["jax", "jax.experimental", HIJAX, "jax.lax", "jax.custom_derivatives", "jax.ad"]
    for path in opened:
        with contextlib.suppress(AttributeError):  # Some are no modules, and some are missing.
            names += [f"{path}.{name}" for name in dir(pkgutil.resolve_name(path))]
    return [name for name in dict.fromkeys(names) if name not in opened]


def main() -> None:
    if sys.argv[1:] == ["--oracle"]:
        # Goldens come from the file as Python runs it, with nothing in between.
        channel.serve(hello(), lambda request: run(request, cases.from_source))
    else:
        declared = own_platform() if sys.argv[1:] == ["--own"] else {}
        channel.serve(
            {**hello(), **declared, "api": api()}, lambda request: run(request, cases.from_tree)
        )


if __name__ == "__main__":
    main()

"""JAX's flags: `jax.config`, the environment's variables, and the contexts that change them."""

import contextlib
import os
import re
import threading
from collections.abc import Iterator, Mapping
from typing import Any, cast

from tracespec._api import _reference
from tracespec._refusals import refuse
from tracespec._surface import attributes_of, like

# Each is a decorator too.
Context = Any

DEFAULT_DEVICE_COUNT = 8
EDITION = "tracespec_edition"
_RELEASES = cast(dict[str, str], _reference.releases_by_edition())
_YES, _NO = {"1", "true", "t", "yes", "y", "on"}, {"0", "false", "f", "no", "n", "off"}
_DEVICES_IN_XLA_FLAGS = re.compile(r"--xla_force_host_platform_device_count=(\S*)")

# As in JAX, -1 devices leaves their number to XLA_FLAGS.
_DEFAULTS: dict[str, Any] = {
    EDITION: next(iter(_RELEASES)),
    "jax_num_cpu_devices": -1,
    "jax_enable_x64": False,
    "jax_custom_jvp3": False,
    "jax_custom_vjp3": False,
    "jax_disable_jit": False,
    "jax_debug_nans": False,
    "jax_debug_infs": False,
    "jax_numpy_dtype_promotion": "standard",
    "eager_constant_folding": False,
    # These choose among JAX's ways to one result, or say how it prints. They change nothing here.
    "jax_remat3": False,
    "jax_scan3": False,
    "jax_default_matmul_precision": None,
    "jax_pprint_use_color": True,
    "jax_traceback_filtering": "auto",
}
# Only their usual values are built.
_FIXED = {
    "jax_platforms": "cpu",
    "jax_platform_name": "cpu",
    "jax_numpy_rank_promotion": "allow",
    "jax_threefry_partitionable": True,
    "jax_default_prng_impl": "threefry2x32",
}
_values: dict[str, Any] = dict(_DEFAULTS)
_fixed_device_count: int | None = None
_this_thread = threading.local()


def _switch(variable: str, text: str) -> bool:
    if text.lower() not in _YES | _NO:
        raise ValueError(f"{variable} must be 0 or 1, but it is {text!r}")
    return text.lower() in _YES


def _count(variable: str, text: str) -> int:
    if not re.fullmatch("[0-9]{1,9}", text):
        raise ValueError(f"{variable} must be a positive integer, but it is {text!r}")
    try:
        return _reference.checked_device_count(int(text))
    except ValueError as error:
        raise ValueError(f"{variable}: {error}") from None


def _checked(name: str, value: Any) -> Any:
    if name == "jax_numpy_dtype_promotion" and value not in ("standard", "strict"):
        raise ValueError(f"{name} must be 'standard' or 'strict', but it is {value!r}")
    if name == EDITION and value not in _RELEASES:
        raise ValueError(f"there is no edition {value!r}; there are {', '.join(_RELEASES)}")
    return value


def from_environment() -> dict[str, Any]:
    values = dict(_DEFAULTS)
    for name, default in _DEFAULTS.items():
        if (text := os.environ.get(name.upper())) is not None:
            read = {bool: _switch, int: _count}.get(type(default))
            values[name] = _checked(name, read(name.upper(), text) if read else text)
    return values


def device_count() -> int:
    if _fixed_device_count is not None:
        return _fixed_device_count
    if _values["jax_num_cpu_devices"] != -1:
        return int(_values["jax_num_cpu_devices"])
    counts = _DEVICES_IN_XLA_FLAGS.findall(os.environ.get("XLA_FLAGS", ""))
    return _count("the device count in XLA_FLAGS", counts[-1]) if counts else DEFAULT_DEVICE_COUNT


def fix_device_count() -> None:
    """A program may choose the number until it first uses the devices."""
    global _fixed_device_count
    if _fixed_device_count is None:
        _fixed_device_count = device_count()
        _reference.flags_have_changed()


def reset(values: Mapping[str, Any]) -> None:
    """Starts a program afresh."""
    global _fixed_device_count
    _fixed_device_count = None
    _values.update(_DEFAULTS | {name: values[name] for name in _DEFAULTS if name in values})
    vars(_this_thread).clear()
    _reference.flags_have_changed()


def _current() -> dict[str, Any]:
    return _values | vars(_this_thread)


def apply() -> None:
    """The reference calls this on each thread whose flags are out of date."""
    _reference.set_flags(_current(), _fixed_device_count or DEFAULT_DEVICE_COUNT)


@contextlib.contextmanager
def _on_this_thread(name: str, value: Any) -> Iterator[None]:
    before = dict(vars(_this_thread))
    setattr(_this_thread, name, _checked(name, value))
    apply()
    try:
        yield
    finally:
        vars(_this_thread).clear()
        vars(_this_thread).update(before)
        apply()


def edition(name: str) -> Context:
    return _on_this_thread(EDITION, name)


def release() -> str:
    """The release of JAX whose behaviour this is."""
    return _RELEASES[_current()[EDITION]]


def enable_x64(new_val: bool = True) -> Context:
    return _on_this_thread("jax_enable_x64", new_val)


def debug_nans(new_val: bool = True) -> Context:
    return _on_this_thread("jax_debug_nans", new_val)


def debug_infs(new_val: bool = True) -> Context:
    return _on_this_thread("jax_debug_infs", new_val)


def numpy_dtype_promotion(new_val: str) -> Context:
    return _on_this_thread("jax_numpy_dtype_promotion", new_val)


def default_matmul_precision(new_val: str | None) -> Context:
    return _on_this_thread("jax_default_matmul_precision", new_val)


def disable_jit(disable: bool = True) -> Context:
    return _on_this_thread("jax_disable_jit", disable)


def ensure_compile_time_eval() -> Context:
    return _on_this_thread("eager_constant_folding", True)


@contextlib.contextmanager
def no_tracing(new_val: bool = True) -> Iterator[None]:
    before = _reference.exchange_no_tracing(new_val)
    try:
        yield
    finally:
        _reference.exchange_no_tracing(before)


def check_tracer_leaks(new_val: bool = True) -> Context:
    return checking_leaks() if new_val else contextlib.nullcontext()


@contextlib.contextmanager
def checking_leaks() -> Iterator[None]:
    _reference.start_checking_leaks()
    try:
        yield
    finally:
        _reference.stop_checking_leaks()


@like("jax.config", settable=_DEFAULTS)
class Config:
    def update(self, name: str, val: Any) -> None:
        if name in _FIXED and val == _FIXED[name]:
            return
        if name not in _values:
            if name not in attributes_of("jax.config"):
                raise AttributeError(f"JAX has no flag {name!r}")
            refuse(f"the flag {name!r}")
        if name == "jax_num_cpu_devices":
            val = _reference.checked_device_count(val)
            if _fixed_device_count not in (None, val):
                raise RuntimeError("the number of devices can't change once they have been used")
        _values[name] = _checked(name, val)
        _reference.flags_have_changed()

    def __getattr__(self, name: str) -> Any:
        if name not in _values:
            raise AttributeError(f"JAX has no flag {name!r}")
        return _current()[name]

    read = __getattr__

    @property
    def x64_enabled(self) -> bool:
        return bool(self.jax_enable_x64)


config = Config()

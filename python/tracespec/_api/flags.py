"""JAX's flags: `jax.config`, the environment's variables, and the contexts that change them."""

import contextlib
import os
import re
import threading
from collections.abc import Iterator, Mapping
from typing import Any

from tracespec._api import _reference
from tracespec._refusals import refuse
from tracespec._surface import attributes_of, like

DEFAULT_DEVICE_COUNT = 8
_YES, _NO = {"1", "true", "t", "yes", "y", "on"}, {"0", "false", "f", "no", "n", "off"}
_DEVICES_IN_XLA_FLAGS = re.compile(r"--xla_force_host_platform_device_count=(\S*)")

# As in JAX, -1 devices leaves their number to XLA_FLAGS.
_DEFAULTS = {"jax_enable_x64": False, "jax_custom_jvp3": False, "jax_num_cpu_devices": -1}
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


def from_environment() -> dict[str, Any]:
    values = dict(_DEFAULTS)
    for name, default in _DEFAULTS.items():
        if (text := os.environ.get(name.upper())) is not None:
            values[name] = (_switch if isinstance(default, bool) else _count)(name.upper(), text)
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


def _is_x64() -> bool:
    return bool(getattr(_this_thread, "enable_x64", _values["jax_enable_x64"]))


def apply() -> None:
    """The reference calls this on each thread whose flags are out of date."""
    count = _fixed_device_count or DEFAULT_DEVICE_COUNT
    _reference.set_flags(_is_x64(), _values["jax_custom_jvp3"], count)


@contextlib.contextmanager
def enable_x64(new_val: bool = True) -> Iterator[None]:
    before = dict(vars(_this_thread))
    _this_thread.enable_x64 = new_val
    apply()
    try:
        yield
    finally:
        vars(_this_thread).clear()
        vars(_this_thread).update(before)
        apply()


@contextlib.contextmanager
def checking_leaks() -> Iterator[None]:
    _reference.start_checking_leaks()
    try:
        yield
    finally:
        _reference.stop_checking_leaks()


@like("jax.config")
class Config:
    def update(self, name: str, val: Any) -> None:
        if name in ("jax_platforms", "jax_platform_name") and val == "cpu":
            return
        if name not in _values:
            if name not in attributes_of("jax.config"):
                raise AttributeError(f"JAX has no flag {name!r}")
            refuse(f"the flag {name!r}")
        if name == "jax_num_cpu_devices":
            val = _reference.checked_device_count(val)
            if _fixed_device_count not in (None, val):
                raise RuntimeError("the number of devices can't change once they have been used")
        _values[name] = val
        _reference.flags_have_changed()

    @property
    def jax_enable_x64(self) -> bool:
        return _is_x64()

    x64_enabled = jax_enable_x64

    @property
    def jax_custom_jvp3(self) -> bool:
        return bool(_values["jax_custom_jvp3"])

    @property
    def jax_num_cpu_devices(self) -> int:
        return int(_values["jax_num_cpu_devices"])


config = Config()

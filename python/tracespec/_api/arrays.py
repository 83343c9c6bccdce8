"""Arrays and tracers. Their operators are the compiled base class's."""

import functools
import importlib
from collections.abc import Callable, Iterator
from typing import Any, Self

import numpy as np

from tracespec._api import _reference, dtypes, leaves, trees
from tracespec._api.avals import Shaped, length_of
from tracespec._api.devices import Device, device_with
from tracespec._api.dtypes import DTypeLike
from tracespec._api.updates import IndexUpdateHelper
from tracespec._refusals import refuse, refuse_options
from tracespec._surface import like

_DLPACK_CPU = (1, 0)


@functools.cache
def _numpy_function(name: str) -> Any:
    return getattr(importlib.import_module("tracespec.jax.numpy"), name)


def _from_numpy(name: str) -> Callable[..., "Array"]:
    """A method that is the function of the same name in `jax.numpy`."""

    def method(*args: Any, **kwargs: Any) -> Any:
        return _numpy_function(name)(*args, **kwargs)

    method.__name__ = name
    return method


def _shardings() -> Any:
    """That module needs this one."""
    return importlib.import_module("tracespec._api.shardings")


def _gathered(items: tuple[Any, ...]) -> Any:
    """`x.f(1, 2)` and `x.f((1, 2))` mean the same."""
    return items[0] if len(items) == 1 else items


@like("jax.Array")
class Array(Shaped, _reference.ArrayHandle):
    """An array, or a tracer in its place."""

    __module__ = "tracespec.jax"
    __slots__ = ("__weakref__",)
    __array_priority__ = 100  # NumPy's operators then defer to ours.

    all = _from_numpy("all")
    any = _from_numpy("any")
    argmax = _from_numpy("argmax")
    argmin = _from_numpy("argmin")
    clip = _from_numpy("clip")
    conj = conjugate = _from_numpy("conj")
    argsort = _from_numpy("argsort")
    sort = _from_numpy("sort")
    cumprod = _from_numpy("cumprod")
    cumsum = _from_numpy("cumsum")
    diagonal = _from_numpy("diagonal")
    dot = _from_numpy("dot")
    nonzero = _from_numpy("nonzero")
    repeat = _from_numpy("repeat")
    flatten = ravel = _from_numpy("ravel")
    max = _from_numpy("max")
    mean = _from_numpy("mean")
    min = _from_numpy("min")
    prod = _from_numpy("prod")
    round = _from_numpy("round")
    squeeze = _from_numpy("squeeze")
    std = _from_numpy("std")
    sum = _from_numpy("sum")
    swapaxes = _from_numpy("swapaxes")
    take = _from_numpy("take")
    trace = _from_numpy("trace")
    var = _from_numpy("var")

    @property
    def T(self) -> "Array":
        return _reference.transpose(self, None)

    @property
    def real(self) -> "Array":
        return _reference.real(self)

    @property
    def imag(self) -> "Array":
        return _reference.imag(self)

    @property
    def at(self) -> IndexUpdateHelper:
        return IndexUpdateHelper(self)

    def astype(self, dtype: DTypeLike, copy: bool = False) -> "Array":
        return _reference.astype(self, dtype)

    def copy(self) -> "Array":
        return _reference.distinct(self)

    @property
    def mT(self) -> "Array":
        return _reference.swapaxes(self, -1, -2)

    @property
    def itemsize(self) -> int:
        return self.dtype.itemsize

    @property
    def nbytes(self) -> int:
        return self.size * self.itemsize

    def __divmod__(self, other: Any) -> tuple["Array", "Array"]:
        return _reference.floor_divide(self, other), _reference.remainder(self, other)

    def __rdivmod__(self, other: Any) -> tuple["Array", "Array"]:
        return _reference.floor_divide(other, self), _reference.remainder(other, self)

    def reshape(self, *args: Any) -> "Array":
        return _reference.reshape(self, _gathered(args))

    def transpose(self, *args: Any) -> "Array":
        return _reference.transpose(self, _gathered(args) if args else None)

    def block_until_ready(self) -> Self:
        _reference.block_until_ready(self)
        return self

    @property
    def sharding(self) -> Any:
        return _shardings().sharding_of(self)

    @property
    def device(self) -> Any:
        """Its sharding, if it is on several."""
        sharding = self.sharding
        return sharding if sharding.num_devices > 1 else sharding.device_set.pop()

    def devices(self) -> set[Device]:
        return set(map(device_with, _reference.devices_of_array(self)))

    @property
    def committed(self) -> bool:
        return _reference.is_committed(self)

    @property
    def addressable_shards(self) -> Any:
        return _shardings().shards_of(self)

    global_shards = addressable_shards

    def addressable_data(self, index: int) -> Any:
        return self.addressable_shards[index].data

    @property
    def is_fully_replicated(self) -> Any:
        return self.sharding.is_fully_replicated

    @property
    def is_fully_addressable(self) -> Any:
        return self.sharding.is_fully_addressable

    def to_device(self, device: Any) -> Any:
        return importlib.import_module("tracespec._api.placing").device_put(self, device)

    def item(self, *args: int) -> Any:
        if args:
            refuse("`item` with an index")
        return _reference.item(self)

    def tolist(self) -> Any:
        _reference.require_untraced(self, "tolist()")
        return np.asarray(self).tolist()

    def __getitem__(self, index: Any) -> "Array":
        return _reference.get(self, index, None, None)

    def __setitem__(self, index: Any, value: Any) -> None:
        _reference.reject_item_assignment(self)

    def __len__(self) -> int:
        return length_of(self)

    def __iter__(self) -> Iterator["Array"]:
        # Indexing along a split axis is refused, but iterating is not.
        return map(_reference.unsplit(self).__getitem__, range(len(self)))

    def __pos__(self) -> Self:
        return self

    def __bool__(self) -> bool:
        return _reference.to_bool(self)

    def __int__(self) -> Any:
        return _reference.to_int(self)

    def __index__(self) -> Any:
        return _reference.to_index(self)

    def __float__(self) -> float:
        return _reference.to_float(self)

    def __complex__(self) -> Any:
        return _reference.to_complex(self)

    def __round__(self, ndigits: int | None = None) -> "Array":
        rounded = _reference.round(self, ndigits or 0)
        return rounded.astype(int) if ndigits is None else rounded

    def __array__(self, dtype: DTypeLike = None, copy: bool | None = None) -> np.ndarray:
        """Without a copy, it is a view that can't be written to."""
        data = _reference.bytes_inside(self, "a NumPy array")
        if self.dtype == dtypes.float0:
            return np.zeros(self.shape, dtypes.float0)
        return np.array(data.view(self.dtype).reshape(self.shape), dtype, copy=copy)

    def __dlpack__(self, *, stream: Any = None, copy: bool | None = None, **options: Any) -> Any:
        refuse_options("__dlpack__", stream=stream)
        return _reference.export_to_dlpack(self, copy is not False).__dlpack__(**options)

    def __array_module__(self, types: Any) -> Any:
        is_ours = all(issubclass(each, Array | np.ndarray) for each in types)
        return importlib.import_module("tracespec.jax.numpy") if is_ours else NotImplemented

    def __dlpack_device__(self) -> tuple[int, int]:
        return _DLPACK_CPU

    def __copy__(self) -> "Array":
        return self.copy()

    def __deepcopy__(self, memo: object) -> "Array":
        return self.copy()

    @property
    def aval(self) -> Any:
        return _reference.type_of(self)

    def __reduce__(self) -> tuple[Any, ...]:
        if self.dtype is dtypes.KEY:
            return _restore_keys, (_reference.random_key_data(self),)
        return _restore, (np.array(self), self.weak_type)


def _restore(host: np.ndarray, is_weak: bool) -> _reference.Handle:
    return leaves.copy_of(host, _reference.canonical(host.dtype), is_weak)


def _restore_keys(words: Array) -> Array:
    return _reference.random_wrap_key_data(words)


class ArrayImpl(Array):
    """An array that has its numbers. It prints as NumPy's do."""

    __slots__ = ()

    def delete(self) -> None:
        _reference.delete(self)

    def is_deleted(self) -> bool:
        return _reference.is_deleted(self)

    def tobytes(self, order: Any = "C") -> bytes:
        return np.asarray(self).tobytes(order)

    def copy_to_host_async(self) -> None:
        """It is only a hint."""

    def __str__(self) -> str:
        return repr(self) if self.dtype is dtypes.KEY else str(np.asarray(self))

    def __repr__(self) -> str:
        if self.dtype is dtypes.KEY:
            words = _reference.random_key_data(self)
            return f"Array({self.shape}, dtype={self.dtype}) overlaying:\n{words}"
        return describe_contents("Array", self)

    def __format__(self, spec: str) -> str:
        return format(np.asarray(self)[()] if self.ndim == 0 else np.asarray(self), spec)


def describe_contents(name: str, x: Array) -> str:
    details = f"dtype={dtypes.name_of(x.dtype)}{', weak_type=True' * x.weak_type})"
    if x.size == 0:
        return f"{name}([], shape={x.shape}, {details}"
    start = f"{name}("
    elements = np.array2string(np.asarray(x), prefix=start, suffix=",", separator=", ")
    last_line = len(elements) - elements.rfind("\n")
    # Where NumPy would break the line, JAX only indents.
    fits = last_line + len(details) + 2 <= np.get_printoptions()["linewidth"]
    return f"{start}{elements},{' ' * (1 if fits else len(start))}{details}"


class Tracer:
    """Stands in for a value while a transform runs."""

    __module__ = "tracespec.jax.core"
    __slots__ = ()

    @property
    def aval(self) -> Any:
        return _reference.type_of(self)


def _only_untraced(name: str, rule: str = "tracer.buffer_attribute") -> Any:
    return property(
        lambda self: _reference.reject(rule, f"`{name}` is asked of a traced {self.aval}")
    )


def _only_called_untraced(name: str) -> Any:
    return lambda self, *_, **__: _only_untraced(f"{name}()").fget(self)


@like("jax.core.Tracer")
class ArrayTracer(Tracer, Array):
    __slots__ = ()

    addressable_shards = _only_untraced("addressable_shards")
    committed = _only_untraced("committed")
    global_shards = _only_untraced("global_shards")
    is_fully_addressable = _only_untraced("is_fully_addressable")
    is_fully_replicated = _only_untraced("is_fully_replicated")
    traceback = _only_untraced("traceback")

    __dlpack__ = _only_called_untraced("__dlpack__")
    __reduce__ = _only_called_untraced("__reduce__")
    addressable_data = _only_called_untraced("addressable_data")
    delete = _only_called_untraced("delete")
    devices = _only_called_untraced("devices")
    is_deleted = _only_called_untraced("is_deleted")
    on_device_size_in_bytes = _only_called_untraced("on_device_size_in_bytes")
    tobytes = _only_called_untraced("tobytes")
    unsafe_buffer_pointer = _only_called_untraced("unsafe_buffer_pointer")

    # These raise AttributeError, so that `hasattr` can tell a tracer from an array.
    block_until_ready = _only_untraced("block_until_ready", "tracer.missing_attribute")
    copy_to_host_async = _only_untraced("copy_to_host_async", "tracer.missing_attribute")
    device = _only_untraced("device", "tracer.missing_attribute")
    sharding = _only_untraced("sharding", "tracer.missing_attribute")
    memory_space = _only_untraced("memory_space", "tracer.memory_space")

    def __repr__(self) -> str:
        return f"Traced({self.aval})"


_reference.recycle_instances(ArrayImpl)
_reference.recycle_instances(ArrayTracer)

ArrayLike = Array | np.ndarray | np.bool_ | np.number | bool | int | float | complex


def copy_to_host_async(x: Any) -> Any:
    for leaf in trees.leaves(x):
        if hasattr(leaf, "copy_to_host_async"):
            leaf.copy_to_host_async()
    return x


def from_dlpack(external_array: Any) -> Array:
    if isinstance(external_array, ArrayImpl):
        return external_array
    return _reference.asarray(np.from_dlpack(external_array), None)

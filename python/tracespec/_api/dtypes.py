"""Dtypes, which are NumPy's, and the scalar types of `jax.numpy`."""

from typing import Any

import ml_dtypes
import numpy as np

from tracespec._api import _reference
from tracespec._refusals import refuse

DTypeLike = Any

float0: np.dtype[Any] = np.dtype([("float0", np.void, 0)])


class extended(np.generic):
    """The scalar types of the dtypes that are not NumPy's."""


class prng_key(extended): ...


class _KeyDType:
    name, type, itemsize = "key<fry>", prng_key, 8

    def __repr__(self) -> str:
        return self.name

    def __reduce__(self) -> str:
        return "KEY"


KEY: Any = _KeyDType()
_BEYOND_NUMPY = {"float0": float0, "bfloat16": np.dtype(ml_dtypes.bfloat16), KEY.name: KEY}

# In the order of the reference's DType.
DTYPES = tuple(
    _BEYOND_NUMPY[name] if name in _BEYOND_NUMPY else np.dtype(name)
    for name in _reference.dtype_names()
)
_POSITIONS = {dtype: position for position, dtype in enumerate(DTYPES)}


def is_supported(dtype: np.dtype[Any]) -> bool:
    """False for a dtype that JAX does not have either."""
    if dtype not in _POSITIONS and dtype.type.__module__ == "ml_dtypes":
        refuse(f"the dtype {dtype}")
    return dtype in _POSITIONS


def position_of(given: DTypeLike) -> int:
    if given is KEY:
        return _POSITIONS[KEY]
    if isinstance(given, _reference.Handle) or not is_supported(dtype := np.dtype(given)):
        raise TypeError(f"{given!r} is no dtype of an array")
    return _POSITIONS[dtype]


def name_of(dtype: np.dtype[Any]) -> str:
    return "float0" if dtype == float0 else dtype.name


class ScalarType(type):
    """The class of `jnp.float32`, which equals NumPy's but makes our arrays."""

    dtype: np.dtype[Any]

    def __call__(cls, x: Any) -> Any:
        return _reference.asarray(x, cls.dtype)

    def __eq__(cls, other: object) -> bool:
        return cls is other or cls.dtype.type == other

    def __hash__(cls) -> int:
        return hash(cls.dtype.type)

    def __instancecheck__(cls, instance: object) -> bool:
        return isinstance(instance, cls.dtype.type)

    def __repr__(cls) -> str:
        return f"<class 'jax.numpy.{cls.__name__}'>"


def scalar_type(name: str) -> ScalarType:
    members = {"dtype": np.dtype(name), "__module__": "tracespec.jax.numpy"}
    return ScalarType(name, (), members)


def issubdtype(arg1: DTypeLike, arg2: DTypeLike) -> bool:
    """As NumPy's, which does not know that bfloat16 is a float."""
    if arg1 is KEY or arg2 is KEY:
        return arg1 is arg2 or (arg1 is KEY and arg2 in (prng_key, extended, np.generic))
    first, second = (x.dtype if isinstance(x, ScalarType) else x for x in (arg1, arg2))
    if np.issubdtype(first, ml_dtypes.bfloat16) and second in (np.floating, np.inexact, np.number):
        return True
    return bool(np.issubdtype(first, second))


def result_type(*args: Any) -> np.dtype[Any]:
    if not args:
        raise ValueError("result_type needs an array or a dtype")
    dtype, is_weak = _element_type(args[0])
    for other in args[1:]:
        joined = _reference.promote_types(dtype, is_weak, *_element_type(other))
        dtype, is_weak = joined.dtype, joined.weak_type
    return dtype


def _is_weak(dtype: DTypeLike) -> bool:
    return any(dtype is number for number in (int, float, complex))


def _element_type(x: Any) -> tuple[np.dtype[Any], bool]:
    if isinstance(x, np.dtype | str | type | _KeyDType):
        return _reference.canonical(x), _is_weak(x)
    return _reference.dtype_of(x), _reference.is_weak(x)


def promote_types(a: DTypeLike, b: DTypeLike) -> np.dtype[Any]:
    joined: np.dtype[Any] = _reference.promote_types(a, _is_weak(a), b, _is_weak(b)).dtype
    return joined


def iinfo(int_type: Any) -> Any:
    return np.iinfo(
        getattr(int_type, "dtype", int_type)
        if not isinstance(int_type, type) or isinstance(int_type, ScalarType)
        else int_type
    )


def finfo(dtype: Any) -> Any:
    is_dtype = isinstance(dtype, np.dtype | str | type)
    return ml_dtypes.finfo(dtype if is_dtype else result_type(dtype))  # type: ignore[no-untyped-call]

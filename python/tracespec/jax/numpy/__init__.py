"""NumPy's functions, on the reference's arrays."""

import numpy as _np

from tracespec._api import dtypes as _dtypes
from tracespec._api.arrays import Array as _Array
from tracespec._api.arrays import from_dlpack as from_dlpack
from tracespec._api.dtypes import finfo as finfo
from tracespec._api.dtypes import iinfo as iinfo
from tracespec._api.dtypes import issubdtype as issubdtype
from tracespec._api.dtypes import promote_types as promote_types
from tracespec._api.dtypes import result_type as result_type
from tracespec._surface import complete_module
from tracespec.jax.numpy import linalg as linalg
from tracespec.jax.numpy._creation import *  # noqa: F403
from tracespec.jax.numpy._math import *  # noqa: F403
from tracespec.jax.numpy._reductions import *  # noqa: F403
from tracespec.jax.numpy._shaping import *  # noqa: F403

pi, e, inf, nan, newaxis = _np.pi, _np.e, _np.inf, _np.nan, None
ndarray, dtype = _Array, _np.dtype

generic, number, inexact = _np.generic, _np.number, _np.inexact
floating, complexfloating = _np.floating, _np.complexfloating
integer, signedinteger, unsignedinteger = _np.integer, _np.signedinteger, _np.unsignedinteger

bool = bool_ = _dtypes.scalar_type("bool")
int8 = _dtypes.scalar_type("int8")
int16 = _dtypes.scalar_type("int16")
int32 = _dtypes.scalar_type("int32")
int64 = int_ = _dtypes.scalar_type("int64")
uint8 = _dtypes.scalar_type("uint8")
uint16 = _dtypes.scalar_type("uint16")
uint32 = _dtypes.scalar_type("uint32")
uint64 = uint = _dtypes.scalar_type("uint64")
float16 = _dtypes.scalar_type("float16")
bfloat16 = _dtypes.scalar_type("bfloat16")
float32 = single = _dtypes.scalar_type("float32")
float64 = float_ = double = _dtypes.scalar_type("float64")
complex64 = _dtypes.scalar_type("complex64")
complex128 = complex_ = _dtypes.scalar_type("complex128")

complete_module(__name__)

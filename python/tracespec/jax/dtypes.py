"""Dtypes."""

from tracespec._api import dtypes as _dtypes
from tracespec._api.dtypes import extended as extended
from tracespec._api.dtypes import finfo as finfo
from tracespec._api.dtypes import float0 as float0
from tracespec._api.dtypes import iinfo as iinfo
from tracespec._api.dtypes import prng_key as prng_key
from tracespec._api.dtypes import result_type as result_type
from tracespec._api.errors import TypePromotionError as TypePromotionError
from tracespec._surface import complete_module


def issubdtype(a: _dtypes.DTypeLike, b: _dtypes.DTypeLike) -> bool:
    return _dtypes.issubdtype(a, b)


def canonicalize_dtype(dtype: _dtypes.DTypeLike) -> _dtypes.DTypeLike:
    return _dtypes.result_type(_dtypes.DTYPES[_dtypes.position_of(dtype)])


complete_module(__name__)

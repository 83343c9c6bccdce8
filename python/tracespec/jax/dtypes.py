"""Dtypes."""

from tracespec._api import dtypes as _dtypes
from tracespec._api.dtypes import float0 as float0
from tracespec._api.dtypes import result_type as result_type
from tracespec._surface import complete_module


def issubdtype(a: _dtypes.DTypeLike, b: _dtypes.DTypeLike) -> bool:
    return _dtypes.issubdtype(a, b)


complete_module(__name__)

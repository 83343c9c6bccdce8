"""Annotations."""

from tracespec._api.arrays import ArrayLike as ArrayLike
from tracespec._api.dtypes import DTypeLike as DTypeLike
from tracespec._surface import complete_module

complete_module(__name__)

"""Dtypes."""

from tracespec._api.dtypes import float0 as float0
from tracespec._api.dtypes import issubdtype as issubdtype
from tracespec._api.dtypes import result_type as result_type
from tracespec._surface import complete_module

complete_module(__name__)

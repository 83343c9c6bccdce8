"""Arrays from other libraries."""

from tracespec._api.arrays import from_dlpack as from_dlpack
from tracespec._surface import complete_module

complete_module(__name__)

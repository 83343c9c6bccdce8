"""Functions with batch rules of their own."""

from tracespec._api.custom import custom_vmap as custom_vmap
from tracespec._api.custom import sequential_vmap as sequential_vmap
from tracespec._surface import complete_module

complete_module(__name__)

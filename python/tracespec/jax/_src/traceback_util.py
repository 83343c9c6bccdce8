"""Hiding a library's frames."""

from tracespec._frames import register_exclusion as register_exclusion
from tracespec._surface import complete_module

complete_module(__name__)

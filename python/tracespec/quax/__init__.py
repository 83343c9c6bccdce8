"""The reference, under Quax's names."""

from tracespec import jax as _jax  # noqa: F401  It reads the flags.
from tracespec._api.quax_rules import quaxify as quaxify
from tracespec._api.quax_rules import register as register
from tracespec._api.quax_values import ArrayValue as ArrayValue
from tracespec._api.quax_values import Value as Value
from tracespec._surface import complete_module
from tracespec.quax import examples as examples

complete_module(__name__)

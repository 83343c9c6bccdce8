"""Runs the corpus on a Python library, given what it calls the things that JAX has.

An adapter renames calls, and no more. A check or a transform of its own would be graded as the
library's, so whatever has no counterpart there is left out, or reported with `lack`.
See docs/adapters.md.
"""

from tracespec.adapter._blame import entry, is_adapter_file, lack
from tracespec.adapter._library import Function, under
from tracespec.adapter._serving import serve

__all__ = ["Function", "entry", "is_adapter_file", "lack", "serve", "under"]

"""Matrices that are given as functions."""

from tracespec._surface import complete_module
from tracespec.jax.scipy.sparse import linalg as linalg

complete_module(__name__)

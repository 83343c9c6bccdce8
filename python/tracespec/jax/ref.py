"""Refs."""

from tracespec._api.refs import Ref as Ref
from tracespec._api.refs import addupdate as addupdate
from tracespec._api.refs import empty_ref as empty_ref
from tracespec._api.refs import freeze as freeze
from tracespec._api.refs import get as get
from tracespec._api.refs import new_ref as new_ref
from tracespec._api.refs import set as set
from tracespec._api.refs import swap as swap
from tracespec._surface import complete_module

complete_module(__name__)

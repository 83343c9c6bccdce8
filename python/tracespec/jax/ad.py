"""The marks for a pullback's `with_refs`."""

from tracespec._api.refs import DidntWant as DidntWant
from tracespec._api.refs import DontWant as DontWant
from tracespec._api.refs import GradRef as GradRef
from tracespec._api.refs import GradValue as GradValue
from tracespec._surface import complete_module

complete_module(__name__)

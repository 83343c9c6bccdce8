"""The primitives that a jaxpr may hold."""

from tracespec._api import primitives as _primitives
from tracespec._api.jaxprs import call_p as call_p
from tracespec._surface import complete_module
from tracespec.jax import lax as _lax

globals().update({name: value for name, value in vars(_lax).items() if name.endswith("_p")})
jit_p, remat_p = map(_primitives.named, ["jit", "remat2"])
closed_call_p = call_p
name_p = _primitives.named("name", multiple_results=False)

complete_module(__name__)

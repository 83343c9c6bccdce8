"""Primitives and types that a program defines."""

from tracespec._api import editions as _editions
from tracespec._api import hiprims as _hiprims
from tracespec._api.avals import ShapedArray as ShapedArray
from tracespec._api.avals import Zero as Zero
from tracespec._api.avals import instantiate_zeros as instantiate_zeros
from tracespec._api.hiprims import GradAccum as GradAccum
from tracespec._api.hiprims import HiPrim as HiPrim
from tracespec._api.hiprims import NullAccum as NullAccum
from tracespec._api.hiprims import RefAccum as RefAccum
from tracespec._api.hiprims import ValAccum as ValAccum
from tracespec._api.hiprims import jvp_from_lin as jvp_from_lin
from tracespec._api.hiprims import linearize_from_jvp as linearize_from_jvp
from tracespec._api.hiprims import vjp_from_jvp as vjp_from_jvp
from tracespec._api.hiprims import vjp_from_lin as vjp_from_lin
from tracespec._api.hitypes import HiPspec as HiPspec
from tracespec._api.hitypes import HiType as HiType
from tracespec._api.hitypes import MappingSpec as MappingSpec
from tracespec._api.hitypes import aval_method as aval_method
from tracespec._api.hitypes import aval_property as aval_property
from tracespec._api.hitypes import register_hitype as register_hitype
from tracespec._api.rule_tables import is_undefined_primal as is_undefined_primal
from tracespec._surface import complete_module

complete_module(__name__)
_editions.add_switched_names(
    __name__, "batch_helpers", _hiprims.bdims_at_front, _hiprims.unmap_avals, _hiprims.vmap_rule
)

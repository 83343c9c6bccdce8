"""Faults in promotion, and in the edge cases of primitives."""

from typing import Any

import jax
import jax.numpy as jnp
import numpy as np

from faults.fault import WRONG_VALUE, fault
from faults.patching import Function, replaces

ORDINARY_CASES = [
    "grad/values/three_steps_of_training",
    "primitives/scatter/repeated_indices_add_up",
]


def _promote(dtypes: list[str], to: str) -> None:
    pair = set(map(np.dtype, dtypes))

    @replaces("jax._src.dtypes._least_upper_bound")
    def _(join: Function, mode: Any, x64: bool, *types: Any) -> Any:
        return np.dtype(to) if set(types) == pair else join(mode, x64, *types)


@fault(WRONG_VALUE, "arrays/dtypes/product_with_every_other_dtype[int32]")
def integers_widen_half_floats() -> None:
    """int32 with float16 gives float32, as in NumPy, where the float's dtype should win."""
    _promote(["int32", "float16"], to="float32")


@fault(WRONG_VALUE, "arrays/dtypes/product_with_every_other_dtype[float16]")
def half_floats_promote_to_one_another() -> None:
    """float16 with bfloat16 gives bfloat16, although neither holds the other."""
    _promote(["float16", "bfloat16"], to="bfloat16")


@fault(WRONG_VALUE, "arrays/dtypes/reductions_of_narrow_dtypes[int8]")
def sum_keeps_small_integers() -> None:
    """A sum of int8 stays int8, and overflows."""

    @replaces("jax.numpy.sum", "jax._src.numpy.reductions.sum")
    def _(total: Function, x: Any, *args: Any, **options: Any) -> Any:
        return total(x, *args, **{**options, "promote_integers": jnp.result_type(x) == jnp.bool_})


@fault(WRONG_VALUE, "primitives/unary/piecewise_function_at_its_breaks[round]")
def round_sends_halves_away_from_zero() -> None:
    """2.5 rounds to 3, as in C, not to the even 2."""

    @replaces("jax._src.lax.lax.round", "jax.lax.round")
    def _(rounded: Function, x: Any, rounding_method: object = None) -> Any:
        return rounded(x, jax.lax.RoundingMethod.AWAY_FROM_ZERO)


@fault(WRONG_VALUE, "primitives/reductions/search_takes_the_first_tie_and_the_first_nan[argmax]")
def argmax_skips_nan() -> None:
    """A NaN loses every comparison, so it is never the maximum."""

    @replaces("jax.numpy.argmax")
    def _(argmax: Function, x: Any, *args: Any, **options: Any) -> Any:
        if jnp.issubdtype(x.dtype, jnp.floating):
            x = jnp.where(jnp.isnan(x), -jnp.inf, x)
        return argmax(x, *args, **options)


@fault(WRONG_VALUE, "primitives/scatter/out_of_range[set]")
def scatter_clamps_its_indices() -> None:
    """An update out of bounds lands on the edge, as a read would, where it should be dropped."""
    updates = "jax._src.numpy.array_methods._IndexUpdateRef"

    @replaces(f"{updates}.set", f"{updates}.add")
    def _(update: Function, *args: Any, **options: Any) -> Any:
        return update(*args, **{"mode": "clip", **options})


@fault(WRONG_VALUE, "primitives/nn/infinities_and_nan[logsumexp]")
def logsumexp_shifts_by_infinity() -> None:
    """The maximum is subtracted even if it is infinite, which gives NaN."""

    @replaces("jax.nn.logsumexp")
    def _(logsumexp: Function, x: Any, axis: Any = None, **options: Any) -> Any:
        out = logsumexp(x, axis, **options)
        return jnp.where(jnp.isinf(out), jnp.nan, out)

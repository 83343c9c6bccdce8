"""The real jaxtyping and beartype check the reference's arrays and tracers."""

import beartype
import jax
import jax.numpy as jnp
import quax
from jaxtyping import Array, Float, TypeCheckError, jaxtyped
from quax.examples.unitful import Unitful, meters


@jaxtyped(typechecker=beartype.beartype)
def area(side: Float[Array, "n"]) -> Float[Array, "n"]:  # noqa: F821
    return side * side


assert quax.quaxify(area)(Unitful(jnp.ones(2), meters)).units == {meters: 2}
assert jax.jit(jax.vmap(area))(jnp.ones((3, 2))).shape == (3, 2)
for wrong, summary in (jnp.ones((2, 2)), "f32[2,2]"), (jnp.ones(2, int), "i32[2]"):
    try:
        area(wrong)
    except TypeCheckError as error:
        assert summary in str(error), error
        continue
    raise AssertionError(f"{wrong!r} was accepted")

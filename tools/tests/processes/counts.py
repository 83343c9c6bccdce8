"""What each process sees of the others."""

import jax
import jax.numpy as jnp
from jax import lax

jax.distributed.initialize()
own = jax.local_devices()
total = jax.pmap(lambda x: lax.psum(x, "i"), "i", axis_size=4)(jnp.ones(2, int))
alone = jax.pmap(lambda x: lax.psum(x, "i"), "i", devices=own)(jnp.ones(2, int))
print(
    f"process {jax.process_index()} of {jax.process_count()}",
    f"has {[d.id for d in own]} of {[d.process_index for d in jax.devices()]}",
    f"and sums to {total.tolist()} or {alone.tolist()}",
)

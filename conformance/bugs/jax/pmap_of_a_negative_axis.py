"""`pmap` takes a negative axis for axis 0.

Found by pmap/values/negative_axes_count_from_the_end
"""

import jax
import jax.numpy as jnp

jax.config.update("jax_num_cpu_devices", 2)
x = jnp.array([[1.0, 2.0], [3.0, 4.0]])
got = jax.pmap(jnp.abs, out_axes=-1)(x)
expected = jax.pmap(jnp.abs, out_axes=1)(x)

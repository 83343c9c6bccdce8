"""The reference as a live oracle, in one process with the real JAX."""

import jax
import numpy as np
import tracespec.jax as ref


def slopes(library, x):
    def loss(row):
        return library.nn.logsumexp(library.numpy.sin(row) * row)

    return library.jit(library.vmap(library.grad(loss)))(x)


assert jax.__name__ == "jax" and jax.Array is not ref.Array
x = jax.numpy.linspace(0, 1, 6).reshape(2, 3)
np.testing.assert_allclose(slopes(ref, x), slopes(jax, x), rtol=1e-5, atol=1e-7)

# Arrays go both ways, and flags stay apart.
ours = ref.numpy.asarray(x, "bfloat16")
assert jax.numpy.from_dlpack(ours).tolist() == jax.numpy.asarray(ours).tolist() == ours.tolist()
assert ref.typeof(jax.numpy.asarray(1.0)).weak_type
ref.config.update("jax_enable_x64", True)
assert (ref.numpy.ones(1).dtype, jax.numpy.ones(1).dtype) == (np.float64, np.float32)

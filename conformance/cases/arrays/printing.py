"""Arrays print as NumPy's do."""

import jax.numpy as jnp
import numpy as np
from tracespec import accepts

CONVENTION = "text"


@accepts(
    each={
        "make": {
            "scalar": lambda: jnp.float32(0.1),
            "weak_scalar": lambda: jnp.asarray(2.0),
            "large_scalar": lambda: jnp.float32(1234567.0),
            "aligned": lambda: jnp.array([[0.5, -12.25], [100.0, 3.0]]),
            "scientific": lambda: jnp.array([1e-8, 1.0, 123.456]),
            "not_finite": lambda: jnp.array([jnp.nan, 1.5, -jnp.inf]),
            "complex": lambda: jnp.array([1.0 + 0.5j, -2.0j]),
            "booleans": lambda: jnp.array([True, False]),
            "half": lambda: jnp.array([0.1, 2.5], jnp.float16),
            "empty": lambda: jnp.zeros((0, 3)),
            "three_axes": lambda: jnp.arange(12).reshape(2, 2, 3),
            "wrapped": lambda: jnp.arange(40.0) / 8,
            "long_last_line": lambda: jnp.full(13, 10.0),
            "summarised": lambda: jnp.arange(3000).reshape(30, 100),
            "host": lambda: np.arange(3.0) / 3,
            "narrow_host": lambda: np.ones(2, np.float32),
        }
    }
)
def str_and_repr(make):
    return str(make()), repr(make())

"""linear_transpose through a change of dtype."""

import jax
import jax.numpy as jnp
from tracespec import accepts

CONVENTION = "promotion"


@accepts(each={"dtype": {"float16": jnp.float16, "int32": jnp.int32}})
def there_and_back(dtype):
    x = jnp.array([0.5, 1.5, -2.0])
    return jax.linear_transpose(lambda v: v.astype(dtype).astype(jnp.float32), x)(x)

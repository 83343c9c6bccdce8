"""Each way to make a matrix with each way to use one, which a compiler may merge."""

import re

from grid.samples import Row, Sample, floats, integers

# `x` is 4 by 4, and `i` is 1.
PRODUCERS = {
    "transposed": "(2 * x).T",
    "reversed": "x[::-1, ::-1]",
    "strided": "x[1:, ::2]",
    "scaled": "(-2 * x)",
    "padded": "jnp.pad(x, ((1, 0), (0, 1)))",
    "cropped": "jax.lax.pad(x, 0.0, ((-1, 0, 0), (-1, 1, 0)))",
    "broadcast": "jnp.broadcast_to(x[:1], (3, 4))",
    "joined": "jnp.concatenate([x, 2 * x[:1]])",
    "summed": "jnp.sum(jnp.transpose(jnp.reshape(x, (2, 4, 2)), (2, 0, 1)), 1)",
    "multiplied": "jnp.prod(jnp.reshape(x + 1, (2, 2, 4)), 0)",
    "least": "jnp.min(jnp.reshape(x, (2, 2, 4)), 1)",
    "scattered": "jnp.zeros((3, 4)).at[jnp.array([0, 2, 0, 1]) * i].add(x)",
    "window": "jax.lax.dynamic_slice(x, (i, i - 1), (2, 3))",
    "product": "(x @ x)",
}
WITH_TIES = ("padded", "cropped", "broadcast")
CONSUMERS = {
    "sum": "jnp.sum({}, 1)",
    "prod": "jnp.prod({}, 0)",
    "max": "jnp.max({}, -1)",
    "flat_argmax": "jnp.argmax({})",
    "argmin": "jnp.argmin({}, 1)",
    "sort": "jnp.sort({}, 0)[0]",
    "cumsum": "jnp.cumsum({}, -1)",
    "reshape": "jnp.reshape({}, (-1,))[1:]",
    "gather": "{}[jnp.array([0, 1, 0]) * i]",
    "scatter": "{}.at[i].set(0.5)",
    "clamped_window": "jax.lax.dynamic_slice({}, (7 * i, i), (1, 2))",
    "dot": "jnp.array([1.0, 2]) @ {}[:2]",
    "convolution": (
        "jax.lax.conv_general_dilated({}[:, None], jnp.array([[[1.0, 4]]]), (1,), ((1, 0),))"
    ),
}
# So primitives/gather has it, as a deviation.
WRONG_IN_JAX = ("window", "clamped_window")


def _pair(producer: str, consumer: str) -> Sample:
    expression = CONSUMERS[consumer].format(PRODUCERS[producer])
    operands = {"x": floats(4, 4)}
    if re.search(r"\bi\b", expression):
        operands["i"] = integers(low=1, high=2)
    return Sample(
        expression,
        operands,
        result="exact" if "arg" in consumer else "floats",
        slope_convention="kinks" if producer in WITH_TIES and consumer in ("max", "sort") else None,
        convention="indices" if consumer == "clamped_window" else None,
    )


ROWS = [
    Row(
        "pairs",
        (),
        {
            f"{use}_of_{source}": _pair(source, use)
            for source in PRODUCERS
            for use in CONSUMERS
            if (source, use) != WRONG_IN_JAX
        },
        is_for_compilers=True,
    )
]

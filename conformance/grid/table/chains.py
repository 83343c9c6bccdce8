"""Short programs that tempt a compiler to fuse, to rewrite, or to update in place."""

from grid.samples import Sample, Shape, floats, integers, row, sample, without_pmap


def _of(expression: str, *shape: int) -> Sample:
    return sample(expression, x=floats(*shape))


def _of_two(expression: str, x: Shape, y: Shape) -> Sample:
    return sample(expression, x=floats(*x), y=floats(*y))


def _of_integers(expression: str) -> Sample:
    return sample(expression, result="exact", convention="integers", x=integers(4, low=-2, high=2))


ROWS = [
    # Each reads what it would overwrite in place.
    without_pmap(
        row(
            "overwrites",
            reversed_twice=_of("jnp.zeros_like(x).at[::-1].add(2 * x[::-1])", 6),
            shifted=_of("(2 * x).at[1:].set((2 * x)[:-1])", 5),
            own_roll=_of("x.at[0].set(jnp.roll(x[0], 5))", 2, 100),
            own_transpose=_of("x.at[:].add(2 * x.T)", 3, 3),
            own_elements=_of("x.at[jnp.array([0, 0])].add(x[jnp.array([0, 0])] ** 2)", 3),
            twice_alike=_of("(x * 0).at[:, 0].add(x[:, 2] ** 2).at[:, 0].add(x[:, 2] ** 2)", 2, 3),
            diagonal=_of("x.at[jnp.arange(3), jnp.arange(3)].set(2 * x[0, 1])", 3, 3),
            old_after_new=_of("x.at[0].set(x[1]) * x", 3),
            then_summed=_of_two(
                "jnp.sum(x.at[:, :2].set(y), 1) * jnp.array([1.0, 2])", (2, 5), (2, 2)
            ),
        ),
        "own_transpose",
    ),
    row(
        "fusions",
        of_a_transpose=_of("jnp.sin(x.T) * 2 + x", 3, 3),
        of_reversed_slices=_of("jnp.exp(x[::-1, 1:]) - x[:, :-1] * 2", 3, 3),
        of_a_broadcast=_of("jnp.tanh(jnp.broadcast_to(x, (2, 2, 3))) * 2", 2, 1),
        through_a_reshape=_of("jnp.sin(jnp.reshape(jnp.cos(x.T), (2, 3))) + x", 2, 3),
        across_a_join=_of("jnp.concatenate([jnp.sin(x), 2 * x], 1)[:, 1:5] + 1", 2, 3),
        padded_result=_of("jnp.exp(jnp.pad(jnp.cos(x), ((1, 0), (0, 1))))", 2, 2),
        two_reductions=_of("jnp.sum(x * jnp.max(x, 0), 1) * jnp.mean(x, 0)", 3, 3),
        normalized=_of("(x - jnp.mean(x, 0)) / jnp.sqrt(jnp.var(x, 0) + 1)", 3, 2),
        long_constant=_of("(x * 0 + 1.0000005 - 1) * 2**20 + x", 3),
        narrowed_and_widened=_of_integers(
            "(x * 100).astype(jnp.int8).astype(jnp.int32) + x.astype(jnp.uint16).astype(jnp.int32)"
        ),
        unsigned_product=_of_integers(
            "jnp.outer(x.astype(jnp.int8).astype(jnp.int32).astype(jnp.float32), "
            "x.astype(jnp.uint16).astype(jnp.int32).astype(jnp.float32))"
        ),
    ),
    # The parts of each share their work or their memory.
    row(
        "shared",
        update_and_its_transpose=_of(
            "(lambda y: jnp.stack([y, y.T]))(x.at[0, 0].add(1).at[0, 1].add(x[1, 1]))", 2, 2
        ),
        pieces_reordered=_of(
            "jnp.concatenate([jnp.split(x, [3, 5], 1)[k] for k in (1, 0, 2)], 1)", 1, 8
        ),
        even_constant=_of("jnp.full(3, -0.125) + x"),
    ),
    row(
        "rewrites",
        scaled_after_a_bias=_of_two("0.1 * (x @ y + y[0])", (4, 3), (3, 2)),
        product_subtracted=_of_two("y[0] - 2 * (x @ y)", (2, 3), (3, 2)),
        attention=_of_two(
            "jax.nn.softmax(x @ jnp.transpose(y, (0, 2, 3, 1)) / 2) @ y", (1, 2, 2, 3), (1, 2, 2, 3)
        ),
        huge_mask=_of_two("jax.nn.softmax(x - 1e30 * (1 - jnp.sign(y * y)))", (3,), (3,)),
        root_of_a_square=_of_two("jnp.sqrt(x * x) * y + jnp.log(jnp.exp(y))", (4,), (4,)),
        two_transposes=_of_two(
            "jnp.transpose(jnp.transpose(x, (1, 2, 0)), (0, 2, 1)) * y", (2, 2, 2), (2,)
        ),
    ),
]

"""Operations that move elements without computing."""

from grid.samples import Sample, floats, row, sample, without_pmap


def _moves(expression: str, *shape: int) -> Sample:
    return sample(expression, linear="x", x=floats(*shape))


def _joins(expression: str, x: tuple[int, ...], y: tuple[int, ...]) -> Sample:
    return sample(expression, linear="xy", x=floats(*x), y=floats(*y))


ROWS = [
    row(
        "broadcast",
        "broadcast_in_dim",
        new_and_stretched=_moves("jnp.broadcast_to(x, (2, 3, 2))", 3, 1),
        to_one=_moves("jnp.broadcast_to(x, (1, 1, 3))", 1, 3),
        to_empty=_moves("jnp.broadcast_to(x, (0, 3))", 1, 3),
        in_the_middle=_moves("jax.lax.broadcast_in_dim(x, (3, 2, 2), (0, 2))", 3, 2),
        tile=_moves("jnp.tile(x, (2, 1, 2))", 1, 3),
        repeat_flat=_moves("jnp.repeat(x, 2)", 2, 2),
        repeat=_moves("jnp.repeat(x, 2, axis=-1)", 2, 3),
    ),
    # Under vmap each of these gets an axis that it never had.
    row(
        "scalars",
        tile=_moves("jnp.tile(x, 2)"),
        repeat=_moves("jnp.repeat(x, 2)"),
        stack=_moves("jnp.stack([x, 2 * x], axis=-1)"),
        summed=_moves("jnp.sum(x) + jnp.mean(x)"),
        transposed=_moves("jnp.squeeze(jnp.transpose(x))[None]"),
        running_sum=_moves("jnp.cumsum(x)"),
    ),
    row(
        "many_axes",
        transposed=_moves("jnp.transpose(x, (3, 0, 4, 2, 1))", 2, 1, 2, 3, 2),
        greatest=sample("jnp.max(x, axis=(2, 4))", x=floats(2, 1, 2, 2, 2, 2)),
        stretched=_moves("jnp.sum(x * jnp.ones((2, 1, 1, 2, 1)), axis=(0, 2))", 2, 2, 1, 2),
    ),
    row(
        "reshape",
        "reshape",
        inferred=_moves("jnp.reshape(x, (-1, 2))", 2, 3),
        after_transpose=_moves("jnp.reshape(x.T, (6,))", 2, 3),
        squeeze_all=_moves("jnp.squeeze(x)", 1, 3, 1),
        squeeze_last=_moves("jnp.squeeze(x, -1)", 1, 3, 1),
        expand_negative=_moves("jnp.expand_dims(x, -2)", 2, 3),
        empty=_moves("jnp.reshape(x, (3, 0))", 0, 2),
    ),
    row(
        "transpose",
        "transpose",
        cycle=_moves("jnp.transpose(x, (1, 2, 0))", 2, 3, 2),
        negative_axes=_moves("jnp.transpose(x, (-1, 0, 1))", 3, 1, 2),
        square=_moves("x.T", 3, 3),
        moveaxis=_moves("jnp.moveaxis(x, 0, -1)", 3, 2, 2),
        swapaxes=_moves("jnp.swapaxes(x, -1, 0)", 2, 2, 3),
        large=_moves("x.T", 35, 67),
    ),
    row(
        "rev",
        "rev",
        last_axis=_moves("jnp.flip(x, -1)", 2, 3),
        all_axes=_moves("jnp.flip(x)", 2, 3),
        roll=_moves("jnp.roll(x, -4, axis=1)", 2, 3),
        roll_flat=_moves("jnp.roll(x, 2)", 2, 3),
    ),
    row(
        "slice",
        "slice",
        strided=_moves("x[1:, ::2]", 3, 5),
        stride_leaves_a_rest=_moves("x[1:5:3]", 7),
        stride_past_the_end=_moves("x[:, 1::5]", 2, 3),
        backwards=_moves("x[:, :0:-2]", 2, 5),
        integer_and_new_axis=_moves("x[None, ..., -1]", 2, 3),
        empty=_moves("x[2:1]", 3, 2),
        one_piece_of_a_split=_moves("jnp.split(x, [1, 3], axis=-1)[1]", 2, 4),
        pieces_exchanged=_moves("jnp.concatenate(jnp.split(x, 3, axis=1)[::-2])", 2, 3),
        all_backwards=_moves("x[::-1, ::-1]", 2, 3),
        overlapping=_moves("x[1:] - 2 * x[:-1]", 4),
    ),
    row(
        "concatenate",
        "concatenate",
        last_axis=_joins("jnp.concatenate([x, y], axis=-1)", (2, 3), (2, 1)),
        one_twice=_joins("jnp.concatenate([x, y, x])", (1, 3), (2, 3)),
        with_empty=_joins("jnp.concatenate([x, y], axis=1)", (2, 0), (2, 3)),
        stack=_joins("jnp.stack([x, y], axis=-2)", (2, 3), (2, 3)),
    ),
    without_pmap(
        row(
            "pad",
            "pad",
            uneven=_moves("jnp.pad(x, ((1, 0), (0, 2)))", 2, 3),
            of_empty=_moves("jnp.pad(x, ((1, 1), (0, 0)))", 0, 2),
            edge=_moves('jnp.pad(x, ((0, 1), (2, 1)), mode="edge")', 2, 3),
            reflected=_moves('jnp.pad(x, (2, 1), mode="reflect")', 4),
            # JAX can't transpose a pad in its padding value alone, so that is made from `x`.
            interior=_moves("jax.lax.pad(x, x[0, 0], ((0, 1, 0), (1, 0, 2)))", 2, 3),
            negative=_moves("jax.lax.pad(x, x[1], ((-1, 2, 1),))", 4),
        ),
        "edge",
    ),
    row(
        "triangles",
        "iota",
        tril=_moves("jnp.tril(x, -1)", 3, 4),
        triu=_moves("jnp.triu(x, 1)", 3, 3),
        diagonal=_moves("jnp.diagonal(x, 1)", 3, 4),
        diagonal_of_a_stack=_moves("jnp.diagonal(x, -1, -1, 0)", 3, 2, 3),
        diag_of_vector=_moves("jnp.diag(x, -1)", 3),
        trace=_moves("jnp.trace(x)", 3, 3, 2),
        times_arange=_moves("x * jnp.arange(3.0)", 2, 3),
    ),
]

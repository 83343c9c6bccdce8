"""Reads and updates at positions that are operands too."""

from grid.samples import Row, Sample, floats, halves, integers, row, sample


def _reads(expression: str, x: tuple[int, ...], i: tuple[int, ...], low: int, high: int) -> Sample:
    return sample(expression, linear="x", x=floats(*x), i=integers(*i, low=low, high=high))


def _scatter(name: str, method: str, linear: str = "", **more: Sample) -> Row:
    def at(index: str, x: tuple[int, ...], i: tuple[int, ...], u: tuple[int, ...]) -> Sample:
        unique = ", unique_indices=True" * (method == "multiply")
        return sample(
            f"x.at[{index}].{method}(u{unique})",
            linear=linear,
            x=floats(*x),
            i=integers(*i, low=-1, high=2),
            u=floats(*u),
        )

    return row(
        name,
        name,
        rows=at("i", (3, 2), (2,), (2, 2)),
        columns=at(":, i", (2, 3), (2,), (2, 2)),
        one_stretched=at("1:, i", (3, 3), (), ()),
        **more,
    )


def _repeated(method: str, linear: str = "", kinks: bool = False) -> Sample:
    make = halves if kinks else floats
    i = integers(4, low=0, high=2)
    return sample(f"x.at[i].{method}(u)", linear=linear, kinks=kinks, x=make(3), i=i, u=make(4))


def _out_of_range(method: str, linear: str = "") -> Sample:
    x, i, u = floats(3), integers(3, low=1, high=5), floats(3)
    return sample(f"x.at[i].{method}(u)", linear=linear, convention="indices", x=x, i=i, u=u)


def _far_out(call: str, linear: str = "") -> Sample:
    """The indices are past both ends, and some are in range."""
    x, i = floats(3), integers(4, low=-2, high=2)
    return sample(f"x.at[4 * i + 1].{call}", linear=linear, convention="indices", x=x, i=i)


ROWS = [
    row(
        "modes",
        read_clipped=_far_out('get(mode="clip")', "x"),
        read_filled=_far_out('get(mode="fill", fill_value=2.0)'),
        add_clipped=_far_out('add(x[1] * jnp.arange(1.0, 5), mode="clip")', "x"),
        add_dropped=_far_out('add(x[1] * jnp.arange(1.0, 5), mode="drop")', "x"),
        max_dropped=_far_out('max(x[1] ** 2 + jnp.arange(4.0) / 4, mode="drop")'),
    ),
    row(
        "gather",
        "gather",
        rows_repeated=_reads("x[i]", (3, 2), (4,), -1, 2),
        columns_by_matrix=_reads("x[:, i]", (2, 3), (2, 2), 0, 3),
        one_position=_reads("x[..., i]", (2, 3), (), -3, 0),
        points=_reads("x[i, 2 - i]", (3, 3), (2,), 0, 3),
        points_apart=_reads("x[i, :, 1 - i]", (2, 3, 2), (3,), 0, 2),
        take_last_axis=_reads("jnp.take(x, i, axis=-1)", (2, 3), (2,), 0, 3),
        take_flat=_reads("jnp.take(x, i)", (2, 3), (3,), 0, 6),
        along_axis=_reads("jnp.take_along_axis(x, i, axis=1)", (2, 3), (2, 4), 0, 3),
        along_axis_stretched=_reads("jnp.take_along_axis(x, i, axis=-2)", (3, 2), (2, 1), 0, 3),
        of_a_transpose=_reads("x.T[i]", (2, 3), (2,), 0, 3),
        many=_reads("x[i]", (40,), (1100,), 0, 40),
        out_of_range=sample(
            "x[i]", linear="x", convention="indices", x=floats(3), i=integers(3, low=1, high=5)
        ),
    ),
    _scatter(
        "scatter",
        "set",
        out_of_range=_out_of_range("set"),
        strided=sample("x.at[:, ::-2].set(u)", x=floats(2, 4), u=floats(2)),
    ),
    _scatter(
        "scatter_add",
        "add",
        "xu",
        repeated=_repeated("add", "xu"),
        out_of_range=_out_of_range("add", "xu"),
        to_a_slice=sample("x.at[:, 1::2].add(u)", linear="xu", x=floats(2, 5), u=floats(2, 1)),
        points=sample(
            "x.at[i, 1 - i].add(u)",
            linear="xu",
            x=floats(2, 3),
            i=integers(3, low=0, high=2),
            u=floats(3),
        ),
        many=sample(
            "x.at[i].add(u)",
            linear="xu",
            x=floats(40),
            i=integers(1100, low=0, high=40),
            u=floats(1100),
        ),
    ),
    _scatter("scatter_max", "max", repeated=_repeated("max"), ties=_repeated("max", kinks=True)),
    _scatter("scatter_min", "min", repeated=_repeated("min")),
    _scatter("scatter_mul", "multiply"),
    row(
        "dynamic_slice",
        window=_reads("jax.lax.dynamic_slice(x, (i, 1 - i), (2, 2))", (3, 4), (), 0, 2),
        clamped=sample(
            "jax.lax.dynamic_slice_in_dim(x, i, 2, axis=1)",
            linear="x",
            convention="indices",
            x=floats(2, 4),
            i=integers(low=1, high=5),
        ),
    ),
    row(
        "dynamic_update_slice",
        window=sample(
            "jax.lax.dynamic_update_slice(x, u, (i, 1 - i))",
            linear="xu",
            x=floats(3, 3),
            i=integers(low=0, high=2),
            u=floats(2, 1),
        ),
        clamped=sample(
            "jax.lax.dynamic_update_slice(x, u, (i,))",
            linear="xu",
            convention="indices",
            x=floats(4),
            i=integers(low=1, high=5),
            u=floats(2),
        ),
    ),
]

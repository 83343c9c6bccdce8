"""Operations along an axis."""

from grid.samples import Row, Sample, floats, halves, row, sample, without_pmap


def _of(expression: str, *shape: int, linear: str = "") -> Sample:
    return sample(expression, linear=linear, x=floats(*shape))


def _tied(expression: str, *shape: int) -> Sample:
    return sample(expression, kinks=True, x=halves(*shape))


def _reduction(name: str, covers: str, function: str, linear: str = "", **more: Sample) -> Row:
    return row(
        name,
        covers,
        last_axis=_of(f"{function}(x, axis=-1)", 2, 3, linear=linear),
        outer_axes_kept=_of(f"{function}(x, axis=(0, -1), keepdims=True)", 2, 3, 2, linear=linear),
        all_axes=_of(f"{function}(x)", 2, 3, linear=linear),
        axis_of_one=_of(f"{function}(x, axis=0)", 1, 3, linear=linear),
        **more,
    )


def _position(name: str) -> Row:
    def of(arguments: str, x: Sample) -> Sample:
        return sample(f"jnp.{name}(x{arguments})", result="exact", x=x.operands["x"])

    return row(
        name,
        name,
        last_axis=of(", axis=-1", _of("", 2, 3)),
        first_axis_kept=of(", axis=0, keepdims=True", _of("", 3, 2)),
        flat=of("", _of("", 2, 3)),
        ties=of(", axis=1", _tied("", 2, 9)),
        long=of("", _of("", 4200)),
    )


def _running(name: str, covers: str, function: str, linear: str = "", **more: Sample) -> Row:
    return row(
        name,
        covers,
        first_axis=_of(f"{function}(x, axis=0)", 3, 2, linear=linear),
        backwards=_of(f"jax.lax.{name}(x, axis=1, reverse=True)", 2, 5, linear=linear),
        **more,
    )


ROWS = [
    _reduction(
        "sum",
        "reduce_sum",
        "jnp.sum",
        "x",
        no_axes=_of("jnp.sum(x, axis=())", 2, 3, linear="x"),
        empty_axis=_of("jnp.sum(x, axis=1)", 3, 0, linear="x"),
        of_a_transpose=_of("jnp.sum(jnp.transpose(x, (2, 0, 1)), axis=1)", 2, 3, 2, linear="x"),
        of_a_broadcast=_of("jnp.sum(jnp.broadcast_to(x, (4, 3)), axis=0)", 3, linear="x"),
        long=_of("jnp.sum(x)", 4200, linear="x"),
        long_columns=_of("jnp.sum(x, axis=0)", 300, 3, linear="x"),
    ),
    without_pmap(
        _reduction(
            "prod",
            "reduce_prod",
            "jnp.prod",
            zeros=sample("jnp.prod(x, axis=1)", x=halves(4, 5)),
            empty_axis=_of("jnp.prod(x, axis=0)", 0, 2),
        )
    ),
    _reduction(
        "reduce_max",
        "reduce_max",
        "jnp.max",
        ties=_tied("jnp.max(x, axis=1)", 2, 7),
        all_negative=_of("jnp.max(x - 2, axis=0)", 3, 2),
        long=_of("jnp.max(x, axis=-1)", 4200),
    ),
    _reduction("reduce_min", "reduce_min", "jnp.min", ties=_tied("jnp.min(x)", 2, 7)),
    _reduction("mean", "", "jnp.mean", "x"),
    row(
        "spread",
        var=_of("jnp.var(x, axis=0)", 3, 2),
        std_corrected=_of("jnp.std(x, axis=-1, ddof=1, keepdims=True)", 2, 4),
        var_of_outer_axes=_of("jnp.var(x, axis=(0, 2))", 2, 3, 2),
        one_norm=_of("jnp.linalg.norm(x, 1, axis=0)", 3, 2),
        greatest_norm=_of("jnp.linalg.norm(x, jnp.inf)", 4),
        norm=_of("jnp.linalg.norm(x)", 2, 3),
        norm_of_rows=_of("jnp.linalg.norm(x, axis=-1)", 2, 4),
    ),
    row(
        "softmax",
        first_axis=_of("jax.nn.softmax(x, axis=0)", 3, 2),
        logarithm=_of("jax.nn.log_softmax(x)", 2, 3),
        logsumexp=_of("jax.nn.logsumexp(x, axis=(0, 2))", 2, 3, 2),
        logsumexp_of_ties=sample("jax.nn.logsumexp(x, axis=-1, keepdims=True)", x=halves(2, 7)),
        masked=_of("jax.nn.softmax(x + jnp.array([0, -jnp.inf, 0]))", 2, 3),
        logsumexp_of_last_axis=_of("jax.nn.logsumexp(x, axis=-1)", 2, 3),
        would_overflow=_of("jax.nn.softmax(x + 128)", 2, 3),
        long=_of("jax.nn.logsumexp(x)", 1100),
    ),
    row(
        "any_and_all",
        any_=sample("jnp.any(x > 0.5, axis=-1)", result="exact", x=halves(3, 2)),
        all_=sample("jnp.all(x > -0.5, axis=0, keepdims=True)", result="exact", x=halves(2, 3)),
    ),
    _position("argmax"),
    _position("argmin"),
    _running(
        "cumsum",
        "cumsum",
        "jnp.cumsum",
        "x",
        last_axis=_of("jnp.cumsum(x, axis=-1)", 2, 3, linear="x"),
        flat=_of("jnp.cumsum(x)", 2, 3, linear="x"),
        middle_axis=_of("jnp.cumsum(x, axis=-2)", 2, 3, 2, linear="x"),
        axis_of_one=_of("jnp.cumsum(x, axis=1)", 3, 1, linear="x"),
        empty=_of("jnp.cumsum(x, axis=0)", 0, 2, linear="x"),
        long=_of("jnp.cumsum(x)", 4200, linear="x"),
    ),
    without_pmap(
        _running(
            "cumprod",
            "cumprod",
            "jnp.cumprod",
            zeros=sample("jnp.cumprod(x, axis=-1)", x=halves(3, 5)),
        )
    ),
    without_pmap(
        _running("cummax", "", "jax.lax.cummax", ties=_tied("jax.lax.cummin(x, axis=0)", 7))
    ),
    row(
        "sort",
        "sort",
        last_axis=_of("jnp.sort(x)", 2, 4),
        first_axis_descending=_of("jnp.sort(x, axis=0, descending=True)", 4, 2),
        first_axis=_of("jnp.sort(x, axis=0)", 5, 2),
        ties=_tied("jnp.sort(x)", 7),
        argsort=sample("jnp.argsort(x, axis=0)", result="exact", x=floats(4, 2)),
        argsort_is_stable=sample(
            "jnp.argsort(x)", result="exact", convention="kinks", x=halves(40)
        ),
        by_keys=sample("jax.lax.sort((x, y), num_keys=1)[1]", x=floats(2, 4), y=floats(2, 4)),
        long=_of("jnp.sort(x)", 4200),
    ),
    row(
        "top_k",
        "top_k",
        values=_of("jax.lax.top_k(x, 2)[0]", 2, 5),
        all_of_them=_of("jax.lax.top_k(x, 3)[0]", 3),
        positions=sample("jax.lax.top_k(x, 2)[1]", result="exact", x=floats(2, 5)),
        long=_of("jax.lax.top_k(x, 3)[0]", 1100),
    ),
    # Their gradients are nearly all zeros, so the winners are put where a long result is read.
    row(
        "long_winners",
        greatest=_of("jnp.max(x + 3 * (jnp.arange(4200) % 61 == 51), axis=-1)", 4200),
        top_three=_of("jax.lax.top_k(x + 3 * (jnp.arange(1100) % 61 == 1), 3)[0]", 1100),
    ),
    without_pmap(
        row(
            "two_edges",
            two_axes_summed=_of('jnp.einsum("abcd->bd", x)', 2, 3, 2, 2),
            two_axes_summed_in_one_factor=_of('jnp.einsum("abc,c->c", x, x[0, 0])', 2, 3, 2),
            empty_and_strided=_of("jnp.sum(jax.lax.slice(x, (2,), (2,), (3,))) + x", 5),
            least_update_wins=_of("x.at[:, jnp.array([2, 0])].min(x[:, :2] - 3)", 2, 3),
        ),
        "empty_and_strided",
    ),
    row(
        "uneven",
        tall_trace=_of("jnp.trace(x)", 4, 2),
        tall_diagonal=_of("jnp.diagonal(x, -1)", 5, 2),
        product_with_two_zeros=sample("jnp.prod(x)", x=halves(4)),
        product_of_one_zero=sample("jnp.prod(x, axis=0)", x=halves(1, 2)),
        stretched_against_indices=_of(
            "jnp.take_along_axis(x, jnp.array([[0], [2], [2]]), 1)", 1, 3
        ),
    ),
    # A result with no derivative, made from what is differentiated, steers the rest.
    row(
        "steered",
        by_an_order=_of("x[jnp.argsort(x)]", 4),
        by_a_winner=_of("x[jnp.argmax(x[:, 0])] * x", 3, 2),
        by_a_factor=_of("x * x * (x < 0)", 4),
        by_a_stretched_equality=_of("x * (x == jnp.max(x, 0, keepdims=True))", 3, 2),
        by_a_conversion=_of("x * (4 * x).astype(jnp.int32)", 4),
    ),
]

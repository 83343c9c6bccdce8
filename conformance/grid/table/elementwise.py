"""Operations on each element apart."""

from collections.abc import Callable

from grid.samples import (
    Operand,
    Result,
    Row,
    Sample,
    bools,
    complexes,
    floats,
    halves,
    integers,
    positives,
    row,
    sample,
)

Maker = Callable[..., Operand]


def _family(name: str, **samples: Sample) -> Row:
    """Operations that differ in nothing but their arithmetic are samples of one row."""
    return row(name, " ".join(key.removesuffix("_") for key in samples), **samples)


def _unary(expression: str, maker: Maker = floats) -> Sample:
    return sample(expression, x=maker(2, 3))


def _binary(
    name: str,
    expression: str,
    makers: tuple[Maker, Maker] = (floats, floats),
    linear: str = "",
    result: Result = "floats",
    **more: Sample,
) -> Row:
    def of(x: tuple[int, ...], y: tuple[int, ...]) -> Sample:
        return sample(expression, linear=linear, result=result, x=makers[0](*x), y=makers[1](*y))

    return row(name, name, both_stretched=of((3, 1), (1, 4)), lower_rank=of((3,), (2, 3)), **more)


def _comparison(operator: str) -> Sample:
    return sample(f"x {operator} y", result="exact", x=halves(2, 3), y=halves(3))


def _of_bits(expression: str) -> Sample:
    return sample(expression, result="exact", x=integers(2, 3, low=-5, high=4))


def _of_two_bits(expression: str) -> Sample:
    x, y = integers(2, 3, low=-5, high=4), integers(3, low=0, high=9)
    return sample(expression, result="exact", x=x, y=y)


def _at_kinks(expression: str) -> Sample:
    return sample(expression, kinks=True, x=halves(2, 3))


def _tied(expression: str) -> Sample:
    return sample(expression, kinks=True, x=halves(2, 3), y=halves(2, 3))


def _far_out(expression: str) -> Sample:
    return sample(expression, has_second_order=False, x=floats(2, 3))


def _of_complex(expression: str, result: Result = "complexes", linear: str = "") -> Sample:
    return sample(expression, result=result, linear=linear, x=complexes(3))


ROWS = [
    _family(
        "smooth",
        atan=_unary("jnp.arctan(x)"),
        cos=_unary("jnp.cos(x)"),
        cosh=_unary("jnp.cosh(x)"),
        erf=_unary("jax.lax.erf(x)"),
        erf_inv=_unary("jax.lax.erf_inv(x / 2)"),
        expm1=_unary("jnp.expm1(x)"),
        log=_unary("jnp.log(x)", positives),
        log1p=_unary("jnp.log1p(x)", positives),
        logistic=_unary("jax.nn.sigmoid(x)"),
        rsqrt=_unary("jax.lax.rsqrt(x)", positives),
        sin=_unary("jnp.sin(x)"),
        sinh=_unary("jnp.sinh(x)"),
        sqrt=_unary("jnp.sqrt(x)", positives),
        tan=_unary("jnp.tan(x)"),
        tanh=_unary("jnp.tanh(x)"),
    ),
    row(
        "bases",
        exp2=_unary("jnp.exp2(x)"),
        log2=_unary("jnp.log2(x)", positives),
        log10=_unary("jnp.log10(x)", positives),
        square=_unary("jnp.square(x)"),
        reciprocal=_unary("jnp.reciprocal(x)", positives),
    ),
    # The textbook's formula for each overflows or cancels here.
    row(
        "extremes",
        sigmoid=_far_out("x + jax.nn.sigmoid(200 * x)"),
        tanh=_far_out("x + jnp.tanh(jnp.sign(x) * 100 + x)"),
        softplus=_far_out("jax.nn.softplus(200 * x) / 200"),
        logaddexp=_far_out("jnp.logaddexp(200 * x, -100 * x) / 200"),
        expm1=_far_out("jnp.expm1(x / 2**26) * 2**26"),
        log1p=_far_out("jnp.log1p(x / 2**26) * 2**26"),
    ),
    row(
        "holomorphic",
        sin=_of_complex("jnp.sin(x)"),
        log=_of_complex("jnp.log(x + 2)"),
        sqrt=_of_complex("jnp.sqrt(x + 2)"),
        inverse=_of_complex("1 / (x + 2)"),
    ),
    row(
        "abs",
        "abs",
        matrix=_unary("jnp.abs(x)"),
        zeros=_at_kinks("jnp.abs(x)"),
        complex=_of_complex("jnp.abs(x)", "floats"),
    ),
    row(
        "exp",
        "exp",
        scalar=sample("jnp.exp(x)", x=floats()),
        empty=sample("jnp.exp(x)", x=floats(0, 3)),
        complex=_of_complex("jnp.exp(x)"),
        long=sample("jnp.exp(x)", x=floats(1100)),
    ),
    # Their slope is zero, so a factor shows whether their value is still used.
    row(
        "steps",
        "ceil floor round sign stop_gradient",
        ceil=sample("x * jnp.ceil(3 * x)", x=floats(2, 3)),
        floor=sample("x * jnp.floor(3 * x)", x=floats(2, 3)),
        rounded=sample("x * jnp.round(3 * x)", x=floats(2, 3)),
        round_halves=_at_kinks("x * jnp.round(5 * x) * jnp.round(3 * x)"),
        sign=sample("x * jnp.sign(x)", x=floats(2, 3)),
        stop_gradient=sample("x * jax.lax.stop_gradient(x)", x=floats(2, 3)),
    ),
    row(
        "linear_unary",
        "neg conj real imag",
        neg=sample("-x", linear="x", x=floats(2, 3)),
        conj=_of_complex("jnp.conj(x)", linear="x"),
        real=_of_complex("jnp.real(x)", "floats", linear="x"),
        imag=_of_complex("jnp.imag(x)", "floats", linear="x"),
    ),
    row(
        "integer_pow",
        "integer_pow",
        cube=sample("x**3", x=floats(2, 3)),
        negative=sample("x**-2", x=positives(3)),
        square_at_zero=sample("x**2", x=halves(2, 3)),
        first_at_zero=sample("x**1", x=halves(2, 3)),
        zeroth_at_zero=sample("x + x**0", x=halves(2, 3)),
        whole_float=sample("x**3.0", x=floats(2, 3)),
    ),
    row(
        "convert_element_type",
        "convert_element_type",
        through_half=sample(
            "x.astype(jnp.float16).astype(jnp.float32)", convention="width", x=halves(2, 3)
        ),
        to_complex=sample("x.astype(jnp.complex64)", linear="x", result="complexes", x=floats(3)),
        through_integer=sample("x * (3 * x).astype(jnp.int32).astype(jnp.float32)", x=floats(2, 3)),
    ),
    row(
        "activations",
        relu=sample("jax.nn.relu(x)", x=floats(2, 3)),
        relu_at_zero=_at_kinks("jax.nn.relu(x)"),
        softplus=sample("jax.nn.softplus(x)", x=floats(2, 3)),
        gelu=sample("jax.nn.gelu(x)", x=floats(2, 3)),
    ),
    _binary(
        "add", "x + y", linear="xy", empty=sample("x + y", linear="xy", x=floats(0, 3), y=floats(3))
    ),
    _binary(
        "sub", "x - y", linear="xy", scalar=sample("x - y", linear="xy", x=floats(), y=floats(3))
    ),
    _binary(
        "mul",
        "x * y",
        linear="x y",
        scalar=sample("x * y", linear="x y", x=floats(2, 3), y=floats()),
        complex=sample("x * y", linear="x y", result="complexes", x=complexes(3), y=complexes(3)),
        long=sample("x * y", linear="x y", x=halves(1100), y=floats(1)),
    ),
    _binary("div", "x / y", (floats, positives), linear="x"),
    _binary(
        "rem",
        "(4 * x) % y",
        (floats, positives),
        truncated=sample("jax.lax.rem(4 * x, -y)", x=floats(3), y=positives(3)),
    ),
    _binary(
        "pow",
        "x**y",
        (positives, floats),
        scalar_base=sample("x**y", x=positives(), y=floats(3)),
        zero_base=sample("(x * x) ** (y + 3)", kinks=True, x=halves(2, 3), y=halves(3)),
    ),
    _binary("atan2", "jnp.arctan2(x, -y)", (floats, positives)),
    _binary("max", "jnp.maximum(x, y)", ties=_tied("jnp.maximum(x, y)")),
    _binary("min", "jnp.minimum(x, y)", ties=_tied("jnp.minimum(x, y)")),
    row(
        "complex",
        "complex",
        vectors=sample(
            "jax.lax.complex(x, y)", linear="xy", result="complexes", x=floats(3), y=floats(3)
        ),
    ),
    row(
        "logaddexp",
        stretched=sample("jnp.logaddexp(x, y)", x=floats(3, 1), y=floats(4)),
        ties=sample("jnp.logaddexp(x, y)", x=halves(2, 3), y=halves(2, 3)),
    ),
    row(
        "clip",
        stretched=sample(
            "jnp.clip(x, -y / 2, z / 8)", x=floats(2, 3), y=positives(3), z=positives(2, 1)
        ),
        at_bounds=sample("jnp.clip(x, y / 4, 0.5)", kinks=True, x=halves(2, 3), y=halves(3)),
    ),
    row(
        "select_n",
        "select_n",
        where=sample(
            "jnp.where(c, x, y)", linear="xy", x=floats(2, 3), y=floats(2, 3), c=bools(2, 3)
        ),
        stretched=sample("jnp.where(c, x, y)", linear="xy", x=floats(3), y=floats(), c=bools(2, 1)),
        one_stretched=sample(
            "jnp.where(c, x, y)", linear="xy", x=floats(2, 3), y=floats(1, 3), c=bools(3)
        ),
        of_three=sample(
            "jax.lax.select_n(c, x, y, x + y)",
            linear="xy",
            x=floats(4),
            y=floats(4),
            c=integers(4, low=0, high=3),
        ),
    ),
    _family(
        "comparisons",
        eq=_comparison("=="),
        ne=_comparison("!="),
        lt=_comparison("<"),
        le=_comparison("<="),
        gt=_comparison(">"),
        ge=_comparison(">="),
        is_finite=sample("jnp.isfinite(1 / x)", result="exact", x=halves(2, 3)),
    ),
    _family(
        "bits",
        and_=_of_two_bits("x & y"),
        or_=_of_two_bits("x | y"),
        xor=_of_two_bits("x ^ y"),
        shift_left=_of_two_bits("jnp.left_shift(x, y)"),
        shift_right_arithmetic=_of_two_bits("jnp.right_shift(x, y)"),
        shift_right_logical=_of_two_bits("jax.lax.shift_right_logical(x, y + 0 * x)"),
        not_=_of_bits("~x"),
        clz=_of_bits("jax.lax.clz(x)"),
        population_count=_of_bits("jax.lax.population_count(x)"),
        bitcast_convert_type=sample(
            "jax.lax.bitcast_convert_type(x, jnp.int32)", result="exact", x=floats(2, 3)
        ),
    ),
    row(
        "threefry2x32",
        "threefry2x32",
        folded=sample(
            "jax.random.bits(jax.random.fold_in(jax.random.key(x), y), (3,))",
            result="exact",
            x=integers(low=0, high=9),
            y=integers(low=0, high=9),
        ),
    ),
]

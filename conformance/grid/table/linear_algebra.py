"""Products, solves and factorizations."""

from grid.samples import Sample, Shape, complexes, floats, halves, row, sample, without_pmap

# Far from singular, and with eigenvalues far apart. Its largest entries are off the diagonal, so
# that a solver must exchange rows.
_GENERAL = "x / 4 + jnp.array([[0.0, 2, 0], [0, 0, 1], [1.5, 0, 0]])"
_POSITIVE = "(x + x.T) / 8 + jnp.array([[1.0, 0, 0], [0, 2, 0], [0, 0, 3]])"
_TALL = "x / 4 + jnp.array([[2.0, 0], [0, 1], [1, 0]])"


def _product(expression: str, x: Shape, y: Shape) -> Sample:
    return sample(expression, linear="x y", x=floats(*x), y=floats(*y))


def _solves(expression: str, *y: int) -> Sample:
    return sample(expression, linear="y", x=floats(3, 3), y=floats(*y))


def _of(expression: str, *shape: int) -> Sample:
    return sample(expression, x=floats(*shape or (3, 3)))


ROWS = [
    row(
        "matmul",
        "dot_general",
        matrices=_product("x @ y", (2, 3), (3, 2)),
        vector_first=_product("x @ y", (3,), (2, 3, 2)),
        vector_last=_product("x @ y", (2, 3), (3,)),
        vectors=_product("jnp.dot(x, y)", (3,), (3,)),
        stretched_stack=_product("x @ y", (1, 2, 3), (2, 3, 1)),
        empty_sum=_product("x @ y", (2, 0), (0, 3)),
        of_transposes=_product("x.T @ y.T", (3, 2), (2, 3)),
        with_itself=sample("x @ x @ y", linear="y", x=floats(2, 2), y=floats(2)),
        dot_of_stacks=_product("jnp.dot(x, y)", (2, 3), (2, 3, 2)),
        outer=_product("jnp.outer(x, y)", (2,), (3,)),
        batch_in_the_middle=_product(
            "jax.lax.dot_general(x, y, (((0,), (1,)), ((1,), (0,))))", (3, 2, 2), (2, 3)
        ),
        tensordot=_product("jnp.tensordot(x, y, ((0, 1), (1, 0)))", (2, 3, 2), (3, 2)),
        complex=sample(
            "x @ y", linear="x y", result="complexes", x=complexes(2, 3), y=complexes(3)
        ),
        large=sample("x @ y", linear="x y", x=halves(33, 70), y=halves(70, 17)),
    ),
    row(
        "einsum",
        result_transposed=_product('jnp.einsum("ij,kj->ki", x, y)', (2, 3), (2, 3)),
        summed_axis_stretched=_product('jnp.einsum("ij,jk->ik", x, y)', (2, 1), (3, 2)),
        kept_axis_stretched=_product('jnp.einsum("ij,ij->i", x, y)', (1, 3), (2, 3)),
        ellipsis=_product('jnp.einsum("...i,...i->...", x, y)', (2, 1, 3), (2, 3)),
        implicit_result=_product('jnp.einsum("kj,ji", x, y)', (2, 3), (3, 2)),
        summed_alone=_product('jnp.einsum("ij,k->i", x, y)', (2, 3), (2,)),
        diagonal=_product('jnp.einsum("ii,ij->j", x, y)', (3, 3), (3, 2)),
    ),
    without_pmap(
        row(
            "convolution",
            same=_product('jnp.convolve(x, y, mode="same")', (5,), (2,)),
            strided_and_padded=_product(
                "jax.lax.conv_general_dilated(x, y, (2,), ((1, 0),))", (1, 2, 5), (2, 2, 3)
            ),
            dilated=_product(
                "jax.lax.conv_general_dilated(x, y, (1,), ((1, 1),), (2,), (2,))",
                (2, 1, 3),
                (1, 1, 2),
            ),
            stride_leaves_a_rest=_product(
                'jax.lax.conv_general_dilated(x, y, (2, 3), "VALID")', (1, 1, 3, 4), (2, 1, 2, 2)
            ),
            grouped=_product(
                'jax.lax.conv_general_dilated(x, y, (1,), "VALID", feature_group_count=2)',
                (1, 2, 3),
                (4, 1, 2),
            ),
        ),
        "strided_and_padded",
        "dilated",
        "stride_leaves_a_rest",
        "grouped",
    ),
    without_pmap(
        row(
            "convolution_of_images",
            grouped_and_strided=_product(
                'jax.lax.conv_general_dilated(x, y, (2, 2), "VALID", feature_group_count=2)',
                (1, 4, 3, 4),
                (4, 2, 2, 2),
            ),
            spread_and_padded=_product(
                "jax.lax.conv_general_dilated(x, y, (1, 1), ((1, 2), (2, 0)), (2, 3))",
                (1, 1, 2, 2),
                (2, 1, 3, 2),
            ),
            dilated_and_strided=_product(
                "jax.lax.conv_general_dilated(x, y, (2, 1), ((2, 1), (0, -1)), (1, 1), (2, 2))",
                (1, 2, 3, 5),
                (1, 2, 2, 2),
            ),
        )
    ),
    row(
        "solve",
        "solve",
        vector=_solves(f"jnp.linalg.solve({_GENERAL}, y)", 3),
        matrix=_solves(f"jnp.linalg.solve({_GENERAL}, y)", 3, 2),
        inverse=_of(f"jnp.linalg.inv({_GENERAL})"),
    ),
    row(
        "triangular_solve",
        "triangular_solve",
        lower=_solves(f"jax.scipy.linalg.solve_triangular({_POSITIVE}, y, lower=True)", 3),
        transposed=_solves(f"jax.scipy.linalg.solve_triangular({_POSITIVE}, y, trans=1)", 3, 2),
        unit_diagonal=_solves(
            "jax.scipy.linalg.solve_triangular(x / 2, y, unit_diagonal=True)", 3, 2
        ),
    ),
    without_pmap(
        row(
            "lu",
            "lu",
            det=_of(f"jnp.linalg.det({_GENERAL})"),
            det_of_two_by_two=_of("jnp.linalg.det(x)", 2, 2),
            slogdet=_of(f"jnp.linalg.slogdet({_GENERAL})[1]"),
        )
    ),
    row("cholesky", "cholesky", lower=_of(f"jnp.linalg.cholesky({_POSITIVE})")),
    # The signs of the vectors are free, so they are squared.
    row(
        "qr",
        "qr",
        q=_of(f"jnp.linalg.qr({_TALL})[0] ** 2", 3, 2),
        r=_of(f"(jnp.linalg.qr({_TALL})[1] / 2) ** 2", 3, 2),
    ),
    row(
        "eigh",
        "eigh",
        values=_of(f"jnp.linalg.eigh({_POSITIVE})[0]"),
        vectors=_of(f"jnp.linalg.eigh({_POSITIVE})[1] ** 2"),
    ),
    row(
        "svd",
        "svd",
        values=_of(f"jnp.linalg.svd({_TALL}, compute_uv=False)", 3, 2),
        left=_of(f"jnp.linalg.svd({_TALL}, full_matrices=False)[0] ** 2", 3, 2),
        right_of_wide=_of(f"jnp.linalg.svd(({_TALL}).T, full_matrices=False)[2] ** 2", 3, 2),
    ),
]

"""sort, argsort and top_k: they have several results, and tangents move with the elements."""

import jax
import jax.numpy as jnp
from jax import lax
from tracespec import accepts, rejects

OPERATIONS = {
    "sort": lambda x, axis: jnp.sort(x, axis),
    "descending": lambda x, axis: jnp.sort(x, axis, descending=True),
    "top_k": lambda x, axis: lax.top_k(x, 2, axis=axis)[0],
    "by_another_key": lambda x, axis: lax.sort((jnp.cos(x), x * x), axis)[1],
}
AXES = {"first": 0, "last": -1}
MODES = {"eager": lambda f: f, "jit": jax.jit}
DTYPES = {
    "bool": jnp.bool_,
    "int8": jnp.int8,
    "uint32": jnp.uint32,
    "bfloat16": jnp.bfloat16,
    "float16": jnp.float16,
}


def shuffled(*shape):
    count = jnp.zeros(shape).size
    return 4.0 * jnp.sin(2.0 + 7.0 * jnp.arange(count, dtype=jnp.float32)).reshape(shape)


@accepts(each={"f": OPERATIONS, "axis": AXES})
def value_and_derivatives(f, axis):
    x, t = shuffled(3, 4), jnp.arange(12.0).reshape(3, 4)
    value, pullback = jax.vjp(lambda v: f(v, axis), x)
    return jax.jvp(lambda v: f(v, axis), (x,), (t,)), pullback(value + 1.0)


@accepts(each={"f": OPERATIONS, "batch": {"before": 0, "between": 1, "after": 2}})
def mapped(f, batch):
    return jax.vmap(lambda v: (f(v, 0), f(v, 1)), batch)(shuffled(2, 3, 4))


@accepts(each={"f": OPERATIONS})
def second_derivative_under_jit(f):
    return jax.jit(jax.hessian(lambda v: jnp.prod(f(v, 0)[:2] ** 2)))(shuffled(4))


@accepts(each={"mode": MODES})
def positions(mode):
    def f(x):
        return jnp.argsort(x), jnp.argsort(x, 0), x.argsort(axis=None), lax.top_k(x, 3)

    return mode(f)(shuffled(2, 4))


@accepts
def ties_keep_their_order():
    x = jnp.array([2, 1, 2, 0, 1, 2])
    return jnp.argsort(x), jnp.argsort(x, descending=True), lax.top_k(x, 4)


@accepts
def later_keys_break_ties():
    first, second = jnp.array([1, 0, 1, 0]), jnp.array([4.0, 3.0, 2.0, 1.0])
    return [lax.sort((first, second, jnp.arange(4)), num_keys=count) for count in (1, 2)]


@accepts(each={"in_axes": {"keys": (0, None), "values": (None, 1)}})
def only_one_operand_is_mapped(in_axes):
    keys = shuffled(2, 3) if in_axes[0] == 0 else shuffled(3)
    values = jnp.arange(3.0) if in_axes[1] is None else jnp.arange(6.0).reshape(3, 2)
    return jax.vmap(lambda k, v: lax.sort((k, v)), in_axes)(keys, values)


@accepts
def integer_keys_move_the_tangents_of_the_values():
    def f(values):
        return jnp.sum(lax.sort((jnp.array([2, 0, 1]), values))[1] * jnp.array([1.0, 10.0, 100.0]))

    return jax.grad(f)(jnp.ones(3))


@accepts(each={"mode": MODES})
def one_sort_is_computed_twice_and_half_of_it_is_used(mode):
    def f(x):
        return lax.top_k(x, 2)[1], lax.top_k(x, 2)[0], lax.top_k(jnp.arange(3.0), 2)

    return mode(f)(shuffled(5))


@accepts(convention="kinks")
def zeros_infinities_and_nan():
    x = jnp.array([0.0, -0.0, jnp.nan, 1.0, -jnp.inf, -0.0, 0.0, jnp.inf])
    return jnp.argsort(x), jnp.argsort(x, descending=True), 1 / jnp.sort(x), lax.top_k(x, 8)[1]


@accepts(convention="complex")
def complex_numbers_go_by_the_real_part_first():
    return jnp.sort(jnp.array([1 + 2j, -1 + 5j, 1 - 3j, 0j]))


@accepts(each={"dtype": DTYPES})
def other_dtypes(dtype):
    x = jnp.array([3, 0, 100, 1, 0]).astype(dtype)
    return jnp.sort(x), lax.top_k(x, 2)


@accepts
def empty_axes():
    x = shuffled(3)
    slope = jax.grad(lambda v: jnp.sum(lax.top_k(v, 0)[0]) + v[0])(x)
    return jnp.sort(jnp.zeros((2, 0))), jnp.argsort(jnp.zeros((0, 2))), lax.top_k(x, 0), slope


@accepts(convention="promotion")
def weak_types_are_kept():
    return jnp.sort(jnp.full(2, 1.0)), lax.top_k(jnp.full(2, 1.0), 1)


@accepts
def on_each_device():
    return jax.pmap(jax.grad(lambda v: jnp.sort(v)[0] + 2 * lax.top_k(v, 1)[0][0]))(shuffled(2, 4))


@accepts(convention="api")
def mistakes_have_these_classes():
    x, classes = shuffled(3), []
    for mistake in [
        lambda: lax.top_k(x, 4),
        lambda: lax.top_k(x, -1),
        lambda: lax.top_k(x * 1j, 1),
        lambda: lax.sort((x, x[:2])),
        lambda: lax.sort((x, x), num_keys=3),
        lambda: lax.sort(()),
    ]:
        try:
            mistake()
        except (TypeError, ValueError) as error:
            classes.append(type(error).__name__)
    return classes


@rejects("array.axis_out_of_range")
def axis_that_the_array_lacks():
    jnp.sort(shuffled(3), axis=1)


@accepts(fixes="array.axis_out_of_range")
def axis_that_the_array_has():
    return jnp.sort(shuffled(3), axis=0)


@accepts
def along_an_axis_that_is_not_split():
    with jax.set_mesh(jax.make_mesh((2,), ("i",))):
        x = jax.device_put(shuffled(2, 3), jax.P("i"))
        result = jnp.sort(x)
        return result, str(jax.typeof(result)), jax.grad(lambda v: jnp.sum(jnp.sort(v)[:, 0]))(x)

"""Functions that only move, repeat or drop elements. All of them are linear."""

import jax
import jax.numpy as jnp
from jax import lax
from tracespec import accepts

# Each takes a matrix of any size.
MOVES = {
    "reshape": lambda m: jnp.reshape(m, (m.shape[1], 1, m.shape[0])),
    "ravel": lambda m: jnp.ravel(m.T),
    "transpose": lambda m: jnp.transpose(m[None], (2, 0, 1)),
    "swapaxes": lambda m: jnp.swapaxes(m[:, None], 0, -1),
    "moveaxis": lambda m: jnp.moveaxis(m[None], (0, 1), (-1, 1)),
    "expand_dims": lambda m: jnp.expand_dims(m, (0, -1)),
    "squeeze": lambda m: jnp.squeeze(m[None, :1], axis=1),
    "broadcast_to": lambda m: jnp.broadcast_to(m[:1], (2, 2, m.shape[1])),
    "concatenate": lambda m: jnp.concatenate([m[1:], m[:0], 2.0 * m], axis=-2),
    "stack": lambda m: jnp.stack([m, 2.0 * m[::-1]], axis=-1),
    "split": lambda m: jnp.split(m, 2)[1],
    "split_at": lambda m: jnp.split(m.T, [1, 1], axis=1)[2],
    "flip": lambda m: jnp.flip(m, 1) + 2.0 * jnp.flip(m),
    "roll": lambda m: jnp.roll(m, (1, -4), (0, 1)),
    "roll_flattened": lambda m: jnp.roll(m, 2),
    "pad": lambda m: jnp.pad(m, ((1, 0), (0, 2))),
    "tile": lambda m: jnp.tile(m, (2, 1, 2)),
    "diag_of_a_matrix": lambda m: jnp.diag(m, 1),
    "diag_of_a_vector": lambda m: jnp.diag(m[1], -1),
    "trace": lambda m: jnp.trace(m) + 2.0 * jnp.trace(m, offset=1),
    "tril": jnp.tril,
    "triu": lambda m: jnp.triu(m, 1),
}


def numbered(shape):
    count = jnp.zeros(shape).size
    return jnp.arange(1.0, count + 1).reshape(shape)


@accepts(each={"f": MOVES})
def value_and_derivatives(f):
    m = numbered((2, 3))
    value, pullback = jax.vjp(f, m)
    weights = numbered(value.shape)
    return jax.jvp(f, (m,), (m * m,)), pullback(weights), jax.linear_transpose(f, m)(-weights)


@accepts(each={"f": MOVES})
def mapped_over_an_inner_axis(f):
    return jax.vmap(f, 1, -1)(numbered((2, 2, 3)))


@accepts
def empty_matrix():
    return {name: f(jnp.zeros((2, 0))) for name, f in MOVES.items()}


@accepts(convention="complex")
def complex_elements_are_not_conjugated():
    def f(z):
        return jnp.pad(jnp.flip(z).T, 1)

    z = numbered((2, 1)) * (1.0 + 2.0j)
    return jax.vjp(f, z)[1](f(z))


@accepts(convention="kinks")
def dropped_nan_does_not_spread():
    m = jnp.array([[1.0, jnp.nan], [2.0, 3.0]])
    return jnp.tril(m), jnp.diag(m), jnp.trace(m), jax.vjp(jnp.tril, m)[1](m), jnp.diag(m[0])


@accepts
def reshape_infers_one_size():
    m = numbered((2, 3))
    return m.reshape(-1), m.reshape(3, -1), m.reshape((1, -1, 2)), m[:1, :1].reshape(()), m.ravel()


@accepts
def defaults_act_on_every_axis():
    x = numbered((2, 1, 3))
    return jnp.transpose(x), x.T, jnp.squeeze(x[:1]), jnp.shape(x), jnp.ndim(x), jnp.shape(2.0)


@accepts(each={"mode": {"edge": "edge", "reflect": "reflect", "wrap": "wrap"}})
def padding_copied_from_the_array(mode):
    value, pullback = jax.vjp(lambda v: jnp.pad(v, (2, 4), mode=mode), numbered((3,)))
    return value, pullback(numbered((9,)))


@accepts
def padding_value_is_differentiated_and_mapped():
    def f(v, fill):
        return jnp.pad(v, (1, 2), constant_values=fill)

    v = numbered((2,))
    return jax.vjp(f, v, v[1])[1](numbered((5,))), jax.vmap(f, (None, 0))(v, -v)


@accepts
def roll_by_a_traced_shift():
    v = numbered((4,))
    slope = jax.grad(lambda x, shift: jnp.roll(x, shift) @ v)
    return jax.vmap(jnp.roll, (None, 0))(v, jnp.array([1, -1, 6])), jax.jit(slope)(v, 1)


@accepts(each={"join": {"concatenate": jnp.concatenate, "stack": jnp.stack}})
def only_one_piece_is_mapped_or_differentiated(join):
    def f(v):
        return join([numbered((2,)), v, -numbered((2,))])

    v = jnp.array([5.0, 7.0])
    return jax.vmap(f, 1)(numbered((2, 3))), jax.jvp(f, (v,), (v,)), jax.vjp(f, v)[1](f(v))


@accepts
def trace_and_triangles_of_a_stack():
    x = numbered((2, 2, 3))
    return jnp.trace(x), jnp.trace(x, axis1=1, axis2=2), jnp.tril(x, -1), jnp.triu(x, -5)


@accepts
def array_built_from_traced_pieces():
    def f(x, v):
        return jnp.array([[x, 1.0], v, [v[1] * x, 2]])

    v = jnp.array([5.0, 7.0])
    return jax.jacrev(f, (0, 1))(v[0], v), jax.vmap(f, (0, None))(v, v)


@accepts
def ranges():
    return (
        [
            jnp.arange(2, 9, 3),
            jnp.arange(5, 0, -2),
            jnp.arange(3, 3),
            jnp.arange(3, dtype=jnp.int8),
        ],
        [jnp.arange(0.5, 2.0, 0.5), jnp.arange(2.5), jnp.arange(1, 0, -0.25)],
        [jnp.linspace(-1, 2, 4), jnp.linspace(0, 1, 4, endpoint=False), jnp.linspace(3.0, 5.0, 1)],
    )


@accepts
def filled_arrays():
    n = jnp.array([[1, 2]])
    return (
        [jnp.eye(2, 3, 1), jnp.eye(2, k=-1, dtype=jnp.int32), jnp.eye(0), jnp.ones((), jnp.bool_)],
        [jnp.full((2, 2), n[0]), jnp.full_like(n, 2.75), jnp.full_like(n, 2.75, jnp.float16)],
        [jnp.zeros_like(n, shape=(3,)), jnp.ones_like(n, dtype=jnp.complex64), jnp.asarray([])],
    )


@accepts
def creation_is_differentiable_in_its_values():
    def f(a, b):
        return jnp.linspace(a, b, 3) * jnp.full(3, a) + jnp.full_like(jnp.ones(3), b)

    v = jnp.array([5.0, 7.0])
    return jax.jacrev(f, (0, 1))(v[0], v[1]), jax.vmap(f)(v, -v), jax.jvp(jnp.ones_like, (v,), (v,))


@accepts
def stop_gradient_of_a_tree():
    def f(v):
        held = lax.stop_gradient({"square": v * v, "largest": jnp.argmax(v)})
        return held["square"] * v[held["largest"]]

    v = jnp.array([5.0, 7.0])
    return jax.jacfwd(f)(v), jax.jacrev(f)(v), jax.vmap(f, 1)(numbered((2, 3)))

"""jax.ref.get, set, swap and addupdate."""

import jax
import jax.numpy as jnp
from jax import lax
from tracespec import accepts

INDICES = {
    "all": lambda: ...,
    "row": lambda: 1,
    "column": lambda: (slice(None), 0),
    "rows": lambda: jnp.array([2, 0]),
}


def matrix():
    return jnp.arange(1.0, 7.0).reshape(3, 2)


def shuffle(x, index):
    ref = jax.new_ref(x)
    old = jax.ref.swap(ref, index, jnp.sin(jax.ref.get(ref, index)))
    jax.ref.addupdate(ref, index, old * old)
    return old, jax.freeze(ref)


@accepts(each={"index": INDICES})
def swap_returns_the_old_value_and_addupdate_adds(index):
    return shuffle(matrix(), index()), jax.jit(lambda x: shuffle(x, index()))(matrix())


@accepts(each={"index": INDICES})
def derivatives(index):
    def f(x):
        old, new = shuffle(x, index())
        return old.sum() * new.sum()

    return jax.grad(f)(matrix()), jax.jvp(f, (matrix(),), (matrix(),))


@accepts
def set_changes_a_ref_from_outside():
    ref = jax.new_ref(matrix())
    jax.jit(lambda x: jax.ref.set(ref, (0, 1), x))(9.0)
    return jax.ref.get(ref)


@accepts(convention="indices")
def addupdate_at_a_repeated_index():
    ref = jax.new_ref(jnp.zeros(3))
    jax.ref.addupdate(ref, jnp.array([1, 1, 2]), jnp.array([1.0, 2.0, 4.0]))
    return ref[...]


@accepts
def accumulating_in_a_loop():
    def f(xs):
        ref = jax.new_ref(0 * xs[:2])
        lax.fori_loop(0, 3, lambda i, _: jax.ref.addupdate(ref, i % 2, xs[i] ** 2), None)
        return ref[...]

    return f(matrix()[:, 1]), jax.jacrev(f)(matrix()[:, 0])


@accepts(staging=True)
def view_reads_and_writes_its_part():
    def f(x):
        ref = jax.new_ref(x)
        row = ref.at[1]
        row[::2] = 10 * row[1:]
        row.at[1:][0] = -1.0
        return row[...], ref[...]

    return jax.jit(f)(jnp.arange(6.0).reshape(2, 3))


@accepts
def ref_of_positions_as_an_index():
    return jax.new_ref(jnp.arange(6.0).reshape(3, 2))[jax.new_ref(jnp.array([2, 0])), :]

"""The source of the functions that make a case's operands. A file gets those that it calls.

They need `jnp.array` and no other name, and their numbers have few bits, so that most sums are
exact in any order.
"""

MAKERS = {
    "nested": """
def nested(shape, entry, n):
    if len(shape) == 1:
        return [entry(n * shape[0] + i) for i in range(shape[0])]
    return [nested(shape[1:], entry, n * shape[0] + i) for i in range(shape[0])]
""",
    "array": """
def array(shape, entry, seed):
    if 0 in shape:
        return jnp.zeros(shape)
    return jnp.array(nested(shape, entry, seed) if shape else entry(seed), jnp.float32)
""",
    "floats": '''
def floats(shape, seed):
    """Between -1 and 1, with no zero and no two alike."""
    return array(shape, lambda n: (pow(17, n + 577 * seed, 8191) - 4095.5) / 4096, seed)
''',
    "positives": '''
def positives(shape, seed):
    """Between 0.5 and 1.5."""
    return array(shape, lambda n: pow(17, n + 577 * seed, 8191) / 8192 + 0.5, seed)
''',
    "halves": '''
def halves(shape, seed):
    """From -1 to 1 in steps of a half. Any two start with a tie at zero."""
    twice = [0, 2, 2, 0, -1, 1, -2, 1, 2, -1, -2, 0, 1, -1, 2, -2, 1]
    return array(shape, lambda n: twice[n * seed % 17] / 2, 0)
''',
    "complexes": """
def complexes(shape, seed):
    return jnp.array(floats(shape, seed), jnp.complex64) + 1j * floats(shape, seed + 10)
""",
    "bools": """
def bools(shape, seed):
    return jnp.array(nested(shape, lambda n: n % 5 % 2 == 1, seed))
""",
    "integers": '''
def integers(shape, seed, low, high):
    """They count down along each axis, and wrap around."""

    def lists(shape, n):
        if not shape:
            return low + -n % (high - low)
        return [lists(shape[1:], n + i) for i in range(shape[0])]

    return jnp.array(lists(shape, seed), jnp.int32)
''',
    "thinned": '''
def thinned(y):
    """Every 61st element, and among them the last."""
    flat = jnp.reshape(y, (-1,))
    return flat[(flat.shape[0] - 1) % 61 :: 61]
''',
}

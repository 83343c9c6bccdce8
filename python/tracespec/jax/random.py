"""Random numbers, with JAX's bits."""

from typing import Any

import numpy as _np

from tracespec._api import _reference
from tracespec._api.arrays import Array
from tracespec._surface import complete_module


def key(seed: Any) -> Array:
    # A Python integer is cut down to the default width, and does not overflow.
    return _reference.random_key(
        _reference.asarray(_np.int64(seed), None) if isinstance(seed, int) else seed
    )


def PRNGKey(seed: Any) -> Array:
    return key_data(key(seed))


def clone(key: Any) -> Array:
    return _reference.distinct(key)


def key_data(keys: Any) -> Array:
    return _reference.random_key_data(keys)


def wrap_key_data(key_bits_array: Any) -> Array:
    return _reference.random_wrap_key_data(key_bits_array)


def split(key: Any, num: Any = 2) -> Array:
    return _reference.random_split(key, num)


def fold_in(key: Any, data: Any) -> Array:
    return _reference.random_fold_in(key, _np.uint32(data) if type(data) is int else data)


def bits(key: Any, shape: Any = (), dtype: Any = None) -> Array:
    return _reference.random_bits(key, shape, dtype)


def normal(key: Any, shape: Any = (), dtype: Any = None) -> Array:
    return _reference.random_normal(key, shape, dtype)


def exponential(key: Any, shape: Any = (), dtype: Any = None) -> Array:
    return _reference.random_exponential(key, shape, dtype)


def gumbel(key: Any, shape: Any = (), dtype: Any = None) -> Array:
    return _reference.random_gumbel(key, shape, dtype)


def uniform(
    key: Any, shape: Any = (), dtype: Any = None, minval: Any = 0.0, maxval: Any = 1.0
) -> Array:
    return _reference.random_uniform(key, shape, dtype, minval, maxval)


def randint(key: Any, shape: Any, minval: Any, maxval: Any, dtype: Any = None) -> Array:
    return _reference.random_randint(key, shape, minval, maxval, dtype)


def bernoulli(key: Any, p: Any = 0.5, shape: Any = None) -> Array:
    return _reference.random_bernoulli(key, p, shape)


def categorical(
    key: Any, logits: Any, axis: int = -1, shape: Any = None, replace: bool = True
) -> Array:
    return _reference.random_categorical(key, logits, axis, shape, replace)


def permutation(key: Any, x: Any, axis: int = 0, independent: bool = False) -> Array:
    return _reference.random_permutation(key, x, axis, independent)


def choice(
    key: Any, a: Any, shape: Any = (), replace: bool = True, p: Any = None, axis: int = 0
) -> Array:
    return _reference.random_choice(key, a, shape, replace, p, axis)


complete_module(__name__)

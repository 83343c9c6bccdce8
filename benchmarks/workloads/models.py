"""Other shapes and models than throughput.py's, so that tuning can't fit one program."""

import math

import _timing
import jax
import jax.numpy as jnp
from _timing import SCALE, sized


def measure(name, f, *args):
    _timing.measure(name, jax.jit(f), *args)


def data(*shape):
    return jnp.cos(jnp.arange(math.prod(shape)) % 997 * 1.7).reshape(shape)


def normalized(x):
    centred = x - x.mean(-1, keepdims=True)
    return centred / jnp.sqrt((centred**2).mean(-1, keepdims=True) + 1e-5)


def transformer_loss(weights, x):
    mix, up, down = weights
    batch, length, width = x.shape
    q, k, v = (
        (normalized(x) @ mix).reshape(batch, length, 3, 4, width // 4).transpose(2, 0, 3, 1, 4)
    )
    attended = jax.nn.softmax(q @ k.transpose(0, 1, 3, 2) / 6.0) @ v
    x = x + attended.transpose(0, 2, 1, 3).reshape(x.shape)
    return ((x + jax.nn.relu(normalized(x) @ up) @ down) ** 2).mean()


def lstm_loss(w, xs):
    def step(state, x):
        h, c = state
        i, f, o, g = jnp.split(jnp.concatenate([h, x], axis=1) @ w, 4, axis=1)
        c = jax.nn.sigmoid(f) * c + jax.nn.sigmoid(i) * jnp.tanh(g)
        h = jax.nn.sigmoid(o) * jnp.tanh(c)
        return (h, c), h

    zeros = jnp.zeros(xs.shape[1:])
    return (jax.lax.scan(step, (zeros, zeros), xs)[1] ** 2).sum()


def embedding_loss(table, tokens):
    scores = table[tokens] @ table.T
    picked = jnp.take_along_axis(jax.nn.log_softmax(scores), tokens[::-1, None], axis=1)
    return -picked.mean()


def logistic_loss(w, x):
    return jnp.logaddexp(0.0, -(x @ w)).mean()


def energy(points):
    return (1.0 / jnp.sqrt(((points[:, None] - points[None]) ** 2).sum(-1) + 0.1)).sum()


def diffuse(grid):
    def step(_, u):
        around = u[:-2, 1:-1] + u[2:, 1:-1] + u[1:-1, :-2] + u[1:-1, 2:]
        return u.at[1:-1, 1:-1].set(0.25 * around)

    return jax.lax.fori_loop(0, 20, step, grid)


def adam(w, g, m, v):
    m, v = 0.9 * m + 0.1 * g, 0.99 * v + 0.01 * g * g
    return w - 0.01 * m / (jnp.sqrt(v) + 1e-8), m, v


def pendulum(state):
    def step(s, _):
        return (s[0] + 0.001 * s[1], s[1] - 0.001 * jnp.sin(s[0])), None

    return jax.lax.scan(step, state, None, length=5000)[0][0]


def valley(x):
    return (100.0 * (x[1:] - x[:-1] ** 2) ** 2 + (1.0 - x[:-1]) ** 2).sum()


def matrix(rows, columns, divisor):
    return data(sized(rows), sized(columns)) / (divisor * SCALE)


block = (matrix(128, 384, 12.0), matrix(128, 512, 12.0), matrix(512, 128, 24.0))
wide = data(sized(700), sized(700))
tokens = jnp.arange(sized(256)) * 7
measure("transformer_grad", jax.grad(transformer_loss), block, data(8, sized(64), sized(128)))
measure("lstm_grad", jax.grad(lstm_loss), matrix(128, 256, 12.0), data(100, sized(16), sized(64)))
measure("embedding_grad", jax.grad(embedding_loss), matrix(2000, 64, 4.0), tokens)
measure(
    "logistic_grad",
    jax.grad(logistic_loss),
    data(sized(100)) / 10.0,
    data(sized(10000), sized(100)),
)
measure("pairwise_grad", jax.grad(energy), data(sized(400), 3))
measure("stencil", diffuse, data(sized(256), sized(256)))
measure("adam_step", adam, wide, wide * 0.5, wide * 0.1, wide * wide)
measure("column_norm_grad", jax.grad(lambda x: (normalized(x.T) ** 3).sum()), wide)
measure("scalar_scan_grad", jax.grad(pendulum), (1.0, 0.0))
measure("hessian", jax.hessian(valley), data(sized(200)))

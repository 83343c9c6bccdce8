"""Steady-state speed of compiled gradients."""

import math

import jax
import jax.numpy as jnp
from _timing import DEVICES, SCALE, measure, sized


def data(*shape):
    index = jnp.arange(math.prod(shape)) % 1009
    return jnp.sin(((index * index) % 1009).astype(jnp.float32)).reshape(shape)


def layers(*sizes):
    pairs = [sizes[i : i + 2] for i in range(len(sizes) - 1)]
    return [(data(m, n) / math.sqrt(m), data(n) * 0.1) for m, n in pairs]


def mlp_loss(params, x):
    for w, b in params[:-1]:
        x = jnp.tanh(x @ w + b)
    w, b = params[-1]
    return -jax.nn.log_softmax(x @ w + b)[..., 0].mean()


def attention_loss(q, k, v):
    weights = jax.nn.softmax(jnp.einsum("hqd,hkd->hqk", q, k) / 8.0)
    return (jnp.einsum("hqk,hkd->hqd", weights, v) ** 2).sum()


def rnn_loss(w, xs):
    last, _ = jax.lax.scan(lambda h, x: (jnp.tanh(w @ h + x), None), jnp.zeros(len(w)), xs)
    return (last**2).sum()


def averaged_grad(params, x):
    return jax.lax.pmean(jax.grad(mlp_loss)(params, x), "batch")


big, small = layers(*map(sized, (784, 512, 512)), 10), layers(*map(sized, (64, 64, 64)), 10)
qkv = data(8, sized(256), 64)
measure("mlp_grad", jax.jit(jax.grad(mlp_loss)), big, data(sized(128), sized(784)))
measure("gelu_grad", jax.jit(jax.grad(lambda x: jax.nn.gelu(x).sum())), data(sized(1000) ** 2))
measure(
    "attention_grad",
    jax.jit(jax.grad(attention_loss, argnums=(0, 1, 2))),
    qkv,
    qkv * 0.5,
    qkv * 2.0,
)
measure(
    "rnn_scan_grad",
    jax.jit(jax.grad(rnn_loss)),
    data(sized(32), sized(32)) / (12.0 * SCALE**0.5),
    data(sized(1000), sized(32)),
)
measure(
    "per_example_grad",
    jax.jit(jax.vmap(jax.grad(mlp_loss), in_axes=(None, 0))),
    small,
    data(sized(128), sized(64)),
)
measure(
    "pmap_mlp_grad",
    jax.pmap(averaged_grad, "batch", in_axes=(None, 0)),
    big,
    data(DEVICES, sized(64), sized(784)),
)

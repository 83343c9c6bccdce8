"""What only an array that exists can be asked."""

import jax
import jax.numpy as jnp
from tracespec import accepts, rejects

X = jnp.array([1.0, 2.0, 3.0])


def asking(question):
    def f(x):
        question(x)
        return 2 * x

    return f


@rejects(
    "tracer.buffer_attribute",
    each={
        "question": {
            "addressable_data": lambda x: x.addressable_data(0),
            "addressable_shards": lambda x: x.addressable_shards,
            "committed": lambda x: x.committed,
            "delete": lambda x: x.delete(),
            "devices": lambda x: x.devices(),
            "dlpack": lambda x: x.__dlpack__(),
            "global_shards": lambda x: x.global_shards,
            "is_deleted": lambda x: x.is_deleted(),
            "is_fully_addressable": lambda x: x.is_fully_addressable,
            "is_fully_replicated": lambda x: x.is_fully_replicated,
            "on_device_size": lambda x: x.on_device_size_in_bytes(),
            "pickle": lambda x: x.__reduce__(),
            "tobytes": lambda x: x.tobytes(),
            "traceback": lambda x: x.traceback,
            "unsafe_buffer_pointer": lambda x: x.unsafe_buffer_pointer(),
        }
    },
)
def memory_of_a_tracer(question):
    jitted = jax.jit(asking(question))
    jitted(X + 1)


@accepts(fixes="tracer.buffer_attribute")
def memory_of_the_result():
    y = jax.jit(lambda x: 2 * x)(X + 1)
    counts = len(y.addressable_shards), len(y.global_shards), len(y.devices()), len(y.tobytes())
    flags = y.committed, y.is_deleted(), y.is_fully_addressable, y.is_fully_replicated
    return y.addressable_data(0), counts, flags


@rejects(
    "tracer.missing_attribute",
    each={
        "question": {
            "block_until_ready": lambda x: x.block_until_ready(),
            "device": lambda x: x.device,
            "device_without_fallback": lambda x: x.__getattribute__("device"),
            "sharding": lambda x: x.sharding,
            "sharding_without_fallback": lambda x: x.__getattribute__("sharding"),
        }
    },
)
def place_of_a_tracer(question):
    jitted = jax.jit(asking(question))
    jitted(X)


@accepts(fixes="tracer.missing_attribute")
def place_of_the_result():
    y = jax.jit(lambda x: 2 * x)(X)
    return y.block_until_ready(), y.device.id, y.sharding.num_devices


@accepts(staging=True)
def hasattr_tells_a_tracer_from_an_array():
    def has_place(x):
        return [hasattr(x, name) for name in ("block_until_ready", "device", "sharding")]

    return has_place(X), jax.jit(has_place)(X)


@rejects("tracer.memory_space", each={"transform": {"jit": jax.jit, "vmap": jax.vmap}})
def memory_space_of_a_tracer(transform):
    transformed = transform(asking(lambda x: x.memory_space))
    transformed(X)


@accepts(fixes="tracer.memory_space", each={"transform": {"jit": jax.jit, "vmap": jax.vmap}})
def type_of_a_tracer(transform):
    transformed = transform(asking(jax.typeof))
    return transformed(X)

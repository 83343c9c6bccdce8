"""Results stay on their devices, and those of different devices do not mix."""

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax
from tracespec import accepts, rejects

DEVICES = jax.devices()
NUMBERS = jnp.arange(4.0)


def squares(x=NUMBERS, devices=None):
    return jax.pmap(jnp.square, devices=devices)(x)


OTHERS = {
    "other_devices": lambda: squares(devices=DEVICES[4:]),
    "other_order": lambda: squares(devices=DEVICES[3::-1]),
    "more_devices": lambda: squares(jnp.arange(8.0)).sum(),
    "one_device": lambda: jax.device_put(NUMBERS, DEVICES[0]),
    "zeros_like": lambda: jnp.zeros_like(squares(devices=DEVICES[4:])),
}


@rejects("devices.mixed", each={"other": OTHERS})
def adding_results(other):
    x, y = squares(), other()
    x + y


@accepts(fixes="devices.mixed", each={"other": OTHERS})
def adding_after_fetching(other):
    return squares() + jax.device_get(other())


@rejects("devices.mixed")
def two_pmaps_in_one_jit():
    jitted = jax.jit(lambda x: squares(x).sum() + squares(x[:2]).sum())
    jitted(NUMBERS)


@rejects("devices.mixed", each={"outer": {"jit": jax.jit, "grad": jax.grad}})
def a_transformed_pmap_does_not_fetch(outer):
    far = squares(devices=DEVICES[4:])
    transformed = outer(lambda x: squares(x).sum())
    transformed(far)


@accepts(fixes="devices.mixed", staging=True)
def a_plain_pmap_fetches():
    return squares(squares(devices=DEVICES[4:]))


@accepts(fixes="devices.mixed")
def both_put_on_one_device():
    near, far = squares(), squares(devices=DEVICES[4:])
    return jax.device_put(near, DEVICES[5]) + jax.device_put(far, DEVICES[5])


@accepts()
def axis_names_do_not_matter():
    return jax.pmap(jnp.sin, "a")(NUMBERS) + jax.pmap(jnp.cos, "b")(NUMBERS)


@accepts(staging=True)
def jit_moves_what_it_captures_and_ignores_what_it_does_not_use():
    near, far = squares(), squares(devices=DEVICES[4:])
    return jax.jit(lambda x, unused: x + far)(near, far)


@accepts()
def a_gradient_comes_back_from_another_device():
    def loss(x):
        moved = jax.device_put(jnp.sin(jax.device_put(x, DEVICES[1])), DEVICES[0])
        return jnp.sum(moved * x)

    return jax.grad(loss)(jax.device_put(NUMBERS, DEVICES[0]))


@rejects(
    "pmap.arg_on_other_devices",
    each={
        "argument": {
            "of_eight": lambda: squares(jnp.arange(8.0))[:4],
            "of_one": lambda: jax.device_put(NUMBERS, DEVICES[1]),
        }
    },
)
def mapping_a_committed_array(argument):
    x = argument()
    squares(x)


@accepts(fixes="pmap.arg_on_other_devices")
def mapping_a_fetched_array():
    return squares(np.asarray(squares(jnp.arange(8.0)))[:4])


@accepts(staging=True)
def an_unmapped_argument_comes_from_anywhere():
    total = squares(jnp.arange(8.0)).sum()
    return jax.pmap(jnp.add, in_axes=(0, None))(NUMBERS, total)


def step(params, x):
    grads = jax.grad(lambda w: jnp.sum((x @ w - 1) ** 2))(params)
    return params - 0.05 * lax.pmean(grads, "batch")


@accepts(
    each={"donated": {"kept": (), "donated": 0}},
    staging=True,
    quirk="the step is traced once more when its argument first comes from the devices",
)
def each_step_feeds_the_next(donated):
    traces = []

    def counted(params, x):
        traces.append(x.shape)
        return step(params, x)

    parallel = jax.pmap(counted, "batch", donate_argnums=donated)
    params, x = jnp.zeros((4, 3)), jnp.sin(jnp.arange(24.0)).reshape(4, 2, 3)
    for _ in range(5):
        params = parallel(params, x)
    return params, len(traces)


@rejects("jit.static_and_donated")
def a_static_argument_is_donated():
    jax.pmap(jnp.power, static_broadcasted_argnums=1, donate_argnums=1)


@accepts(fixes="jit.static_and_donated")
def the_other_argument_is_donated():
    parallel = jax.pmap(jnp.power, static_broadcasted_argnums=1, donate_argnums=0)
    return parallel(NUMBERS + 1, 3)


@accepts(each={"axis": {"first": 0, "second": 1}})
def large_blocks_feed_the_next_step(axis):
    def smooth(x):
        return (x + lax.ppermute(x, "i", [(i, (i + 1) % 4) for i in range(4)])) / 2

    x = jnp.moveaxis((jnp.arange(4 * 20000) % 7).reshape(4, -1) * 1.0, 0, axis)
    parallel = jax.pmap(smooth, "i", in_axes=axis, out_axes=axis)
    smoothed = jnp.moveaxis(parallel(parallel(parallel(x))), axis, 0)
    return smoothed[:, :3], smoothed[:, -3:]


@accepts()
def one_process_has_all_devices():
    counts = jax.process_count(), jax.process_index(), jax.device_count(), jax.local_device_count()
    return counts, [(device.id, device.process_index) for device in jax.local_devices()]

#include "conformance/fuzz/helpers.h"

#include <array>

namespace tracespec::fuzz {

std::span<const Helper> Helpers() {
  static constexpr std::array kHelpers = {
      Helper{"repeated", R"py(def repeated(numbers, shape, dtype):
    size = math.prod(shape)
    return jnp.array((numbers * size)[:size], dtype).reshape(shape)
)py",
             "import math\n"},
      Helper{"with_jvp", R"py(def with_jvp(f, slope):
    custom = jax.custom_jvp(f)
    custom.defjvp(lambda xs, dxs: (custom(xs[0]), slope(xs[0]) * dxs[0]))
    return custom
)py"},
      Helper{"with_vjp", R"py(def with_vjp(f, slope):
    custom = jax.custom_vjp(f)
    custom.defvjp(lambda x: (custom(x), x), lambda x, dy: (slope(x) * dy,))
    return custom
)py"},
      Helper{"through_ref", R"py(def through_ref(f, x):
    y = f(x)
    ref = jax.new_ref(x * y)
    ref[...] += y
    return ref[...]
)py"},
      Helper{"on_shards", R"py(def on_shards(f):
    mesh = jax.sharding.Mesh(jax.devices()[:2], ("d",))
    # Outside jit, JAX can't make a ref in it.
    return jax.jit(jax.shard_map(f, mesh=mesh, in_specs=jax.P("d"), out_specs=jax.P("d"), check_vma=False))
)py"},
      Helper{"bent", R"py(class Bent(hijax.HiPrim):
    def __init__(self, aval):
        self.in_avals, self.out_aval, self.params = (aval,), aval, {}
        super().__init__()

    def expand(self, x):
        return jnp.sin(x)

    def jvp(self, primals, tangents):
        (x,), (dx,) = primals, tangents
        return bent(x), (2 + bent(x)) * hijax.instantiate_zeros(dx)

    lin, linearized = hijax.linearize_from_jvp
    vjp_fwd, vjp_bwd_retval = hijax.vjp_from_jvp

    def batch(self, axis_data, args, dims):
        return bent(args[0]), dims[0]


def bent(x):
    return Bent(jax.typeof(x))(x)
)py",
             "from jax.experimental import hijax\n"},
      Helper{"doubled_by_quax", R"py(class Doubled(quax.ArrayValue):
    half: jax.Array

    def aval(self):
        return jax.typeof(self.half)

    def materialise(self):
        return 2 * self.half


def doubled_by_quax(f, x):
    return quax.quaxify(lambda x: 1 * f(x))(Doubled(x))
)py",
             "import quax\n"},
      Helper{"jit_and_eager", R"py(def jit_and_eager(f, x):
    return jax.jit(f)(x), f(x)
)py"},
      Helper{"vmap_and_loop", R"py(def vmap_and_loop(f, axes, size, *args):
    def element(x, axis, i):
        return x if axis is None else x[(slice(None),) * axis + (i,)]

    rows = [f(*[element(x, axis, i) for x, axis in zip(args, axes)]) for i in range(size)]
    return jax.vmap(f, in_axes=axes)(*args), jnp.stack(rows)
)py"},
      Helper{"scan_and_loop", R"py(def scan_and_loop(f, carry, xs, reverse):
    scanned = jax.lax.scan(lambda c, x: (f(x, c), c), carry, xs, reverse=reverse)
    ys = [None] * xs.shape[0]
    for i in reversed(range(len(ys))) if reverse else range(len(ys)):
        carry, ys[i] = f(xs[i], carry), carry
    return scanned[0] + scanned[1], carry + jnp.stack(ys)
)py"},
      Helper{"jvp_and_vjp", R"py(def jvp_and_vjp(f, x, v, w):
    """The two must have the same sum."""
    return w * jax.jvp(f, (x,), (v,))[1], jax.vjp(f, x)[1](w)[0] * v
)py"},
      Helper{"jvp_and_nearby", R"py(def jvp_and_nearby(f, x, v):
    x = x + 0.00317 * jnp.sin(50 * v)
    return jax.jvp(f, (x,), (v,))[1], *[f(x + k / 256 * v) for k in range(-2, 3)]
)py"},
      Helper{"grad_and_nearby", R"py(def grad_and_nearby(f, x, v):
    x = x + 0.00317 * jnp.sin(50 * v)
    return jnp.sum(jax.grad(f)(x) * v), *[f(x + k / 256 * v) for k in range(-2, 3)]
)py"},
  };
  return kHelpers;
}

}  // namespace tracespec::fuzz

"""Arrays and transformed functions among Python's and NumPy's own objects."""

import collections
import copy
import enum
import functools
import inspect
import pickle
import unittest

import numpy as np
import tracespec.equinox as eqx
import tracespec.jax as jax
import tracespec.jax.numpy as jnp

DTYPES = "bool int8 int16 int32 uint8 uint16 uint32 float16 bfloat16 float32 complex64".split()


class Layer(eqx.Module):
    weights: list
    width: int = 3


class NumPy(unittest.TestCase):
    def test_every_dtype_and_layout_goes_there_and_back(self):
        for dtype in DTYPES:
            grid = (np.arange(12).reshape(3, 4) % 5).astype(dtype)
            for host in [grid, grid.T, grid[::-1, ::2], grid[:0], grid[1, 2]]:
                with self.subTest(dtype=dtype, shape=host.shape):
                    back = np.asarray(jnp.asarray(host))
                    self.assertEqual((back.dtype, back.shape), (host.dtype, host.shape))
                    self.assertEqual(back.tolist(), host.tolist())

    def test_changing_a_numpy_array_never_changes_ours(self):
        ways = {
            "asarray": jnp.asarray,
            "device_put": jax.device_put,
            "from_dlpack": jnp.from_dlpack,
            "jit": jax.jit(lambda x: x),
            "reshape": lambda x: jnp.reshape(x, -1),
            "callback": lambda x: jax.pure_callback(lambda: x, x),
            "ref": lambda x: jax.new_ref(x),
        }
        for name, way in ways.items():
            host = np.ones(100, np.float32)
            ours = way(host)
            host[:] = 7
            self.assertEqual(ours[...].sum(), 100, name)

    def test_a_view_cannot_be_written_and_outlives_updates_in_place(self):
        x = jnp.zeros(1000)
        view = np.asarray(x)
        self.assertFalse(view.flags.writeable)
        ref = jax.new_ref(x)
        del x
        ref[3] = 1.0
        self.assertEqual(view.sum(), 0)

    def test_a_dlpack_consumer_cannot_change_ours(self):
        x = jnp.arange(6.0).reshape(2, 3)
        taken = np.from_dlpack(x)
        self.assertEqual(taken.tolist(), x.tolist())
        taken[:] = 0
        self.assertEqual(x.sum(), 15)
        self.assertFalse(np.from_dlpack(x, copy=False).flags.writeable)

    def test_wide_numbers_go_straight_to_the_dtype_that_is_asked_for(self):
        self.assertEqual(jnp.array(np.array([2**40]), jnp.float32).tolist(), [2.0**40])
        self.assertEqual(jnp.array(2**70, jnp.float32).item(), 2.0**70)
        with jax.enable_x64():
            largest = jnp.uint64(2**64 - 1)
            self.assertEqual([int(largest), largest.item(), largest.tolist()], [2**64 - 1] * 3)
        with self.assertRaises(OverflowError):
            jnp.ones(1) * 2**70

    def test_only_pythons_numbers_are_weak(self):
        half = jnp.ones(1, jnp.float16)
        self.assertEqual((half * 2.0).dtype, np.float16)
        self.assertEqual((half * np.float64(2)).dtype, np.float32)
        self.assertEqual((np.float64(2) * half).dtype, np.float32)

    def test_numpys_integers_are_static(self):
        two = np.int64(2)
        traced = jax.jit(lambda x: x.reshape(two, -1)[two - 1, :two].sum(axis=two - 2))
        self.assertEqual(traced(jnp.arange(6)), 7)

    def test_arrays_print_as_numpys(self):
        x = jnp.array([[1.5, 2.0]])
        self.assertEqual(str(x), "[[1.5 2. ]]")
        self.assertEqual(repr(x), "Array([[1.5, 2. ]], dtype=float32)")
        self.assertEqual(repr(jnp.asarray(1)), "Array(1, dtype=int32, weak_type=True)")
        self.assertEqual(f"{x[0, 0]:.2f}", "1.50")


@jax.jit
def doubled(x):
    """Doubles."""
    return 2 * x


class Python(unittest.TestCase):
    def test_pickle_and_copy_keep_types(self):
        mesh = jax.make_mesh((2,), ("i",))
        objects = [jax.typeof(1.0), jax.P("i", None), mesh, jax.devices()[1], jnp.float32, jnp.sin]
        objects += [doubled, jax.tree.structure({"a": (1, None)}), jax.NamedSharding(mesh, jax.P())]
        for twin_of in copy.copy, copy.deepcopy, lambda x: pickle.loads(pickle.dumps(x)):
            for x in jnp.asarray(1.5), jnp.ones((2, 1), jnp.bfloat16):
                self.assertEqual(jax.typeof(twin_of(x)), jax.typeof(x))
                self.assertEqual(twin_of(x).tolist(), x.tolist())
            for each in objects:
                self.assertEqual(twin_of(each), each)

    def test_a_tracer_is_not_pickled(self):
        with self.assertRaises(jax.errors.ConcretizationTypeError):
            jax.jit(pickle.dumps)(1.0)

    def test_an_array_that_is_handed_on_is_the_same_object(self):
        x, seen = jnp.ones(2), []
        jax.vmap(lambda row, whole: seen.append(whole), (0, None))(x, x)
        self.assertIs(seen[0], x)
        self.assertIs(jnp.asarray(x), x)

    def test_a_static_argument_arrives_as_it_is(self):
        colour = enum.IntEnum("Colour", "RED")
        for given in colour.RED, 2**80, jax.ShapeDtypeStruct((), int), frozenset("ab"):
            seen = []
            jax.jit(lambda x, seen=seen: seen.append(x), static_argnums=0)(given)
            self.assertIs(seen[0], given)

    def test_a_wrapper_does_not_share_the_traces_of_what_it_wraps(self):
        def plain(x):
            return x

        self.assertEqual(jax.jit(plain)(1), 1)
        self.assertEqual(jax.jit(functools.wraps(plain)(lambda x: x + 1))(1), 2)

    def test_transformed_functions_keep_their_names_and_become_methods(self):
        self.assertEqual((doubled.__name__, doubled.__doc__), ("doubled", "Doubles."))
        self.assertEqual(str(inspect.signature(jax.grad(doubled))), "(x)")

        class Scaler:
            scale = jax.jit(lambda self, x: 3 * x, static_argnums=0)

        self.assertEqual(Scaler().scale(2), 6)

    def test_ordered_and_default_dicts_are_nodes(self):
        ordered = collections.OrderedDict(b=1.0, a=2.0)
        slopes = jax.grad(lambda d: d["a"] * d["b"])(ordered)
        self.assertEqual(slopes, collections.OrderedDict(b=2.0, a=1.0))
        counts = jax.jit(lambda d: d)(collections.defaultdict(int, b=1, a=2))
        self.assertEqual((list(counts), counts["c"]), (["a", "b"], 0))

    def test_a_module_prints_the_types_of_its_arrays_however_deep(self):
        layer = Layer([jnp.ones((2, 3)), jnp.asarray(1.0), np.ones(2)])
        self.assertEqual(repr(layer), "Layer(weights=[f32[2,3], weak_f32[], f64[2](numpy)])")
        brief = eqx.tree_pformat([layer], truncate_leaf=lambda each: each is layer)
        self.assertEqual(brief, "[Layer(...)]")

    def test_a_message_has_the_users_line_and_not_numpys(self):
        with self.assertRaises(TypeError) as caught:
            line = inspect.currentframe().f_lineno + 1
            jax.jit(lambda x: np.stack([x, x]))(1.0)
        self.assertIn(
            f"--> {__file__.removeprefix('/')}:{line}", str(caught.exception).replace("> /", "> ")
        )


class Descriptions(unittest.TestCase):
    def test_a_float0_array_can_be_compared(self):
        gradient = jax.grad(lambda n: 2.0 * n, allow_int=True)(3)
        self.assertTrue(gradient == np.zeros((), jax.dtypes.float0))

    def test_eval_shape_takes_any_object_with_a_shape_and_a_dtype(self):
        spec = type("Spec", (), {"shape": (2,), "dtype": np.dtype("float32")})()
        self.assertEqual(jax.eval_shape(jnp.sin, spec).shape, (2,))

    def test_a_shape_dtype_struct_needs_a_shape_and_a_dtype(self):
        for shape, dtype in [((3, None), "float32"), ((3,), None), (3, "float32")]:
            with self.subTest(shape=shape), self.assertRaises((TypeError, ValueError)):
                jax.ShapeDtypeStruct(shape, dtype)


if __name__ == "__main__":
    unittest.main()

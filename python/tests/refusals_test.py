"""What JAX has and the reference lacks is refused by name. What both lack is a plain mistake."""

import importlib
import inspect
import json
import unittest
from pathlib import Path

import tracespec
from tracespec import Unsupported

tracespec.bind_jax()

import jax  # noqa: E402
import jax.numpy as jnp  # noqa: E402
from jax import lax  # noqa: E402

SURFACE = json.loads(Path(tracespec.__file__).with_name("surface.json").read_text())
MODULES = [name for name in SURFACE["attributes"] if name in SURFACE["modules"]]
x = jnp.ones((2, 2))


def attribute_or_refusal(owner, name):
    try:
        return getattr(owner, name)
    except Unsupported as refusal:
        return refusal


class Refusals(unittest.TestCase):
    def refused(self, name):
        return self.assertRaisesRegex(Unsupported, f"{name}.* is not supported")

    def test_a_refusal_is_no_exception(self):
        self.assertFalse(issubclass(Unsupported, Exception))
        with self.refused("jax.numpy.median"):
            hasattr(jnp, "median")

    def test_every_module_of_jax_is_there_or_refused(self):
        refused = 0
        for name in [*SURFACE["modules"], "jax._src.core", "tracespec.jax.image"]:
            try:
                self.assertEqual(importlib.import_module(name).__name__, f"tracespec.{name}")
            except Unsupported:
                refused += 1
        self.assertGreater(refused, 100)

    def test_every_name_of_a_module_is_there_or_refused(self):
        for module in MODULES:
            for name in SURFACE["attributes"][module]:
                found = attribute_or_refusal(importlib.import_module(module), name)
                if isinstance(found, Unsupported):
                    self.assertIn(f"{module}.{name}", str(found))

    def test_every_attribute_of_an_object_is_there_or_refused(self):
        mesh, ref = jax.make_mesh((2,), ("i",)), jax.new_ref(x)
        objects = {
            "jax.Array": x,
            "jax.Ref": ref,
            "jax.config": jax.config,
            "jax.custom_jvp": jax.custom_jvp(abs),
            "jax.core.ShapedArray": jax.typeof(x),
            "jax.stages.Compiled": jax.jit(abs).lower(x).compile(),
            "jax.lax.add_p": lax.add_p,
            "jax.sharding.Mesh": mesh,
            "jax.vjp(f, x)[1]": jax.vjp(abs, x)[1],
            "x.at[index]": x.at[0],
        }

        def check(owner, instance):
            names = SURFACE["attributes"][owner].keys() - {"__call__"}  # That is the constructor.
            found = [attribute_or_refusal(instance, name) for name in names]
            self.assertTrue(any(isinstance(each, Unsupported) for each in found), owner)

        for owner, instance in objects.items():
            check(owner, instance)
        for name in SURFACE["attributes"]["jax.jit(f)"]:
            getattr(jax.jit(abs), name)

        def check_tracer(tracer):
            for name in SURFACE["attributes"]["jax.core.Tracer"]:
                try:
                    attribute_or_refusal(tracer, name)
                except Exception as error:
                    # As in JAX, a tracer has no memory to describe.
                    self.assertIn("a traced float32[2,2]", str(error), name)

        jax.jit(check_tracer)(x)

    def test_every_keyword_of_a_function_is_taken_or_refused(self):
        refused = 0
        for module in MODULES:
            for name, parameters in SURFACE["attributes"][module].items():
                function = attribute_or_refusal(importlib.import_module(module), name)
                if not parameters or isinstance(function, Unsupported):
                    continue
                own = inspect.signature(function).parameters
                if any(parameter.kind == parameter.VAR_KEYWORD for parameter in own.values()):
                    continue
                named = parameters[parameters.index("/") + 1 :] if "/" in parameters else parameters
                for keyword in (each.partition("=")[0] for each in named if each[0] != "*"):
                    if keyword in own:
                        self.assertNotEqual(own[keyword].kind, own[keyword].POSITIONAL_ONLY, name)
                        continue
                    self.assertIn(
                        "=", next(p for p in named if p.partition("=")[0] == keyword), name
                    )
                    # These two are taken in one place, for every function that has them.
                    if keyword == "out_sharding" or (keyword, module) == ("device", "jax.numpy"):
                        continue
                    with self.subTest(f"{module}.{name}"), self.refused(f"`{keyword}`"):
                        function(**{keyword: object()})
                    refused += 1
        self.assertGreater(refused, 100)

    def test_arguments_have_jaxs_positions_and_its_defaults_are_accepted(self):
        self.assertEqual(jnp.sum(x, 0, None, None, True).shape, (1, 2))
        self.assertEqual(jnp.zeros(2, device=None).shape, (2,))
        with self.refused("`retstep` of jax.numpy.linspace"):
            jnp.linspace(0, 1, 5, True, True)

    def test_methods_operators_and_primitives(self):
        sharding = jax.NamedSharding(jax.make_mesh((2,), ("i",)), jax.P("i"))
        uses = {
            "`sharding` of broadcast_in_dim_p.bind": lambda: lax.broadcast_in_dim_p.bind(
                1.0, shape=(4,), broadcast_dimensions=(), sharding=sharding
            ),
            "'raw' of qr": lambda: jnp.linalg.qr(x, "raw"),
            "`sharding` of jax.ShapeDtypeStruct": lambda: jax.ShapeDtypeStruct(
                (2,), int, sharding=sharding
            ),
            "`sharding` of jax.pure_callback": lambda: jax.pure_callback(
                abs, x, x, sharding=sharding
            ),
            "`order` of jax.Array.reshape": lambda: x.reshape(4, order="F"),
            "jax.numpy.add.reduce": lambda: jnp.add.reduce(x),
            "jax_numpy_rank_promotion": lambda: jax.config.update(
                "jax_numpy_rank_promotion", "raise"
            ),
            "float8_e5m2": lambda: jnp.zeros(1, "float8_e5m2"),
        }
        for name, use in uses.items():
            with self.subTest(name), self.refused(name):
                use()

    def test_a_refusal_passes_through_transforms_and_callbacks(self):
        def sort(x):
            return jnp.median(x)

        for transform in (
            jax.jit,
            jax.vmap,
            lambda f: jax.pmap(lambda x: jax.pure_callback(f, x, x)),
        ):
            with self.refused("jax.numpy.median"):
                transform(sort)(x)

    def test_what_jax_lacks_too_is_a_mistake(self):
        self.assertFalse(hasattr(jnp, "zeors") or hasattr(x, "requires_grad"))
        self.assertRaises(TypeError, jnp.zeros, 2, colour="red")
        self.assertRaises(ModuleNotFoundError, importlib.import_module, "jax.torch")
        self.assertRaises(AttributeError, jax.config.update, "jax_go_faster", True)


if __name__ == "__main__":
    unittest.main()

"""Writes the cases of a row as a Python file."""

import re
from collections.abc import Iterable
from dataclasses import replace

from grid.choices import GRAD, JIT_OUTSIDE, SINGLE, Choice, choices_of
from grid.makers import MAKERS
from grid.samples import Operand, Row, Sample

OUTER_BATCH, INNER_BATCH, STEPS = 2, 3, 2


def _tuple(items: Iterable[object]) -> str:
    texts = list(map(str, items))
    return f"({', '.join(texts)}{',' * (len(texts) == 1)})"


def _with_axis(operand: Operand, axis: int, size: int) -> Operand:
    return replace(operand, shape=(*operand.shape[:axis], size, *operand.shape[axis:]))


class _Case:
    """Wraps the sample in one function after another, all with the same parameters."""

    def __init__(self, name: str, sample: Sample) -> None:
        self.sample = sample
        self.operands = dict(sample.operands)
        self.parameters = ", ".join(sample.operands)
        self.function = name
        self.lines: list[str] = []
        self.words = [name.removesuffix("_")]
        self.returns_tuple = False

    def define(self, name: str, *body: str) -> None:
        self.lines += [f"def {name}({self.parameters}):", *(f"    {line}" for line in body), ""]
        self.function = name

    def of(self, names: str) -> str:
        """The function, with the other operands held."""
        if len(names) == len(self.operands):
            return self.function
        return f"lambda {', '.join(names)}: {self.function}({self.parameters})"

    def put_inside(self, container: str) -> None:
        f, parameters = self.function, self.parameters
        first, *rest = self.operands
        if container in ("scan", "pmap"):
            self.operands[first] = _with_axis(self.operands[first], 0, STEPS)
        zeros = f"lambda {parameters}: jnp.zeros_like({f}({parameters}))"
        step = f"lambda carry, {first}: (carry, {f}({parameters}))"
        call = {
            "jit": f"jax.jit({f})({parameters})",
            "cond": f"jax.lax.cond(jnp.array(True), {f}, {zeros}, {parameters})",
            "scan": f"jax.lax.scan({step}, None, {first})[1]",
            "pmap": f"jax.pmap({f}, in_axes={_tuple([0] + [None] * len(rest))})({parameters})",
        }[container]
        self.define(f"in_{container}", f"return {call}")
        self.words.append(f"in_{container}")

    def map(self, mapped: str, position: str) -> None:
        outer, _, inner = mapped.partition("/")
        outer_size = OUTER_BATCH
        if position == SINGLE:
            position, outer_size = "0", 1
        for names, size, name in ((inner, INNER_BATCH, "inner_map"), (outer, outer_size, "mapped")):
            axes = {}
            for turn, each in enumerate(names):
                rank = len(self.operands[each].shape)
                wanted = (rank, 0)[turn % 2] if position == "crossed" else int(position)
                axes[each] = min(wanted, rank)
                self.operands[each] = _with_axis(self.operands[each], axes[each], size)
            if axes:
                in_axes = _tuple(map(axes.get, self.operands))
                self.define(name, f"return jax.vmap({self.function}, {in_axes})({self.parameters})")
                word = "vmap_of_one" if size == 1 else "vmap"
                self.words.append("_".join([word, *(f"{k}{axis}" for k, axis in axes.items())]))

    def _tangents(self, names: str) -> str:
        is_complex = {name: self.operands[name].maker == "complexes" for name in names}
        return _tuple(
            f"{'complexes' if is_complex[name] else 'floats'}({name}.shape, {seed})"
            for seed, name in enumerate(names, 5)
        )

    def _pull_back(self, name: str, names: str, cotangent: str) -> None:
        self.define(
            name,
            f"out, pull = jax.vjp({self.of(names)}, {', '.join(names)})",
            f"return pull({cotangent})",
        )
        self.returns_tuple = True

    def _push_forward(self, name: str, names: str, tangents: str) -> None:
        self.define(name, f"return jax.jvp({self.of(names)}, {_tuple(names)}, {tangents})[1]")

    def _transpose(self, names: str) -> None:
        linear = self.of(names)
        if names not in self.sample.linear:
            linear = f"lambda *tangents: jax.jvp({linear}, {_tuple(names)}, tangents)[1]"
        self.define(
            "pullback",
            f"cotangent = {self.sample.result}({self.function}({self.parameters}).shape, 9)",
            f"return jax.linear_transpose({linear}, {', '.join(names)})(cotangent)",
        )
        self.returns_tuple = True

    def _take_gradient(self, names: str) -> None:
        # The operands' own sums keep it clear of zero, and share their cotangent with it.
        terms = [f"{self.function}({self.parameters})", *names]
        self.define("total", f"return {' + '.join(f'jnp.sum({term})' for term in terms)}")
        places = [list(self.operands).index(name) for name in names]
        argnums = "" if places == [0] else f", {_tuple(places)}"
        self.define("gradient", f"return jax.grad(total{argnums})({self.parameters})")
        self.returns_tuple = bool(argnums)

    def differentiate(self, mode: str, names: str) -> None:
        outer, _, inner = mode.partition("_of_")
        # The inner direction moves with the point, or a linear operation would give only zeros.
        if inner == "jvp":
            self._push_forward("slope", names, _tuple(f"1 - {name} / 2" for name in names))
        elif inner == "vjp":
            self._pull_back("slope", names, "1 - out / 2")
        if outer == "jvp":
            self._push_forward("derivative", names, self._tangents(names))
        elif outer == "vjp":
            own = f"{self.sample.result}(out.shape, 9)"
            self._pull_back("derivative", names, self._tangents(names) if inner == "vjp" else own)
        elif outer == GRAD:
            self._take_gradient(names)
        else:
            self._transpose(names)
        self.words.append(f"{mode}_{names}")

    def text(self, convention: str | None) -> str:
        operands = ", ".join(
            f"{operand.maker}({', '.join(map(str, (operand.shape, seed, *operand.options)))})"
            for seed, operand in enumerate(self.operands.values(), 1)
        )
        result = f"{self.function}({operands})"
        if self.sample.is_large:
            result = (
                f"[thinned(y) for y in {result}]" if self.returns_tuple else f"thinned({result})"
            )
        decorator = f'@accepts(convention="{convention}")' if convention else "@accepts"
        body = [f"    {line}" if line else "" for line in [*self.lines, f"return {result}"]]
        return "\n".join([decorator, f"def {self.name}():", *body])

    @property
    def name(self) -> str:
        """It reads from the inside out."""
        return "__".join(self.words if len(self.words) > 1 else [*self.words, "plain"])


def _convention(sample: Sample, choice: Choice) -> str | None:
    if not sample.is_real and choice.mode not in ("", "jvp", "jvp_of_jvp"):
        return "complex"
    return sample.convention or (sample.slope_convention if choice.mode else None)


def _case(row: Row, choice: Choice) -> tuple[str, str]:
    sample = row.samples[choice.sample]
    case = _Case(choice.sample, sample)
    if choice.container not in ("", JIT_OUTSIDE):
        case.put_inside(choice.container)
    if choice.mapped and choice.order == "map_inside":
        case.map(choice.mapped, choice.position)
    if choice.mode:
        case.differentiate(choice.mode, choice.perturbed)
    if choice.mapped and choice.order != "map_inside":
        case.map(choice.mapped, choice.position)
    if choice.container == JIT_OUTSIDE:
        case.put_inside("jit")
    return case.name, case.text(_convention(sample, choice))


def render(row: Row) -> str:
    parts = [
        f"def {name}({', '.join(sample.operands)}):\n    return {sample.expression}"
        for name, sample in row.samples.items()
    ]
    # Two choices come to one case where a rank is too low to tell their positions apart.
    parts += dict(_case(row, choice) for choice in choices_of(row)).values()
    for name, source in reversed(MAKERS.items()):
        if any(re.search(rf"(?<![\w.]){name}\(", part) for part in parts):
            parts.insert(0, source.strip())
    head = (
        f'"""The grid of {row.name}. `tools/grid` wrote it from conformance/grid/table."""\n\n'
        "import jax\nimport jax.numpy as jnp\nfrom tracespec import accepts"
    )
    return "\n\n\n".join([head, *parts]) + "\n"

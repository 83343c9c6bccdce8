"""What the checkout and the built command can say in a few seconds."""

import importlib
import inspect
import itertools
import json
import pkgutil
import re
import subprocess
import textwrap
from collections.abc import Iterable, Iterator

import tracespec.jax
import tracespec.quax
from tracespec._refusals import Unbuilt
from tracespec._surface import CLASSES, attributes_of

from figures import common
from figures.common import ROOT, Figures, block, table

LIBRARIES = {"jax": "JAX", "mlx": "MLX", "torch": "torch.func"}


def section(title: str, names: Iterable[str]) -> str:
    listed = " ".join(f"`{name}`" for name in sorted(names) if not name.startswith("_"))
    return listed and f"### {title}\n\n{textwrap.fill(listed, 120)}\n\n"


def module_sections() -> Iterator[str]:
    packages = tracespec.jax, tracespec.quax
    found = (pkgutil.walk_packages(each.__path__, f"{each.__name__}.") for each in packages)
    names = [each.__name__ for each in packages] + [each.name for each in itertools.chain(*found)]
    for name in sorted([*names, "tracespec.equinox"], key=lambda name: ("jax" not in name, name)):
        if "._" not in name:
            built = importlib.import_module(name).__all__
            yield section(name.removeprefix("tracespec."), built)


def member_sections() -> Iterator[str]:
    for path, cls in sorted(CLASSES.items()):
        members = {name: inspect.getattr_static(cls, name, None) for name in attributes_of(path)}
        yield section(path, (name for name, x in members.items() if not isinstance(x, Unbuilt)))


def environments() -> Iterator[tuple[str, str, int]]:
    for definition in sorted((ROOT / "tools/environments").glob("*.yml")):
        purpose = " ".join(re.findall(r"^# (.*)", definition.read_text("utf-8"), re.M))
        lock = definition.with_suffix(".lock").read_text("utf-8")
        yield f"`{definition.stem}`", purpose, len(re.findall(r"^(conda|pip) ", lock, re.M))


def bugs_by_library() -> list[tuple[str, int]]:
    found = sorted(path.parent.name for path in (ROOT / "conformance/bugs").glob("*/*.py"))
    counts = [(LIBRARIES.get(name, name), len([*each])) for name, each in itertools.groupby(found)]
    return sorted(counts, key=lambda pair: -pair[1])


def autograd_verdict(start: str, *filters: str) -> str:
    adapter = "conformance/adapters/autograd/run"
    printed = common.tracespec("check", "--adapter", adapter, "--level", "semantics", *filters)
    return block(f"```\n{printed[printed.index(start) :]}```")


def figures() -> Figures:
    cases = [json.loads(line)["id"] for line in common.tracespec("check", "--list").splitlines()]
    faults = (ROOT / "conformance/adapters/faults").glob("*.py")
    bugs = bugs_by_library()
    return {
        "version": common.tracespec("--version").split()[-1],
        "cases": f"{len(cases):,}",
        "grid-cases": f"{sum(case.startswith('grid/') for case in cases):,}",
        "rules": f"{len(json.loads(common.tracespec('rules', '--json'))['rules']):,}",
        "faults": str(sum(path.read_text("utf-8").count("\n@fault(") for path in faults)),
        "bugs": str(sum(count for _, count in bugs)),
        "bugs-by-library": ", ".join(f"{count} in {library}" for library, count in bugs),
        "short-verdict": autograd_verdict("wrong numbers", "grid/prod/", "grid/transpose/"),
        "verdict": autograd_verdict(
            "area  ", "composition/matrix", "grad/values", "linear/reverse"
        ),
        "jax-modules": block("".join(module_sections())),
        "jax-members": block("".join(member_sections())),
        "environments": table(["Name", "Holds", "Packages"], environments(), text_columns=2),
    }


def whole_pages() -> Figures:
    operations = ROOT / "bazel-bin/tools/operations_page"
    return {
        "docs/rules.md": common.tracespec("rules", "--markdown"),
        "docs/edition-changes.md": common.tracespec("editions"),
        "docs/operations.md": subprocess.check_output([operations], encoding="utf-8"),
    }

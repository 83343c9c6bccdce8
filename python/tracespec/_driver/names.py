"""The names that a driver may offer, read from names.tsv.

A row's parameters have JAX's names and order, so that a case's call binds to them. After a `*`,
JAX's order is another, and a case must use keywords. The driver gets all of them by position.
"""

import ast
import dataclasses
import re
from collections.abc import Iterator
from inspect import Parameter, Signature
from pathlib import Path

from tracespec._surface import attributes_of

REQUIRED = ("array", "read", "shape", "dtype")


@dataclasses.dataclass(frozen=True)
class Name:
    name: str
    signature: Signature  # Each annotation is a list of the kinds that the parameter may have.
    result: str
    remark: str
    section: str

    @property
    def parameters(self) -> list[Parameter]:
        return list(self.signature.parameters.values())

    @property
    def least_parameters(self) -> int:
        return sum(parameter.default is Parameter.empty for parameter in self.parameters)

    @property
    def in_jax(self) -> str | None:
        """JAX's dotted name for it, if it has one."""
        module, _, last = self.name.rpartition(".")
        for path in [f"jax.{module}", f"jax.numpy.{module}"] if module else ["jax.numpy", "jax"]:
            if path in _MODULES and last in attributes_of(path) and self.name not in REQUIRED:
                return f"{path}.{last}"
        return None


_MODULES = ("jax", "jax.numpy", "jax.numpy.linalg", "jax.lax", "jax.nn")


def _parameters(text: str) -> Iterator[Parameter]:
    by_keyword = False
    for part in text.split(", "):
        if found := re.fullmatch(r"(\*?)(\w+): ([a-z ]+?)(?: = (.*))?", part):
            star, name, kinds, default = found.groups()
            plain = Parameter.KEYWORD_ONLY if by_keyword else Parameter.POSITIONAL_OR_KEYWORD
            yield Parameter(
                name,
                Parameter.VAR_POSITIONAL if star else plain,
                default=ast.literal_eval(default) if default else Parameter.empty,
                annotation=kinds.split(" or "),
            )
        by_keyword |= part.startswith("*")


def _read() -> Iterator[Name]:
    section = ""
    for line in Path(__file__).with_suffix(".tsv").read_text("utf-8").splitlines()[1:]:
        if line.startswith("# "):
            section = line[2:]
            continue
        names, parameters, result, *remark = line.split("\t")
        signature = Signature(list(_parameters(parameters)))
        for name in names.split():
            yield Name(name, signature, result, "".join(remark), section)


NAMES = {entry.name: entry for entry in _read()}

"""Prints a jaxpr in JAX's notation."""

import string
import textwrap
from typing import Any

from tracespec._api.avals import ShapedArray
from tracespec._api.primitives import COMPILED

_WIDTH = 80


def _type(aval: Any) -> str:
    is_array = isinstance(aval, ShapedArray) and not str(aval).startswith("Ref")
    return aval.str_short(short_dtypes=True) if is_array else str(aval)


class _Printer:
    def __init__(self) -> None:
        self._names: dict[object, str] = {}

    def _name(self, atom: Any) -> str:
        if hasattr(atom, "val"):
            return f"{atom.val}:{_type(atom.aval)}"
        if atom not in self._names:
            name, number = "", len(self._names)
            while not name or number:
                number, digit = divmod(number, len(string.ascii_lowercase))
                name = string.ascii_lowercase[digit] + name
            self._names[atom] = name
        return self._names[atom]

    def _definitions(self, variables: list[Any]) -> str:
        return " ".join(f"{self._name(var)}:{_type(var.aval)}" for var in variables)

    def _parameter(self, name: str, value: Any) -> str:
        if name == "branches":
            return "branches=(\n" + textwrap.indent("\n".join(map(self.jaxpr, value)), "  ") + "\n)"
        if name == COMPILED:
            return str(value)
        return f"{name}={self.jaxpr(value) if hasattr(value, 'eqns') else value}"

    def equation(self, equation: Any) -> str:
        results = self._definitions(equation.outvars)
        given = sorted(item for item in equation.params.items() if item[1] is not None)
        params = [text for item in given if (text := self._parameter(*item))]
        inside = " ".join(params)
        if "\n" in inside or len(inside) > _WIDTH // 2:
            inside = "\n" + textwrap.indent("\n".join(params), "  ") + "\n"
        call = equation.primitive.name + (f"[{inside}]" if params else "")
        return " ".join([results, "="] * bool(results) + [call, *map(self._name, equation.invars)])

    def jaxpr(self, jaxpr: Any) -> str:
        constants, inputs = self._definitions(jaxpr.constvars), self._definitions(jaxpr.invars)
        head = f"{{ lambda {constants}; {inputs}. let"
        lines = list(map(self.equation, jaxpr.eqns))
        outputs = ", ".join(map(self._name, jaxpr.outvars)) + "," * (len(jaxpr.outvars) == 1)
        short = f"{head} {'; '.join(lines)} in ({outputs}) }}"
        if len(short) <= _WIDTH and "\n" not in short:
            return short
        return "\n".join([head, textwrap.indent("\n".join(lines), "    "), f"  in ({outputs}) }}"])


def of_equation(equation: Any) -> str:
    return _Printer().equation(equation)


def of_jaxpr(jaxpr: Any) -> str:
    return _Printer().jaxpr(jaxpr)

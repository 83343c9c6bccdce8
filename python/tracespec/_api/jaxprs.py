"""Traced programs as data."""

import dataclasses
import functools
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Self

from tracespec._api import _reference, jaxpr_text
from tracespec._api.callables import Function
from tracespec._api.primitives import Primitive, define
from tracespec._refusals import refuse
from tracespec._surface import like


@dataclasses.dataclass(eq=False)
class Var:
    aval: Any


@dataclasses.dataclass(eq=False)
class Literal:
    val: Any
    aval: Any


@like("an equation of a jaxpr", settable=("invars", "outvars", "primitive", "params"))
@dataclasses.dataclass(eq=False, repr=False)
class JaxprEqn:
    invars: list[Var | Literal]
    outvars: list[Var]
    primitive: Primitive
    params: dict[str, Any]

    def __repr__(self) -> str:
        return jaxpr_text.of_equation(self)


@dataclasses.dataclass
class _Parts:
    inputs: list[Var]
    equations: list[JaxprEqn]
    outputs: list[Var | Literal]


@like("jax.make_jaxpr(f)(x)", settable=("consts",))
class Jaxpr:
    """As in JAX it carries its constants, so it is a ClosedJaxpr too."""

    consts: list[Any]
    _program: object

    def __init__(
        self, jaxpr: Any = None, consts: Sequence[Any] = (), *more: Any, **others: Any
    ) -> None:
        if not isinstance(jaxpr, Jaxpr) or more or others:
            refuse("making a jaxpr of equations")
        vars(self).update(vars(jaxpr), consts=list(consts))

    @classmethod
    def of_program(cls, program: object, consts: list[Any]) -> Self:
        """The constants are the program's first inputs."""
        self = cls.__new__(cls)
        self._program, self.consts = program, consts
        return self

    @functools.cached_property
    def _parts(self) -> _Parts:
        types, inputs, constants, equations, outputs = _reference.parts_of_program(self._program)
        atoms: list[Any] = list(map(Var, types))
        for index, value in constants:
            atoms[index] = Literal(value, types[index])

        def pick(indices: Sequence[int]) -> list[Any]:
            return [atoms[index] for index in indices]

        made = [JaxprEqn(pick(read), pick(written), *pair) for pair, read, written in equations]
        return _Parts(pick(inputs), made, pick(outputs))

    @property
    def jaxpr(self) -> Self:
        return self

    @property
    def literals(self) -> list[Any]:
        return self.consts

    @property
    def constvars(self) -> list[Var]:
        return self._parts.inputs[: len(self.consts)]

    @property
    def invars(self) -> list[Var]:
        return self._parts.inputs[len(self.consts) :]

    @property
    def eqns(self) -> list[JaxprEqn]:
        return self._parts.equations

    @property
    def outvars(self) -> list[Var | Literal]:
        return self._parts.outputs

    @property
    def in_avals(self) -> list[Any]:
        return [var.aval for var in self.invars]

    @property
    def out_avals(self) -> list[Any]:
        return list(_reference.output_types(self._program))

    @property
    def is_high(self) -> bool:
        """Whether it has a hijax value or a HiPrim, at any depth."""
        return _reference.is_high(self._program)

    def replace(self, **fields: Any) -> "Jaxpr":
        others = {"constvars", "invars", "outvars", "eqns", "effects", "debug_info", "is_high"}
        if unknown := sorted(fields.keys() - {"jaxpr", "consts", *others}):
            _reference.reject("jaxpr.unknown_field", f"they are {', '.join(unknown)}")
        if fields.keys() & others:
            refuse("making a jaxpr of equations")
        consts = fields.get("consts")
        return Jaxpr(fields.get("jaxpr") or self, self.consts if consts is None else consts)

    def pretty_print(self, *, use_color: bool = False) -> str:
        return jaxpr_text.of_jaxpr(self)

    def __repr__(self) -> str:
        return jaxpr_text.of_jaxpr(self)


def eval_jaxpr(
    jaxpr: Jaxpr, consts: Sequence[Any], *args: Any, propagate_source_info: bool = True
) -> list[Any]:
    return _reference.eval_jaxpr(jaxpr._program, consts, args)


call_p = define(
    "eval_jaxpr", lambda *args, call_jaxpr: eval_jaxpr(call_jaxpr, call_jaxpr.consts, *args)
)
call_p.multiple_results = True


def jaxpr_as_fun(closed_jaxpr: Jaxpr) -> Function:
    return functools.partial(eval_jaxpr, closed_jaxpr, closed_jaxpr.consts)


def check_jaxpr(jaxpr: Jaxpr) -> None:
    _reference.check_types(jaxpr._program)


def jaxprs_in_params(params: Mapping[str, Any]) -> Iterator[Jaxpr]:
    for value in params.values():
        yield from (
            x for x in (value if isinstance(value, tuple) else [value]) if isinstance(x, Jaxpr)
        )


def subjaxprs(jaxpr: Jaxpr) -> Iterator[Jaxpr]:
    for equation in jaxpr.eqns:
        yield from jaxprs_in_params(equation.params)

"""What `jit` and `pmap` return, and the stages of compiling one ahead of time."""

import copy
import dataclasses
import enum
from collections.abc import Mapping
from typing import Any, Self

from tracespec._api import _reference, trees
from tracespec._api.avals import as_shape_dtype_struct, with_types
from tracespec._api.callables import Transformed
from tracespec._api.errors import JaxRuntimeError
from tracespec._refusals import refuse
from tracespec._surface import like


@dataclasses.dataclass(frozen=True)
class ArgInfo:
    shape: tuple[int, ...]
    dtype: Any
    donated: bool


CompilerEffortLevel = enum.Enum("CompilerEffortLevel", ["UNKNOWN", "O0", "O1", "O2", "O3"])


def check_compiler_options(options: Mapping[str, Any] | None) -> None:
    """They tune XLA, and so change nothing here. Which of XLA's own exist is not known."""
    for name in options or ():
        if not name.startswith("xla_") and not name.endswith(("_level", "_effort")):
            raise JaxRuntimeError(f"there is no compile option {name!r}")


class _Stage:
    def __init__(self, traced: _reference.FunctionHandle) -> None:
        self._traced = traced
        self._jaxpr, self._arguments, self._result, self._donated = _reference.parts_of_traced(
            traced
        )

    @property
    def in_avals(self) -> Any:
        return self._arguments

    @property
    def in_tree(self) -> trees.PyTreeDef:
        return trees.structure(self._arguments)

    @property
    def out_tree(self) -> trees.PyTreeDef:
        return trees.structure(self._result)

    @property
    def out_info(self) -> Any:
        return trees.map(as_shape_dtype_struct, self._result)

    @property
    def args_info(self) -> Any:
        pairs = zip(trees.leaves(self._arguments), self._donated, strict=True)
        return self.in_tree.unflatten(ArgInfo(x.shape, x.dtype, donated) for x, donated in pairs)

    @property
    def donate_argnums(self) -> tuple[int, ...]:
        return tuple(leaf for leaf, is_donated in enumerate(self._donated) if is_donated)


class _LoweredStage(_Stage):
    def as_text(self, dialect: str | None = None, *, debug_info: bool = False) -> str:
        """The reference's own program, since it has no HLO."""
        if dialect is not None:
            refuse(f"the dialect {dialect!r}")
        return _reference.lowered_text(self._traced)

    def cost_analysis(self) -> None:
        """JAX too gives None where a backend has no estimate."""


@like("jax.stages.Compiled")
class Compiled(_LoweredStage):
    def __call__(self, /, *args: Any, **kwargs: Any) -> Any:
        return self._traced(*args, **kwargs)

    def memory_analysis(self) -> None:
        pass


@like("jax.stages.Lowered")
class Lowered(_LoweredStage):
    def compile(self, compiler_options: Mapping[str, Any] | None = None) -> Compiled:
        check_compiler_options(compiler_options)
        return Compiled(self._traced)


@like("jax.stages.Traced")
class Traced(_Stage):
    @property
    def jaxpr(self) -> Any:
        return self._jaxpr

    @property
    def out_avals(self) -> Any:
        return self._jaxpr.out_avals

    @property
    def fun_name(self) -> str:
        return _reference.text_of(self._traced)

    @property
    def lojax(self) -> Self:
        """Its jaxpr takes the arrays of each hijax value, and has no HiPrim and no call."""
        low = copy.copy(self)
        low._jaxpr = _reference.lowered_jaxpr(self._traced)
        return low

    def lower(self) -> Lowered:
        _reference.compile(self._traced)
        return Lowered(self._traced)


@like("jax.jit(f)")
class Wrapped(Transformed):
    def _jitted(self) -> _reference.FunctionHandle:
        return self

    def trace(self, /, *args: Any, **kwargs: Any) -> Traced:
        given = [with_types(argument) for argument in args]
        return Traced(_reference.trace_ahead_of_time(self._jitted(), given, with_types(kwargs)))

    def lower(self, /, *args: Any, **kwargs: Any) -> Lowered:
        return self.trace(*args, **kwargs).lower()

    def eval_shape(self, /, *args: Any, **kwargs: Any) -> Any:
        return self.trace(*args, **kwargs).out_info

    def clear_cache(self) -> None:
        _reference.clear_cache(self._jitted())

"""Makes `import jax` give the reference."""

import importlib
import os
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec
from types import ModuleType

from tracespec._refusals import refuse
from tracespec._surface import has_module

LIBRARIES = ("jax", "quax", "equinox")


def _is_built(name: str) -> bool:
    path = os.path.join(os.path.dirname(__file__), *name.split("."))
    return os.path.exists(f"{path}.py") or os.path.exists(os.path.join(path, "__init__.py"))


class _Importer:
    """Finds the modules of JAX, Quax and Equinox under a prefix: ours, or else a refusal."""

    def __init__(self, prefix: str) -> None:
        self._prefix = prefix

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        own = name.removeprefix(self._prefix)
        if not name.startswith(self._prefix) or own.partition(".")[0] not in LIBRARIES:
            return None
        return ModuleSpec(name, self) if has_module(own) else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        own = module.__name__.removeprefix(self._prefix)
        if not _is_built(own):
            refuse(own)
        sys.modules[module.__name__] = importlib.import_module(f"tracespec.{own}")


_AS_JAX = _Importer("")
_UNBUILT = _Importer("tracespec.")


def refuse_unbuilt_modules() -> None:
    """For `import tracespec.jax.scipy`. It comes last, so it sees only what has no file."""
    sys.meta_path.append(_UNBUILT)


def bind_jax() -> None:
    """From now on, importing `jax`, `quax` or `equinox` gives the reference's."""
    if _AS_JAX in sys.meta_path:
        return
    if imported := [name for name in LIBRARIES if name in sys.modules]:
        raise RuntimeError(f"bind_jax() must be called before {imported[0]} is imported")
    sys.meta_path.insert(0, _AS_JAX)

"""shard_map under its older path, with its older parameters."""

from typing import Any

from tracespec._api import parallel as _parallel
from tracespec._surface import complete_module


def shard_map(f: Any, mesh: Any, in_specs: Any, out_specs: Any, check_rep: bool = True) -> Any:
    return _parallel.shard_map(
        f, mesh=mesh, in_specs=in_specs, out_specs=out_specs, check_vma=check_rep
    )


complete_module(__name__)

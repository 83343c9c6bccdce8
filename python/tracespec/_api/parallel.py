"""pmap, shard_map and the collectives."""

from collections.abc import Sequence, Set
from typing import Any

from tracespec._api import _reference, options
from tracespec._api.arrays import Array
from tracespec._api.callables import Function, Transformed, transformable
from tracespec._api.devices import Device, ids_of
from tracespec._api.stages import Wrapped
from tracespec._refusals import refuse

AxisName = str | Sequence[str]
Groups = Sequence[Sequence[int]] | None


class _Mapped(Wrapped):
    _statics: tuple[int, ...]

    def _jitted(self) -> _reference.FunctionHandle:
        return _reference.jit(self, self._statics, (), False, (), (), False, None)


def pmap(
    fun: Function,
    axis_name: str | None = None,
    *,
    in_axes: Any = 0,
    out_axes: Any = 0,
    static_broadcasted_argnums: int | Sequence[int] = (),
    devices: Sequence[Device] | None = None,
    backend: str | None = None,
    axis_size: int | None = None,
    donate_argnums: int | Sequence[int] = (),
) -> Function:
    options.require_cpu(backend)
    statics = _reference.static_integers(static_broadcasted_argnums, "static_broadcasted_argnums")
    mapped = _reference.pmap(
        transformable(fun),
        options.axis_name(axis_name),
        in_axes,
        out_axes,
        statics,
        ids_of(devices),
        None if axis_size is None else _reference.static_integer(axis_size, "axis_size"),
        _reference.static_integers(donate_argnums, "donate_argnums"),
    )
    wrapped = _Mapped.around(fun, mapped)
    wrapped._statics = statics
    return wrapped


def shard_map(
    f: Function | None = None,
    /,
    *,
    out_specs: Any,
    in_specs: Any = ...,
    mesh: Any = None,
    axis_names: Set[str] = frozenset(),
    check_vma: bool = True,
) -> Function:
    def reject_names(*args: Any, **kwargs: Any) -> None:
        _reference.reject(
            "shard_map.axis_names_type", f"it is the {type(axis_names).__name__} {axis_names!r}"
        )

    def decorate(f: Function) -> Function:
        if not isinstance(axis_names, set | frozenset):
            return reject_names  # As with its other options, JAX looks only in a call.
        names = options.axis_names(sorted(axis_names))
        return Transformed.around(
            f, _reference.shard_map(f, mesh, in_specs, out_specs, check_vma, names)
        )

    return decorate if f is None else decorate(f)


def smap(
    f: Function | None = None, /, *, in_axes: Any = ..., out_axes: Any, axis_name: str
) -> Function:
    def decorate(f: Function) -> Function:
        if isinstance(axis_name, tuple | list):
            _reference.reject("smap.argument_type", f"axis_name is {axis_name!r}, and not one name")
        name = options.axis_name(axis_name)
        return Transformed.around(f, _reference.smap(f, in_axes, out_axes, name))

    return decorate if f is None else decorate(f)


def _axes(names: AxisName, groups: Groups = None) -> tuple[Any, Any]:
    if groups is not None and int in map(
        type, names if isinstance(names, tuple | list) else [names]
    ):
        _reference.reject("collective.groups_with_positional_axis", f"the axes are {names}")
    return ("",) if names is None else options.axis_names(names), () if groups is None else groups


def psum(x: Any, axis_name: AxisName, *, axis_index_groups: Groups = None) -> Any:
    return _reference.psum(x, _axes(axis_name, axis_index_groups))


def pmean(x: Any, axis_name: AxisName, *, axis_index_groups: Groups = None) -> Any:
    return _reference.pmean(x, _axes(axis_name, axis_index_groups))


def pmax(x: Any, axis_name: AxisName, *, axis_index_groups: Groups = None) -> Any:
    return _reference.pmax(x, _axes(axis_name, axis_index_groups))


def pmin(x: Any, axis_name: AxisName, *, axis_index_groups: Groups = None) -> Any:
    return _reference.pmin(x, _axes(axis_name, axis_index_groups))


def all_gather(
    x: Any,
    axis_name: AxisName,
    *,
    axis_index_groups: Groups = None,
    axis: int = 0,
    tiled: bool = False,
    to: str = "varying",
) -> Any:
    if to not in ("varying", "invarying", "reduced"):
        _reference.reject("collective.unknown_target", f"all_gather can't make a value {to!r}")
    if to != "varying" and (to != "invarying" or axis_index_groups is not None):
        refuse(f"this all_gather to {to!r}")
    return _reference.all_gather(
        x, _axes(axis_name, axis_index_groups), axis, tiled, to == "invarying"
    )


def psum_scatter(
    x: Any,
    axis_name: AxisName,
    *,
    scatter_dimension: int = 0,
    axis_index_groups: Groups = None,
    tiled: bool = False,
) -> Any:
    return _reference.psum_scatter(x, _axes(axis_name, axis_index_groups), scatter_dimension, tiled)


def all_to_all(
    x: Any,
    axis_name: AxisName,
    split_axis: int,
    concat_axis: int,
    *,
    axis_index_groups: Groups = None,
    tiled: bool = False,
) -> Any:
    return _reference.all_to_all(
        x, _axes(axis_name, axis_index_groups), split_axis, concat_axis, tiled
    )


def ppermute(x: Any, axis_name: AxisName, perm: Sequence[tuple[int, int]]) -> Any:
    if not isinstance(perm, list | tuple):
        _reference.reject("ppermute.perm_type", f"it is a {type(perm).__name__}")
    return _reference.ppermute(x, _axes(axis_name), perm)


def pshuffle(x: Any, axis_name: AxisName, perm: Sequence[int]) -> Any:
    if sorted(perm) != list(range(len(perm))):
        _reference.reject("pshuffle.not_permutation", f"it is {list(perm)}")
    return ppermute(x, axis_name, [(source, target) for target, source in enumerate(perm)])


def pswapaxes(x: Any, axis_name: AxisName, axis: int, *, axis_index_groups: Groups = None) -> Any:
    return all_to_all(x, axis_name, axis, axis, axis_index_groups=axis_index_groups)


def pcast(x: Any, axis_name: AxisName, *, to: str) -> Any:
    if isinstance(axis_name, set | frozenset):
        _reference.reject(
            "pcast.axes_in_set", f"they are a {type(axis_name).__name__} of {sorted(axis_name)}"
        )
    if to in ("reduced", "unreduced"):
        refuse(f"pcast to {to!r}")
    if to != "varying":
        _reference.reject("collective.unknown_target", f"pcast can't make a value {to!r}")
    return _reference.pcast(x, _axes(axis_name))


def axis_index(axis_name: AxisName) -> Array:
    return _reference.axis_index(_axes(axis_name))


def axis_size(axis_name: AxisName) -> int:
    return _reference.axis_size(_axes(axis_name))

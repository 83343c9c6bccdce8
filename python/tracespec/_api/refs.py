"""Refs, and the marks that say where a pullback sends a gradient."""

from collections.abc import Iterator
from typing import Any, Self

from tracespec._api import _reference, leaves, nodes
from tracespec._api.arrays import Array, describe_contents
from tracespec._api.avals import Shaped, length_of
from tracespec._surface import like


@like("jax.Ref")
class Ref(Shaped, _reference.Leaf):
    __slots__ = ("__weakref__",)

    def __getitem__(self, index: Any) -> Array:
        return _reference.ref_get(self, index)

    def __setitem__(self, index: Any, value: Any) -> None:
        _reference.ref_set(self, index, value)

    @property
    def at(self) -> "_Viewer":
        return _Viewer(self)

    def __len__(self) -> int:
        return length_of(self)

    def __iter__(self) -> Iterator[Array]:
        return map(self.__getitem__, range(len(self)))

    def __repr__(self) -> str:
        if not _reference.can_read_now(self):
            return _reference.type_text(self)
        held: Any = freeze(self)
        return describe_contents("Ref", held) if isinstance(held, Array) else f"Ref({held!r})"


class TransformedRef(leaves.ViewOfRef):
    """`ref.at[index]`: a part of a ref, to be read and written as one."""

    def __init__(self, whole: "Ref | TransformedRef", index: Any) -> None:
        self._whole, self._index = whole, index

    def __getitem__(self, index: Any) -> Array:
        return self._whole[self._index][index]

    def __setitem__(self, index: Any, value: Any) -> None:
        part = new_ref(self._whole[self._index])
        part[index] = value
        self._whole[self._index] = freeze(part)

    @property
    def shape(self) -> tuple[int, ...]:
        return self[...].shape

    @property
    def dtype(self) -> Any:
        return self._whole.dtype

    @property
    def at(self) -> "_Viewer":
        return _Viewer(self)


class _Viewer:
    def __init__(self, whole: Ref | TransformedRef) -> None:
        self._whole = whole

    def __getitem__(self, index: Any) -> TransformedRef:
        return TransformedRef(self._whole, index)


def new_ref(init_val: Any) -> Any:
    return _reference.new_ref(init_val)


def freeze(ref: Ref) -> Array:
    return _reference.freeze(ref)


class _Mark(leaves.Native):
    """All instances of a mark are equal."""

    __slots__ = ()
    _position: int  # In the reference's GradientMark.

    def __init_subclass__(cls, position: int) -> None:
        cls._position = position
        leaves.NATIVE_CLASSES[cls.__name__] = cls

    def __new__(cls) -> Self:
        return super().__new__(cls, _reference.gradient_mark(cls._position))


class GradValue(_Mark, position=0): ...


class DontWant(_Mark, position=1): ...


class _NotReturned:
    """Stands in the place of a gradient. It is a pytree without leaves."""

    def __init_subclass__(cls, position: int) -> None:
        kind = nodes.NodeKind(cls.__name__, lambda _: ((), nodes.NO_METADATA, ()), lambda *_: cls())
        mark = _reference.gradient_mark(position)
        nodes.add_built_in(cls, nodes.stand_for_native_class(kind, mark))

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self)

    def __hash__(self) -> int:
        return hash(type(self))

    def __repr__(self) -> str:
        return f"{type(self).__name__}()"


class GradRef(_NotReturned, position=2): ...


class DidntWant(_NotReturned, position=3): ...


def get(ref: Ref | TransformedRef, idx: Any = None) -> Array:
    if isinstance(ref, TransformedRef):
        return ref[... if idx is None else idx]
    return _reference.ref_get(ref, ... if idx is None else idx)


def set(ref: Ref | TransformedRef, idx: Any, value: Any) -> None:
    if isinstance(ref, TransformedRef):
        ref[... if idx is None else idx] = value
    else:
        _reference.ref_set(ref, ... if idx is None else idx, value)


def swap(ref: Ref, idx: Any, value: Any) -> Array:
    old = get(ref, idx)
    set(ref, idx, value)
    return old


def addupdate(ref: Ref | TransformedRef, idx: Any, x: Any) -> None:
    if isinstance(ref, TransformedRef):
        set(ref, idx, get(ref, idx) + x)
    else:
        _reference.ref_add(ref, ... if idx is None else idx, x)


def empty_ref(ty: Any) -> Any:
    return new_ref(_reference.zeros(ty.shape, ty.dtype))

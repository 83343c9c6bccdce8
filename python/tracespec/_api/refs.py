"""Refs, and the marks that say where a pullback sends a gradient."""

from collections.abc import Callable, Iterator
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

    def reshape(self, *shape: Any) -> "TransformedRef":
        sizes = _reference.shape_of_view(self[...], shape[0] if len(shape) == 1 else shape)
        return TransformedRef(
            lambda: self[...].reshape(sizes), lambda x: set(self, ..., x.reshape(self.shape))
        )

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
    """What `ref.at[index]` and `ref.reshape(shape)` give: a ref's elements, seen another way."""

    def __init__(self, read: Callable[[], Array], write: Callable[[Array], None]) -> None:
        self._read, self._write = read, write

    def __getitem__(self, index: Any) -> Array:
        return self._read()[index]

    def __setitem__(self, index: Any, value: Any) -> None:
        part = new_ref(self._read())
        part[index] = value
        self._write(freeze(part))

    @property
    def shape(self) -> tuple[int, ...]:
        return self._read().shape

    @property
    def dtype(self) -> Any:
        return self._read().dtype

    at = Ref.at
    reshape = Ref.reshape


class _Viewer:
    def __init__(self, whole: Ref) -> None:
        self._whole = whole

    def __getitem__(self, index: Any) -> TransformedRef:
        whole = self._whole
        return TransformedRef(lambda: whole[index], lambda part: set(whole, index, part))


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

"""The types of arrays, and the symbolic zero."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Self

import numpy as np

from tracespec._api import _reference, dtypes, leaves, trees
from tracespec._api.dtypes import DTypeLike
from tracespec._refusals import refuse_options
from tracespec._surface import like

if TYPE_CHECKING:
    from tracespec._api.shardings import NamedSharding


class Shaped:
    """What an array, a ref, a type and a zero have in common."""

    __slots__ = ()

    @property
    def shape(self) -> tuple[int, ...]:
        return _reference.shape_of(self)

    @property
    def dtype(self) -> np.dtype[Any]:
        return _reference.dtype_of(self)

    @property
    def weak_type(self) -> bool:
        return _reference.is_weak(self)

    @property
    def ndim(self) -> int:
        return len(self.shape)

    @property
    def size(self) -> int:
        return _reference.size_of(self)


def length_of(x: Shaped) -> int:
    if not (shape := x.shape):
        _reference.reject("array.len_of_scalar", f"it is {_reference.type_text(x)}")
    return shape[0]


class _ArrayType(Shaped, _reference.Leaf):
    __slots__ = ("__weakref__",)

    def __len__(self) -> int:
        return length_of(self)

    def __bool__(self) -> bool:
        return True

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and _reference.same_content(self, other)

    def __hash__(self) -> int:
        return _reference.hash_of(self)

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __copy__(self) -> Self:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return _restore_type, (type(self), self.shape, self.dtype, self.weak_type)

    def _weakness(self) -> str:
        return ", weak_type=True" * self.weak_type


def _restore_type(cls: Any, shape: Sequence[int], dtype: DTypeLike, weak_type: bool) -> Any:
    return cls(shape, dtype, weak_type=weak_type)


@like("jax.ShapeDtypeStruct")
class ShapeDtypeStruct(_ArrayType):
    __slots__ = ()

    def __new__(
        cls,
        shape: Sequence[int],
        dtype: DTypeLike,
        *,
        sharding: Any = None,
        weak_type: bool = False,
        manual_axis_type: Any = None,
    ) -> Self:
        from tracespec._api.meshes import PartitionSpec
        from tracespec._api.shardings import Sharding

        if not isinstance(sharding, Sharding | PartitionSpec | None):
            _reference.reject("struct.bad_field", f"the sharding is a {type(sharding).__name__}")
        # The reference has no ManualAxisType, so this is none.
        if manual_axis_type is not None:
            _reference.reject(
                "struct.manual_axis_type", f"it is a {type(manual_axis_type).__name__}"
            )
        refuse_options("jax.ShapeDtypeStruct", sharding=sharding)
        sizes = tuple(shape)
        if dtype is None or any(size is None for size in sizes):
            _reference.reject("struct.bad_field", f"the shape is {sizes}, and the dtype {dtype}")
        return super().__new__(cls, _reference.make_type(sizes, dtype, weak_type))

    def __setattr__(self, name: str, value: Any) -> None:
        _reference.reject("struct.immutable", f"`{name}` is assigned")

    @classmethod
    def like(cls, x: Any) -> Self:
        aval = _reference.type_of(x)
        if not (isinstance(aval, ShapedArray) and _reference.is_array_type(aval)):
            _reference.reject("struct.like_non_array", f"it is a {aval}")
        return _reference.Leaf.__new__(cls, aval)

    def update(self, **fields: Any) -> Self:
        own: dict[str, Any] = {
            "shape": self.shape,
            "dtype": self.dtype,
            "weak_type": self.weak_type,
        }
        return type(self)(**own | fields)

    def __repr__(self) -> str:
        dtype = dtypes.name_of(self.dtype)
        return f"ShapeDtypeStruct(shape={self.shape}, dtype={dtype}{self._weakness()})"


def only_describes_array(x: object) -> bool:
    """Whether it has an array's shape and dtype, but is neither an array nor a type of ours."""
    return (
        not isinstance(x, _reference.Handle | np.ndarray | np.generic | int | float | complex)
        and hasattr(x, "shape")
        and hasattr(x, "dtype")
        and leaves.array_it_stands_for(x) is None
    )


def described_type(x: Any) -> ShapeDtypeStruct:
    return ShapeDtypeStruct(x.shape, x.dtype, weak_type=getattr(x, "weak_type", False))


def with_types(tree: Any) -> Any:
    """Where only types matter, any object with a shape and a dtype stands for one."""
    if not any(map(only_describes_array, trees.leaves(tree))):
        return tree
    return trees.map(lambda x: described_type(x) if only_describes_array(x) else x, tree)


def as_shape_dtype_struct(aval: Any) -> Any:
    """The type of a hijax value stays as it is."""
    return (
        _reference.Leaf.__new__(ShapeDtypeStruct, aval) if isinstance(aval, ShapedArray) else aval
    )


@like("jax.core.ShapedArray")
class ShapedArray(_ArrayType):
    """It has the methods of a HiType too, so that one can be made of others and of arrays."""

    __slots__ = ()

    def __new__(cls, shape: Sequence[int], dtype: DTypeLike, weak_type: bool = False) -> Self:
        return super().__new__(
            cls, _reference.make_type(shape, _reference.canonical(dtype), weak_type)
        )

    def __repr__(self) -> str:
        if not _reference.is_array_type(self):
            return _reference.type_text(self)
        return f"ShapedArray({_reference.type_text(self)}{self._weakness()})"

    def __str__(self) -> str:
        is_weak = _reference.is_array_type(self) and self.weak_type
        return "~" * is_weak + _reference.type_text(self)

    @property
    def sharding(self) -> "NamedSharding":
        from tracespec._api.shardings import sharding_of_type

        return sharding_of_type(self)

    def str_short(self, short_dtypes: bool = False) -> str:
        text = _reference.type_text(_reference.array_type_of(self))
        return (
            re.sub(r"^(b?)(f|i|u|c)(?:loat(?!0)|nt|int|omplex)", r"\1\2", text)
            if short_dtypes
            else text
        )

    def update(
        self,
        shape: Sequence[int] | None = None,
        dtype: DTypeLike = None,
        weak_type: bool | None = None,
        **kwargs: Any,
    ) -> Any:
        refuse_options("ShapedArray.update", **kwargs)
        return _reference.updated_type(
            _reference.array_type_of(self),
            self.shape if shape is None else shape,
            self.dtype if dtype is None else dtype,
            self.weak_type if weak_type is None else weak_type,
        )

    def strip_weak_type(self) -> Any:
        return self.update(weak_type=False)

    def to_tangent_aval(self) -> Any:
        return _reference.tangent_type(self)

    def to_ct_aval(self) -> Any:
        return _reference.tangent_type(self)

    def lo_ty(self) -> list[Self]:
        return [self]

    def lower_val(self, val: Any) -> list[Any]:
        return [val]

    def raise_val(self, val: Any) -> Any:
        return val

    def vspace_add(self, x: Any, y: Any) -> Any:
        return _reference.add_tangents(x, y)

    def dec_rank(self, size: int | None, spec: int | None) -> Any:
        return _reference.without_batch(self, spec)

    def inc_rank(self, size: int, spec: int | None) -> Any:
        return _reference.with_batch(self, size, spec)

    def leading_axis_spec(self) -> int:
        return 0

    def shard(self, mesh: Any, manual_axes: Any, check_vma: bool, spec: Any) -> Any:
        return _reference.block_type(self, mesh, check_vma, spec)

    def unshard(self, mesh: Any, check_vma: bool, spec: Any) -> Any:
        return _reference.whole_type(self, mesh, check_vma, spec)

    def nospec(self, mesh: Any, check_vma: bool, all_names: Any) -> Any:
        return _reference.spec_keeping_all(self, mesh, check_vma)


@like("jax.custom_derivatives.SymbolicZero")
class Zero(Shaped, _reference.Leaf):
    """hijax's Zero, which is also `custom_derivatives.SymbolicZero`."""

    __slots__ = ()

    def __new__(cls, aval: Any) -> Self:
        return super().__new__(cls, _reference.make_zero(aval))

    @property
    def aval(self) -> Any:
        return _reference.type_of(self)

    def __repr__(self) -> str:
        return _reference.text_of(self)


def typeof(x: Any) -> Any:
    return _reference.type_of(x)


def instantiate_zeros(tangent: Any) -> Any:
    return _reference.instantiate(tangent) if isinstance(tangent, Zero) else tangent

"""Trees as lists of arrays, for a driver that asks for `flatten`."""

from collections.abc import Sequence
from typing import Any

from tracespec._api import trees
from tracespec._driver import errors, host, state
from tracespec._driver.handles import ArrayProxy, ObjectProxy
from tracespec._driver.process import DriverFault
from tracespec.adapter import Function, lack

Leaves = list[ArrayProxy]
Structure = trees.PyTreeDef

TREE_WORDS = ("tree", "trees", "pytree", "pytrees")


def flatten(tree: Any) -> tuple[Leaves, Structure]:
    state.run.subject.refuse_if_about("the library's own pytrees", TREE_WORDS, ["pytrees"])
    leaves, structure = trees.flatten(tree)
    return [host.to_array(host.without_numbers(leaf)) for leaf in leaves], structure


def flatten_like(structure: Structure | None, tree: Any) -> Leaves:
    leaves, own = flatten(tree)
    return leaves if own == structure else lack("the library's own check of a tree's structure")


def arrays_in(given: Any) -> list[Any]:
    """A driver may give arrays one by one or in lists, and one array with no list."""
    if isinstance(given, list | tuple):
        return [array for item in given for array in arrays_in(item)]
    return [given]


def broken(about: str, fault: str) -> DriverFault:
    state.run.conversation.blame(fault, about)
    return DriverFault(fault)


def unflatten(
    structure: Structure | None, given: Any, about: str = "", or_zeros: bool = False
) -> Any:
    """`about` names the call that has returned `given`, if it is a result."""
    if structure is None:
        raise broken(about, "gave a result without running the function")
    leaves = arrays_in(given)
    allowed = (ArrayProxy, ObjectProxy, type(None)) if or_zeros else (ArrayProxy, ObjectProxy)
    if strangers := [leaf for leaf in leaves if not isinstance(leaf, allowed)]:
        raise broken(about, f"gave {host.described(strangers[0])} where an array is due")
    if len(leaves) != structure.num_leaves:
        raise broken(about, f"gave {len(leaves)} arrays where {structure.num_leaves} are due")
    return structure.unflatten(leaves)


def pair(value: Any) -> Any:
    """What a case's function returns."""
    is_pair = type(value) in (tuple, list) and len(value) == 2
    return value if is_pair else lack("the library's own check that a result is a pair")


def returned_pair(value: Any, about: str) -> Any:
    if type(value) not in (tuple, list) or len(value) != 2:
        raise broken(about, f"returned {host.described(value)} where a pair is due")
    return value


class Flat:
    """A function from arrays to a list of arrays. It remembers the structure of its result."""

    def __init__(self, fun: Function, arguments: Structure, has_aux: bool = False) -> None:
        self._fun, self._arguments, self._has_aux = fun, arguments, has_aux
        self.__name__ = getattr(fun, "__name__", "function")
        self.result: Structure | None = None
        self.aux: Structure | None = None

    def __call__(self, *leaves: Any) -> Any:
        result = errors.apply(self._fun, unflatten(self._arguments, leaves))
        if not self._has_aux:
            leaves_out, self.result = flatten(result)
            return leaves_out
        (leaves_out, self.result), (aux, self.aux) = map(flatten, pair(result))
        return leaves_out, aux


def with_fixed(fun: Function, args: Sequence[Any], fixed: Sequence[int]) -> tuple[Function, Any]:
    """`fun` as a function of the other arguments, and those."""
    places = {range(len(args))[i] for i in fixed}

    def partly_applied(*others: Any) -> Any:
        rest = iter(others)
        return errors.apply(fun, [x if i in places else next(rest) for i, x in enumerate(args)])

    partly_applied.__name__ = getattr(fun, "__name__", "function")
    return partly_applied, tuple(x for i, x in enumerate(args) if i not in places)


def for_each_leaf(prefix: Any, tree: Any) -> list[Any]:
    """`prefix` has an axis or None for each part of `tree`."""
    state.run.subject.refuse_if_about("the library's own prefix trees", ["prefix"])
    axes: list[Any] = []

    def add(axis: Any, part: Any) -> None:
        axes.extend([axis] * len(trees.leaves(part)))

    trees.map(add, prefix, tree, is_leaf=lambda node: node is None)
    return axes

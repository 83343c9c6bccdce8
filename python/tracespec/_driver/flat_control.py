"""Control flow for a library that has no pytrees. A carry is a list of arrays."""

from typing import Any

from tracespec._api import trees
from tracespec._driver import errors
from tracespec._driver.calls import send
from tracespec._driver.flat_transforms import flattened
from tracespec._driver.flat_trees import Flat, flatten, flatten_like, pair, unflatten
from tracespec.adapter import Function, lack


def _branch(name: str, branches: list[Function], operands: Any, call: Function) -> Any:
    leaves, structure = flatten(operands)
    of_result = None

    def flat(branch: Function) -> Function:
        def run(*arrays: Any) -> Any:
            nonlocal of_result
            result = errors.apply(branch, unflatten(structure, arrays))
            of_result = of_result or trees.structure(result)
            return flatten_like(of_result, result)

        return run

    result = call(list(map(flat, branches)), leaves)
    return unflatten(of_result, result, f"the call of {name}")


@flattened("lax.cond")
def _cond(name: str, pred: Any, true_fun: Function, false_fun: Function, operands: Any) -> Any:
    both = [true_fun, false_fun]
    return _branch(name, both, operands, lambda flat, leaves: send(name, pred, *flat, leaves))


@flattened("lax.switch")
def _switch(name: str, index: Any, branches: list[Function], operands: Any) -> Any:
    return _branch(name, branches, operands, lambda flat, leaves: send(name, index, flat, leaves))


@flattened("lax.scan")
def _scan(name: str, f: Function, init: Any, xs: Any, *options: Any) -> Any:
    (carry, of_carry), (rows, of_row), of_ys = flatten(init), flatten(xs), None

    def step(carried: Any, row: Any) -> Any:
        nonlocal of_ys
        following, y = pair(errors.apply(f, [unflatten(of_carry, carried), unflatten(of_row, row)]))
        ys, of_ys = flatten(y)
        return flatten_like(of_carry, following), ys

    last, ys, *_ = send(name, step, carry, rows, *options)
    about = f"the call of {name}"
    if of_ys is None:
        lack("the structure of a scan's result, when its body never runs")
    return unflatten(of_carry, last, about), unflatten(of_ys, ys, about)


@flattened("lax.while_loop")
def _while_loop(name: str, cond_fun: Function, body_fun: Function, init_val: Any) -> Any:
    carry, structure = flatten(init_val)

    def goes_on(*carried: Any) -> Any:
        result = errors.apply(cond_fun, [unflatten(structure, carried)])
        return flatten_like(trees.structure(0), result)[0]

    def step(*carried: Any) -> Any:
        return flatten_like(structure, errors.apply(body_fun, [unflatten(structure, carried)]))

    return unflatten(structure, send(name, goes_on, step, carry), f"the call of {name}")


@flattened("lax.fori_loop")
def _fori_loop(name: str, lower: Any, upper: Any, body_fun: Function, init_val: Any) -> Any:
    carry, structure = flatten(init_val)

    def step(i: Any, *carried: Any) -> Any:
        return flatten_like(structure, errors.apply(body_fun, [i, unflatten(structure, carried)]))

    return unflatten(structure, send(name, lower, upper, step, carry), f"the call of {name}")


@flattened("lax.map")
def _map(name: str, f: Function, xs: Any, batch_size: int | None) -> Any:
    leaves, structure = flatten((xs,))
    flat = Flat(f, structure)
    result = send(name, flat, leaves, batch_size)
    return unflatten(flat.result, result, f"the call of {name}")

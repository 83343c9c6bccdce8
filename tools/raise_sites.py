"""Measures which of the pinned JAX's raise statements the corpus's rejected cases reach.

A site is a raise statement with a message for the user, in one of JAX's transform files. A case
reaches it if the site raised the error that ends the case, or a cause or context of that error.
"""

import argparse
import ast
import contextlib
import dis
import itertools
import json
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import jax
from tracespec._adapter import cases
from tracespec._adapter.channel import Json
from tracespec._on_jax import adapter
from tracespec._reader.outline import outline

ROOT = Path(__file__).resolve().parents[1]
SOURCES = Path(jax.__file__).parent / "_src"
CASES = ROOT / "conformance/cases"
# One row for each site that no case reaches.
TABLE = "conformance/raise_sites.tsv"
COLUMNS = ("file", "line", "function", "class", "status", "reason")
TO_DO = "to do"
STATUSES = ("unreachable", "out of scope", TO_DO)

type Files = tuple[str, ...]

CORE_FILES: Files = (
    "ad_checkpoint.py",
    "api.py",
    "api_util.py",
    "custom_batching.py",
    "custom_derivatives.py",
    "hijax.py",
    "interpreters/ad.py",
    "interpreters/batching.py",
    "interpreters/partial_eval.py",
    "lax/control_flow/common.py",
    "lax/control_flow/conditionals.py",
    "lax/control_flow/loops.py",
    "lax/control_flow/solves.py",
    "pmap.py",
)
OTHER_FILES: Files = (
    "core.py",
    "lax/parallel.py",
    "shard_map.py",
    "state/discharge.py",
    "state/indexing.py",
    "state/primitives.py",
    "state/types.py",
    "state/utils.py",
)

# These speak to JAX's developers: its checker of jaxprs, its assertions and its abstract methods.
INTERNAL_FUNCTION = re.compile("typecheck|check_jaxpr")
INTERNAL_ERROR = re.compile("JaxprTypeError|AssertionError|'must override'|be unreachable")


class Site(NamedTuple):
    file: str
    line: int
    function: str
    error: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line} ({self.function})"


class Label(NamedTuple):
    status: str
    reason: str


type Place = tuple[str, int]
type Table = dict[Site, Label]


def raises_in(node: ast.AST, scope: tuple[str, ...] = ()) -> Iterator[tuple[ast.Raise, str]]:
    """Each raise statement, with the dotted name of the function that has it."""
    if isinstance(node, ast.Raise):
        yield node, ".".join(scope)
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        scope += (node.name,)
    for child in ast.iter_child_nodes(node):
        yield from raises_in(child, scope)


def raised_with_message(statement: ast.Raise) -> str | None:
    """The name of what is raised, unless it has no message or is only passed on."""
    match statement.exc:
        case ast.Call(maker, [_, *_]) as call if not INTERNAL_ERROR.search(ast.unparse(call)):
            return ast.unparse(maker)
        case ast.Name(variable) if variable.islower():
            return variable
    return None


def find_sites() -> list[Site]:
    return sorted(
        Site(file, statement.lineno, function, error)
        for file in CORE_FILES + OTHER_FILES
        for statement, function in raises_in(ast.parse((SOURCES / file).read_bytes()))
        if (error := raised_with_message(statement)) and not INTERNAL_FUNCTION.search(function)
    )


def places_that_raised(error: BaseException | None, seen: set[int]) -> Iterator[Place]:
    if error is None or id(error) in seen:
        return
    seen.add(id(error))
    entry = error.__traceback__
    while entry:
        code = entry.tb_frame.f_code
        path = Path(code.co_filename)
        # A statement that fails while it builds its message has not raised.
        is_raise = code.co_code[entry.tb_lasti] == dis.opmap["RAISE_VARARGS"]
        if is_raise and path.is_relative_to(SOURCES):
            yield str(path.relative_to(SOURCES)), entry.tb_lineno
        entry = entry.tb_next
    yield from places_that_raised(error.__cause__, seen)
    yield from places_that_raised(error.__context__, seen)


def rejected_cases(file: Path) -> Iterator[tuple[str, Json]]:
    """The rule and the adapter's request, for each combination of labels."""
    source = file.read_text(encoding="utf-8")
    for case in outline(ast.parse(source, file))["cases"]:
        if "mistake" in case:
            sys.exit(f"error: {file}:{case['line']}: {case['mistake']}")
        if "rule" not in case:
            continue
        name = case["function"]["name"]
        request = {"path": str(file), "source": source, "case": name, "call": name}
        for chosen in itertools.product(*case["each"].values()):
            labels = dict(zip(case["each"], chosen, strict=True))
            yield case["rule"]["id"], request | {"labels": labels, "config": case["config"]}


def places_reached_by(request: Json) -> set[Place]:
    places: set[Place] = set()

    @contextlib.contextmanager
    def watching() -> Iterator[None]:
        try:
            yield
        except Exception as error:
            places.update(places_that_raised(error, set()))
            raise

    adapter.forget_quax()
    with adapter.using_flags(request["config"]), jax.set_mesh(None):
        cases.run_case(request, lambda _: None, cases.from_source, watching)
    return places


def measure(sites: list[Site], paths: list[Path]) -> dict[Site, set[str]]:
    """The sites that are reached, each with the rules whose cases do so."""
    files = [file for path in paths for file in sorted(path.rglob("*.py")) or [path]]
    rules: dict[Place, set[str]] = defaultdict(set)
    jax.devices()  # Fixes their number, before any case can choose another.
    for file in filter(Path.is_file, files):
        for rule, request in rejected_cases(file):
            for place in places_reached_by(request):
                rules[place].add(rule)
    return {site: found for site in sites if (found := rules[site.file, site.line])}


def read_table() -> Table:
    table: Table = {}
    for number, row in enumerate((ROOT / TABLE).read_text().splitlines()[1:], start=2):
        match row.split("\t"):
            case [file, line, function, error, status, reason] if (
                line.isdecimal() and status in STATUSES and (reason or status == TO_DO)
            ):
                table[Site(file, int(line), function, error)] = Label(status, reason)
            case _:
                sys.exit(
                    f"error: {TABLE}:{number}: a row has {', '.join(COLUMNS)}; the status is one "
                    f"of {STATUSES}, and only '{TO_DO}' may have an empty reason"
                )
    return table


def write_table(table: Table) -> None:
    rows = [COLUMNS, *((*site, *label) for site, label in sorted(table.items()))]
    (ROOT / TABLE).write_text("".join("\t".join(map(str, row)) + "\n" for row in rows))


def report_counts(sites: list[Site], unreached: Table) -> dict[str, dict[str, int]]:
    """Prints and returns them, by group of files."""
    counts = {}
    groups: list[tuple[str, Files]] = [
        *((file, (file,)) for file in CORE_FILES),
        ("core files", CORE_FILES),
        *((file, (file,)) for file in OTHER_FILES),
        ("all files", CORE_FILES + OTHER_FILES),
    ]
    print(f"{'':32}{'reached':>16}", *(f"{status:>13}" for status in STATUSES))
    for name, files in groups:
        total = sum(site.file in files for site in sites)
        left = Counter(label.status for site, label in unreached.items() if site.file in files)
        reached = total - left.total()
        share = f"{reached}/{total} {reached / total:6.1%}"
        print(f"{name:32}{share:>16}", *(f"{left[status]:13}" for status in STATUSES))
        counts[name] = {"statements": total, "reached": reached} | {s: left[s] for s in STATUSES}
        if len(files) > 1:
            print()
    return counts


def disagreements(sites: list[Site], unreached: Table, table: Table) -> Iterator[str]:
    for site in sorted(unreached.keys() - table.keys()):
        yield f"{site} is not reached, and has no row"
    for site in sorted(table.keys() - unreached.keys()):
        yield f"{site} has a row, but is {'reached' if site in sites else 'no site'}"


def main() -> None:
    parser = argparse.ArgumentParser(prog="tools/raise-sites", description=__doc__)
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--check", action="store_true", help=f"fail if {TABLE} is out of date")
    mode.add_argument("--update", action="store_true", help=f"bring {TABLE} up to date")
    parser.add_argument("--list", action="store_true", help="list each site's rules or status")
    parser.add_argument("--json", type=argparse.FileType("w"), metavar="FILE", help="the counts")
    parser.add_argument("drafts", metavar="PATH", nargs="*", type=Path, help="more case files")
    options = parser.parse_args()
    for path in options.drafts:
        if not path.exists():
            parser.error(f"there is no {path}")
    if options.drafts and options.update:
        parser.error("the table describes the corpus alone, so --update takes no PATH")

    sites, table = find_sites(), read_table()
    reached = measure(sites, [CASES, *options.drafts])
    unreached = {site: table.get(site, Label(TO_DO, "")) for site in sites if site not in reached}
    if options.list:
        for site in sites:
            print(site, *(unreached.get(site) or ("reached", *sorted(reached[site]))), sep="\t")
    counts = report_counts(sites, unreached)
    if options.json:
        json.dump({"raise_sites": counts}, options.json)
    if options.update:
        write_table(unreached)
        print(f"updated {TABLE}")
    elif options.check and (found := list(disagreements(sites, unreached, table))):
        sys.exit("\n".join([*found, f"error: {TABLE} is out of date; run with --update"]))


if __name__ == "__main__":
    main()

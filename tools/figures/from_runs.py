"""What takes long to measure, from the JSON that each measurement wrote."""

import statistics
from collections.abc import Callable
from typing import Any

from figures import common
from figures.common import Figures, rounded, share, table

type Document = dict[str, Any]

# `explain` takes a third of a second for each message.
EXPLAINED_EVERY = 5


def score_row(run: Document) -> list[object]:
    who, exact, semantics = run["implementation"], *map(run["levels"].get, ("exact", "semantics"))
    errors = exact["errors"]
    title = f"{who['name']} {who.get('version', '')}".strip()
    return [
        f"{title}, {who['platform']}" if "platform" in who else title,
        run["corpus"]["chosen"],
        share(exact["values"]["right"], exact["values"]["graded"]),
        share(errors["rejects"], errors["graded"]),
        errors["class"],
        share(errors["names"], errors["with_names"]),
        exact["unsupported"],
        exact["failed"],
        share(semantics["failed"], semantics["failed"] + semantics["passed"]),
    ]


def explained(run: Document) -> str:
    rejected = [case for case in run["cases"] if "rule" in case and "error" in case]
    sample = rejected[::EXPLAINED_EVERY]
    # The first line that starts with a rule's id is that of the best match.
    answers = (common.tracespec("explain", "-", given=case["error"]) for case in sample)
    best = (next((x for x in text.splitlines() if x[:1].islower()), "") for text in answers)
    right = [line.startswith(f"{case['rule']}:") for line, case in zip(best, sample, strict=True)]
    return share(sum(right), len(sample))


def scores(runs: list[Document]) -> Figures:
    heads = ["Implementation", "Cases", "Right values", "Rejects", "Class", "Names"]
    heads += ["Unsupported", "Failed", "Failed at `semantics`"]
    figures = {"scores": table(heads, map(score_row, runs))}
    if oracle := next((run for run in runs if run["implementation"]["name"] == "jax"), None):
        figures["explained"] = f"{explained(oracle)} messages of JAX "
        figures["explained"] += oracle["implementation"]["version"]
    return figures


def suite(runs: list[Document]) -> Figures:
    rows = {row["name"]: row for run in runs for row in run["benchmarks"]}
    overhead = [
        (f"`{name.split('/')[1]}`", rounded(row["real_time"]), rounded(row["ratio"]))
        for name, row in rows.items()
        if name.startswith("overhead/") and "ratio" in row
    ]
    scaling = []
    for name, long in rows.items():
        if name.startswith("scaling/length/") and name.endswith("/1000000"):
            before, after = rows[name.removesuffix("000")]["ns_per_op"], long["ns_per_op"]
            numbers = before, after, after / before, long["peak_bytes"] / 1e6
            scaling.append([f"`{name.split('/')[2]}`", *map(rounded, numbers)])
    heads = ["Transform", "ns for each of 1,000 operations", "for each of 1,000,000", "Growth"]
    return {
        "machine": "{num_cpus} cores of an {processor}".format_map(runs[0]["context"]),
        "suite-overhead": table(["Transform", "µs", "Times the plain call"], overhead),
        "suite-scaling": table([*heads, "Peak bytes for each"], scaling),
    }


def peers(runs: list[Document]) -> Figures:
    rows = [row for run in runs for row in run["rows"]]
    ratios = {(row["workload"], row["name"], row["peer"]): row["ratio"] for row in rows}

    def of(workload: str) -> list[Document]:
        return [row for row in rows if row["workload"] == workload]

    def mean(workload: str) -> str:
        return rounded(statistics.geometric_mean(row["ratio"] for row in of(workload)))

    def times(workload: str) -> str:
        numbers = "reference_us", "peer_us", "ratio"
        heads = [f"`{workload}`", "Peer", "Reference, µs", "Peer, µs", "Times as fast"]
        cells = (
            [f"`{row['name']}`", row["peer"], *(rounded(row[each]) for each in numbers)]
            for row in of(workload)
        )
        return table(heads, cells, text_columns=2)

    names = [*dict.fromkeys(row["peer"] for row in of("overhead"))]
    overhead = (
        [f"`{row['name']}`", rounded(row["reference_us"])]
        + [rounded(x) if (x := ratios.get(("overhead", row["name"], p))) else "" for p in names]
        for row in of("overhead")
        if row["peer"] == names[0]
    )
    return {
        "rounds": str(min(run["rounds"] for run in runs)),
        "peers-overhead": table(["`overhead`", "Reference, µs", *names], overhead),
        **{f"peers-{each}": times(each) for each in ("chain", "throughput", "models")},
        **{f"{each}-mean": mean(each) for each in ("throughput", "models")},
        "grad-to-libtorch": f"{ratios['chain', 'grad', 'libtorch']:.0f}",
        "grad-to-jax": f"{round(ratios['overhead', 'grad', 'JAX'], -1):.0f}",
    }


def commands(runs: list[Document]) -> Figures:
    rows = [(name, f"{seconds:.2f}") for name, seconds in runs[-1]["commands"].items()]
    return {"commands": table(["Command", "Seconds"], rows)}


def mutants(runs: list[Document]) -> Figures:
    kinds = runs[-1]["mutants"]
    rows = [(kind, each["mutants"], each["caught"]) for kind, each in kinds.items()]
    return {
        "mutants": table(["Kind", "Mutants", "Caught"], rows),
        "mutants-caught": f"{kinds['all']['caught'] / kinds['all']['mutants']:.0%}",
    }


def raise_sites(runs: list[Document]) -> Figures:
    groups = runs[-1]["raise_sites"]
    heads = ["Files", *(head.capitalize() for head in groups["all files"])]
    rows = [(name, *groups[name].values()) for name in ("core files", "all files")]
    return {"raise-sites": table(heads, rows)}


# By a field that only that kind of file has.
READERS: dict[str, Callable[[list[Document]], Figures]] = {
    "levels": scores,
    "benchmarks": suite,
    "rows": peers,
    "commands": commands,
    "mutants": mutants,
    "raise_sites": raise_sites,
}


def figures(runs: list[Document]) -> Figures:
    found: Figures = {}
    for field, read in READERS.items():
        if own := [run for run in runs if field in run]:
            found |= read(own)
    return found

"""Times the reference beside its peers, in turn, and prints how many times as fast it is."""

import argparse
import json
import math
import shlex
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILT = ROOT / "bazel-bin"
WORKLOADS = ROOT / "benchmarks/workloads"
# The libraries sum in different orders, and have their own float32 sin, exp and tanh.
TOLERANCE = 1e-3

type Command = list[str | Path]
type Figures = dict[str, float]


@dataclass
class Contestant:
    name: str
    # Microseconds, and checksums of the results, by the row's name.
    time: Callable[[], Figures]
    check: Callable[[], Figures] = dict


@dataclass
class Contest:
    name: str
    targets: list[str]
    reference: Contestant
    peers: list[Contestant]


@dataclass
class Row:
    workload: str
    name: str
    peer: str
    reference_us: float
    peer_us: float
    ratio: float


def python_contest(name: str) -> Contest:
    def contestant(label: str, *runner: str | Path) -> Contestant:
        timed: Command = [*runner, WORKLOADS / f"{name}.py"]
        checked: Command = ["env", "WORKLOAD_PRINTS=checksum", *timed]
        return Contestant(label, partial(figures, timed), partial(figures, checked))

    reference = contestant("tracespec", BUILT / "tools/tracespec", "run")
    return Contest(name, ["//tools:tracespec"], reference, [contestant("JAX", sys.executable)])


def cpp_contest() -> Contest:
    programs = {"tracespec": "reference", "libtorch": "libtorch", "MLX": "mlx", "Adept": "adept"}
    folder = BUILT / "benchmarks/peers"
    reference, *peers = (
        Contestant(
            label,
            partial(figures, [folder / program]),
            partial(figures, [folder / program, "--check"]),
        )
        for label, program in programs.items()
    )
    targets = [f"//benchmarks/peers:{program}" for program in programs.values()]
    return Contest("chain", targets, reference, peers)


def overhead_contest(scratch: Path) -> Contest:
    """`tracespec bench` checks each result itself, and times what an implementation has."""
    tracespec, results = BUILT / "tools/tracespec", scratch / "overhead.json"

    def time(*adapter: str | Path) -> Figures:
        options = ["--repetitions", "3", "--no-history", "--json", str(results)]
        run([tracespec, "bench", "--adapter", shlex.join(map(str, adapter)), *options])
        rows = json.loads(results.read_bytes())["benchmarks"]
        return {row["name"].removeprefix("overhead/"): row["real_time"] for row in rows}

    folders = {"JAX": "jax", "torch.func": "torch", "MLX": "mlx", "autograd": "autograd"}
    peers = [
        Contestant(label, partial(time, ROOT / "conformance/adapters" / folder / "run"))
        for label, folder in folders.items()
    ]
    reference = Contestant("tracespec", partial(time, tracespec, "serve"))
    return Contest("overhead", ["//tools:tracespec"], reference, peers)


def contest_named(name: str, scratch: Path) -> Contest:
    if name == "chain":
        return cpp_contest()
    return overhead_contest(scratch) if name == "overhead" else python_contest(name)


def run(command: Command) -> str:
    finished = subprocess.run(command, cwd=ROOT, text=True, capture_output=True)
    if finished.returncode != 0:
        sys.exit(
            f"error: {' '.join(map(str, command))} failed:\n{finished.stdout}{finished.stderr}"
        )
    return finished.stdout


def figures(command: Command) -> Figures:
    return {name: float(value) for name, value in map(str.split, run(command).splitlines())}


def require_agreement(contest: Contest) -> None:
    ours = contest.reference.check()
    for peer in contest.peers:
        theirs = peer.check()
        for name in ours | theirs:
            left, right = ours.get(name, math.nan), theirs.get(name, math.nan)
            if not math.isclose(left, right, rel_tol=TOLERANCE):
                sys.exit(f"error: {contest.name}/{name} gives {left}, but {right} on {peer.name}")


def time_in_turn(contest: Contest, rounds: int) -> list[Row]:
    everyone = [contest.reference, *contest.peers]
    timings = [{each.name: each.time() for each in everyone} for _ in range(rounds)]

    def times(contestant: Contestant, name: str) -> list[float]:
        return [timing[contestant.name][name] for timing in timings]

    rows = []
    for peer in contest.peers:
        for name in timings[0][peer.name]:
            ours, theirs = times(contest.reference, name), times(peer, name)
            # Each ratio is from one round, since a machine's speed drifts.
            ratios = [t / o for o, t in zip(ours, theirs, strict=True)]
            medians = map(statistics.median, (ours, theirs, ratios))
            rows.append(Row(contest.name, name, peer.name, *medians))
    return rows


def print_rows(rows: list[Row]) -> None:
    for row in rows:
        print(
            f"{row.workload + '/' + row.name:32}{row.peer:10}"
            f"{row.reference_us:14,.2f}{row.peer_us:14,.2f}{row.ratio:9.2f}x"
        )
    for peer in dict.fromkeys(row.peer for row in rows):
        mean = statistics.geometric_mean(row.ratio for row in rows if row.peer == peer)
        print(f"{'geometric mean':32}{peer:38}{mean:9.2f}x")
    print(flush=True)


def main() -> None:
    files = sorted(path.stem for path in WORKLOADS.glob("[!_]*.py"))
    workloads = ["chain", "overhead", *files]
    parser = argparse.ArgumentParser(prog="benchmarks/compare", description=__doc__)
    parser.add_argument("workload", nargs="*", choices=workloads, help="default: all")
    parser.add_argument("--rounds", type=int, default=5, help="timings to take the median of")
    parser.add_argument("--json", type=Path, metavar="FILE", help="also write the rows to FILE")
    options = parser.parse_args()
    if options.rounds < 1:
        parser.error("--rounds must be at least 1")
    if options.json and not options.json.absolute().parent.is_dir():
        parser.error(f"there is no folder for {options.json}")

    rows = []
    with tempfile.TemporaryDirectory() as scratch:
        contests = [contest_named(name, Path(scratch)) for name in options.workload or workloads]
        print("Building, and checking that the results agree.", file=sys.stderr)
        run([ROOT / "tools/bazel", "build", *(each for one in contests for each in one.targets)])
        for contest in contests:
            require_agreement(contest)
        print(f"{'':32}{'peer':10}{'tracespec, us':>14}{'peer, us':>14}{'ratio':>10}")
        for contest in contests:
            timed = time_in_turn(contest, options.rounds)
            print_rows(timed)
            rows += timed
    if options.json:
        document = {"format": 1, "rounds": options.rounds, "rows": [asdict(row) for row in rows]}
        options.json.write_text(json.dumps(document, indent=2) + "\n")


if __name__ == "__main__":
    main()

"""Fills each place between <!--NAME--> and <!--/--> in the manual."""

import argparse
import json
import re
import sys
from pathlib import Path

from figures import from_runs, from_tree
from figures.common import ROOT, Figures

PLACE = re.compile(r"<!--([a-z-]+)-->(.*?)<!--/-->", re.S)


def filled(page: str, figures: Figures) -> str:
    """A measurement that was not given stays as it is."""
    return PLACE.sub(lambda at: f"<!--{at[1]}-->{figures.get(at[1], at[2])}<!--/-->", page)


def main() -> None:
    parser = argparse.ArgumentParser(prog="tools/manual", description=__doc__)
    parser.add_argument("--check", action="store_true", help="fail if a page would change")
    parser.add_argument("files", metavar="FILE", nargs="*", type=Path, help="from a --json")
    options = parser.parse_args()
    runs = []
    for path in options.files:
        try:
            runs.append(json.loads(path.read_bytes()))
        except (OSError, ValueError) as error:
            parser.error(f"can't read {path}: {error}")
        if not isinstance(runs[-1], dict) or not runs[-1].keys() & from_runs.READERS.keys():
            parser.error(f"{path} is no measurement that the manual shows")
    try:
        measured = from_runs.figures(runs)
    except KeyError as error:
        parser.error(f"the files lack {error}; docs/building.md has the commands that make them")

    paths = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
    old = {path: path.read_text("utf-8") for path in paths}
    figures = from_tree.figures() | measured
    if unused := figures.keys() - {
        name for page in old.values() for name, _ in PLACE.findall(page)
    }:
        sys.exit(f"error: no page has a place for {', '.join(sorted(unused))}")
    new = {path: filled(page, figures) for path, page in old.items()}
    new |= {ROOT / name: page for name, page in from_tree.whole_pages().items()}
    changed = [path for path in paths if new[path] != old[path]]
    names = ", ".join(str(path.relative_to(ROOT)) for path in changed)
    if options.check and changed:
        sys.exit(f"error: out of date: {names}; run tools/manual")
    for path in changed:
        path.write_text(new[path], "utf-8")
    print(f"wrote {names}" if changed else "the manual is up to date")


if __name__ == "__main__":
    main()

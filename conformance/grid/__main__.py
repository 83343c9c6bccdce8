"""Writes a case file for each row of the grid's table."""

import argparse
from pathlib import Path

from grid.render import render
from grid.table import ROWS

CORPUS = Path(__file__).resolve().parents[1] / "cases"


def main() -> None:
    parser = argparse.ArgumentParser(prog="tools/grid", description=__doc__)
    parser.add_argument(
        "folder", type=Path, nargs="?", default=CORPUS, help="it gets the area `grid`"
    )
    area = parser.parse_args().folder / "grid"
    try:
        area.mkdir(parents=True, exist_ok=True)
        for row in ROWS:
            (area / f"{row.name}.py").write_text(render(row), "utf-8")
    except OSError as error:
        parser.error(f"can't write to {area}: {error.strerror}")
    print(f"wrote {len(ROWS)} files to {area}")


if __name__ == "__main__":
    main()

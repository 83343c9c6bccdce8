"""Running the command, and writing Markdown."""

import subprocess
from collections.abc import Iterable, Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

# By the name of the place in a page, the text that goes there.
type Figures = dict[str, str]


def tracespec(*arguments: str, given: str = "") -> str:
    """What it prints. The status 1 is for a finding, which is no trouble here."""
    command = [str(ROOT / "bazel-bin/tools/tracespec"), *arguments]
    done = subprocess.run(command, cwd=ROOT, input=given, stdout=subprocess.PIPE, encoding="utf-8")
    if done.returncode != 1:
        done.check_returncode()
    return done.stdout


def block(text: str) -> str:
    return f"\n\n{text.strip()}\n\n"


def table(heads: Sequence[str], rows: Iterable[Sequence[object]], text_columns: int = 1) -> str:
    """The columns after the first `text_columns` hold numbers."""
    rule = ["---" if i < text_columns else "---:" for i in range(len(heads))]
    cells = ([f"{x:,}" if isinstance(x, int) else str(x) for x in row] for row in rows)
    return block("\n".join(f"| {' | '.join(row)} |" for row in [heads, rule, *cells]))


def rounded(number: float) -> str:
    """To three digits, and never with an exponent."""
    return f"{number:,.{0 if number >= 100 else 1 if number >= 10 else 2}f}"


def share(part: int, whole: int) -> str:
    return f"{part:,} of {whole:,}"

"""Prints the outlines of the built-in corpus, so that the command need not parse it as it starts.

Usage: python -m tracespec._reader.outlines FOLDER FILE...
"""

import ast
import json
import sys
from pathlib import Path

from tracespec._reader.outline import outline


def main(folder: str, *files: str) -> None:
    outlines = {
        file.rpartition(f"{folder}/")[2]: outline(ast.parse(Path(file).read_bytes(), file))
        for file in files
        if file.endswith(".py")
    }
    json.dump(outlines, sys.stdout, separators=(",", ":"))


if __name__ == "__main__":
    main(*sys.argv[1:])

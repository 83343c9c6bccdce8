"""The `tracespec` command of the pip package, which hands over to the compiled one."""

import os
import sys


def main() -> None:
    command = os.path.join(os.path.dirname(__file__), "_bundled", "bin", "tracespec")
    if not os.path.exists(command):
        sys.exit("error: only the pip package has the command inside it; run `tracespec` itself")
    # Its workers then run under this Python, and see its packages.
    environment = os.environ | {"TRACESPEC_PYTHON": sys.executable}
    os.execve(command, ["tracespec", *sys.argv[1:]], environment)


if __name__ == "__main__":
    main()

#!/usr/bin/env bash
# Usage: expect_output.sh PROGRAM FILE. Passes if PROGRAM succeeds and prints FILE.
set -euo pipefail
"$1" | diff -u "$2" -

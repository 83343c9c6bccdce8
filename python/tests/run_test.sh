#!/usr/bin/env bash
# Usage: run_test.sh FILE.py. Bazel's --test_filter chooses tests as `unittest -k` does.
exec python/bin/python -B -P "$1" ${TESTBRIDGE_TEST_ONLY:+-k "$TESTBRIDGE_TEST_ONLY"}

# For tests that run the command as a user would. Each function test_* starts in a
# new folder, with its own copy of tools/tests/corpus in `cases`.
# shellcheck shell=bash
set -uo pipefail

readonly program="$PWD/tools/tracespec" corpus="$PWD/tools/tests/corpus"
readonly slopes=cases/sample/slopes

# expect STATUS TEXT ARGUMENT...: the command exits with STATUS and prints TEXT.
expect() {
  local wanted=$1 text=$2 status=0
  shift 2
  "$program" "$@" >"$TEST_TMPDIR/output" 2>&1 || status=$?
  ((status == wanted)) || fail "tracespec $* exited with $status, not $wanted"
  printed "$text"
}

printed() { grep -qF -- "$1" "$TEST_TMPDIR/output" || fail "the output lacks: $1"; }

fail() {
  printf '%s\n' "$1" "$(cat "$TEST_TMPDIR/output")"
  exit 1
}

run_tests() {
  local test tests failures=0
  tests=$(compgen -A function test_) || fail "there are no tests"
  for test in $tests; do
    mkdir "$TEST_TMPDIR/$test"
    if ! (cd "$TEST_TMPDIR/$test" && cp -rL --no-preserve=mode "$corpus" cases && "$test"); then
      echo "FAILED $test"
      failures=$((failures + 1))
    fi
  done
  ((failures == 0))
}

#!/usr/bin/env bash
# Runs the programs in tools/tests/processes as real MPI ranks of 2 devices each.
# Usage: mpi_test.sh MPIRUN
set -uo pipefail

readonly mpirun=$1 program=tools/tracespec programs=tools/tests/processes
readonly output="$TEST_TMPDIR/output" hung=124
export JAX_NUM_CPU_DEVICES=2

fail() {
  printf '%s\n' "$1" "$(cut -c1-400 "$output")"
  exit 1
}

printed() { grep -qF -- "$1" "$output" || fail "the output lacks: $1"; }

# on_ranks COUNT COMMAND...
on_ranks() { timeout 40 "$mpirun" -n "$@" >"$output" 2>&1 </dev/null; }

expect_stop() {
  (($1 != 0)) || fail "mpirun reported success"
  (($1 != hung)) || fail "the other process was left waiting"
}

test_ranks_train_as_local_devices_do() {
  local alone ranks
  alone=$(JAX_NUM_CPU_DEVICES=4 "$program" run $programs/train.py) || fail "4 local devices failed"
  for ranks in 2 4; do
    JAX_NUM_CPU_DEVICES=$((4 / ranks)) on_ranks $ranks "$program" run $programs/train.py ||
      fail "$ranks ranks failed"
    [[ $(grep -cxF -- "$alone" "$output") == "$ranks" ]] || fail "not every rank printed: $alone"
  done
}

test_each_rank_knows_its_place() {
  on_ranks 2 "$program" run $programs/counts.py || fail "the ranks failed"
  printed "process 0 of 2 has [0, 1] of [0, 0, 1, 1] and sums to [4, 4] or [2, 2]"
  printed "process 1 of 2 has [2, 3] of [0, 0, 1, 1] and sums to [4, 4] or [2, 2]"
}

test_an_error_on_one_rank_stops_the_other() {
  on_ranks 2 "$program" run $programs/raises.py
  expect_stop $?
  printed "ValueError: the data has run out"
  printed "but process 1 has ended"
}

test_a_killed_rank_stops_the_other() {
  : >"$output"
  # shellcheck disable=SC2016 # The inner shell expands these.
  on_ranks 2 sh -c 'echo $$ >"$TEST_TMPDIR/rank$PMI_RANK"; exec "$@"' sh \
    "$program" run $programs/loop.py &
  local launcher=$!
  until grep -q running "$output"; do
    kill -0 $launcher 2>/dev/null || fail "the ranks never started"
    sleep 0.1
  done
  kill -KILL "$(cat "$TEST_TMPDIR/rank1")"
  wait $launcher
  expect_stop $?
  printed "Killed"
}

test_the_step_after_a_failed_one_works() {
  on_ranks 2 "$program" run $programs/recovers.py || fail "the ranks failed"
  printed "a negative number"
  printed "but process 1 has failed in the pmap"
  printed 'but process 1 is in a `psum` of float32[2] on 2 devices'
  printed "0: [6, 6]"
  printed "1: [6, 6]"
}

failures=0
for test in $(compgen -A function test_); do
  if ! ("$test"); then
    echo "FAILED $test"
    failures=$((failures + 1))
  fi
done
((failures == 0))

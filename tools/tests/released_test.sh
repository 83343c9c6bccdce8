#!/usr/bin/env bash
# What users stored with the release 0.1.0 must open whole.
source tools/tests/support.sh

readonly released=$PWD/tools/tests/released/0.1.0
stored() { rm -r cases && cp -rL --no-preserve=mode "$released"/* .; }

# values_of FIELD FILE...: each text that the JSON has in that field.
values_of() { grep -ohP "\"$1\": ?\"\K[^\"]*" "${@:2}" | sort -u; }

# require_each FILE: it has each line of standard input, of which there are some.
require_each() {
  local text count=0
  while read -r text; do
    grep -qF -- "$text" "$1" || fail "$1 lacks $text"
    count=$((count + 1))
  done
  ((count > 0)) || fail "nothing was looked for in $1"
}

test_cases_and_goldens() {
  stored
  # A message may be reworded, so blessing is the one step of an upgrade.
  expect 0 "40 passed, 0 failed, 0 skipped" check --cases cases --bless
  expect 0 "40 passed, 0 failed, 0 skipped" check --cases cases
  diff -r --exclude='*.messages.txt' cases "$released/cases" || fail "a golden has changed"
  sed -i 's/slope(3.0)/slope(4.0)/' $slopes.py
  expect 1 "expected: ~float32[]{6}" check --cases cases sample/slopes/float_input
}

test_results() {
  stored
  expect 0 "" check --cases cases --bless --json today.json
  expect 0 "0 regressions, 0 improvements, 0 other changes" diff reference.json today.json
  expect 1 "14 regressions" diff today.json adapter.json
  printed "unsupported: the feature custom_jvp3"
}

test_known_failures() {
  stored
  local faulty="sed -u 's/slope(3.0)/slope(4.0)/' <&3 | '$program' serve 3<&- >&4 4>&-"
  expect 0 "38 passed, 2 failed" check --cases cases --adapter "$faulty" --expect known.txt
  expect 1 "sample/slopes/float_input" check --cases cases --adapter "'$program' serve" --expect known.txt
  cmp known.txt "$released/known.txt" || fail "the list was rewritten unasked"
  expect 0 "" check --cases cases --adapter "$faulty" --expect known.txt --update
  require_each known.txt < <(grep -v '^#' "$released/known.txt")
  expect 0 "38 passed, 2 failed" check --cases cases --adapter "$faulty" --expect known.txt
}

test_benchmark_results_and_history() {
  stored
  expect 0 "0 not judged" diff benchmark-results.json benchmark-results.json
  require_each "$TEST_TMPDIR/output" < <(values_of run_name benchmark-results.json)
  expect 0 "0 not judged" diff benchmark-history.jsonl
  printed "1867.063 ->      1519.038 us"

  expect 0 "" bench overhead/plain/ --repetitions 1 --min-time 0.001 --json today.json
  head -n 2 benchmark-history.jsonl | cmp - "$released/benchmark-history.jsonl" || fail "the history lost a run"
  (($(wc -l <benchmark-history.jsonl) == 3)) || fail "the history was not extended"
}

test_the_dashboard_shows_them_all() {
  stored
  expect 0 "" report --out site --cases cases reference.json adapter.json benchmark-history.jsonl peers.json
  require_each site/data.js < <(values_of id reference.json && values_of reason adapter.json)
  require_each site/data.js < <(values_of run_name benchmark-results.json && values_of name peers.json)
  require_each site/data.js < <(values_of date benchmark-history.jsonl)
}

test_rules_keep_their_ids_and_classes() {
  stored
  ids_and_classes() { grep -oP '"(id|class)": "\K[^"]*' | paste - -; }
  "$program" rules --json | ids_and_classes >today.txt
  require_each today.txt < <(ids_and_classes <rules.json)
}

test_an_adapter_of_protocol_1() {
  stored
  # Under `run`, the `jax` that it imports is the reference.
  local adapter="'$program' run example_adapter.py"
  expect 0 "38 passed, 0 failed, 2 skipped" check --cases cases --adapter "$adapter"
  expect 0 " 0 failed" check --adapter "$adapter" grad/errors/ vmap/axes/
}

run_tests

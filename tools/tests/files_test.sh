#!/usr/bin/env bash
# Files as people save them, and files that are being replaced.
source tools/tests/support.sh

# Each rewrites a file and keeps its meaning.
crlf() { sed -i 's/$/\r/' "$1"; }
cr() { sed -i -z 's/\n/\r/g' "$1"; }
bom() { sed -i '1s/^/\xef\xbb\xbf/' "$1"; }
no_final_newline() { truncate --size=-1 "$1"; }
trailing_spaces() { sed -i 's/$/  /' "$1"; }

test_every_kind_of_file_in_every_form() {
  expect 0 "" check --cases cases --bless
  sed -i 's/slope(3.0)/slope(4.0)/' $slopes.py
  expect 0 "2 surprises" check --cases cases --expect cases/known.txt --update
  for form in crlf cr bom no_final_newline trailing_spaces; do
    cp -r cases "saved as $form"
    for file in "saved as $form"/{known.txt,sample/*}; do "$form" "$file"; done
    expect 0 "13 passed, 2 failed" check --cases "saved as $form" --expect "saved as $form/known.txt"
  done
}

test_a_case_file_in_any_style() {
  cp $slopes.py original.py
  for edit in 's/    /\t/g' 's/    /  /g' 's/return slope/return \\\n slope/' '1i#!/usr/bin/env python3' \
    's/slope/pénte_µ/g; s/^$/# наклон 傾き/'; do
    sed "$edit" original.py >$slopes.py
    expect 0 "2 passed" check --cases cases slopes
  done
  mv cases/sample "cases/my área"
  expect 0 "2 passed" check --cases cases "my área/slopes"
}

test_mistakes_are_shown_where_they_are() {
  printf 'import jax.numpy as jnp\nx = jnp.zeors(3)\n' >typo.py
  expect 1 "no attribute 'zeors'. Did you mean: 'zeros'?" run typo.py
  printf 'x = “quoted”\n' >curly.py
  expect 2 "invalid character '“' (U+201C)" run curly.py
  printed "        ^"
  printf '# caf\xe9\n' >>$slopes.py
  expect 2 "$slopes.py:17: this line is not UTF-8" check --cases cases
  expect 2 "the nearest is 'grad.integer_input'" check grad.integer_imput
}

# The kernel kills the command at its first byte of any file.
interrupted() {
  (ulimit -f 0 && exec "$program" "$@") 2>&1 | cat >"$TEST_TMPDIR/output"
  ((PIPESTATUS[0] == 128 + $(kill -l XFSZ))) || fail "tracespec $* was not interrupted"
}

test_an_interrupted_run_loses_nothing() {
  local version adapter
  expect 0 "" check --cases cases --bless
  printf '# kept\nsample/slopes/float_input\n' >list.txt
  cp list.txt list.before
  ln -s list.txt link.txt
  chmod 600 list.txt
  cp -r cases before
  version=$(sed -n 's/^ "jax": "\(.*\)",$/\1/p' $slopes.golden.json)
  adapter="sed -u 's/\"disable_jit\":true/\"disable_jit\":false/' <&3 | '$program' serve 3<&- 4>&- |
    sed -u 's/\"name\":\"reference\",\"version\":\"[^\"]*\"/\"name\":\"jax\",\"version\":\"$version\"/' >&4"

  interrupted record --cases cases --adapter "$adapter" slopes
  interrupted check --cases cases --bless
  interrupted check --cases cases --expect link.txt --update
  diff -r --exclude='.*' before cases || fail "the corpus has changed"
  cmp list.txt list.before || fail "the list has changed"

  expect 0 "15 passed" check --cases cases --expect link.txt --update
  [[ -L link.txt && $(tail -n +2 list.txt) == "# kept" && $(stat -c %a list.txt) == 600 ]] || fail "the link or the mode is lost"
}

test_results_can_go_to_standard_output() {
  expect 0 '"summary"' check --cases cases --json /dev/stdout
}

run_tests

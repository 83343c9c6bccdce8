#!/usr/bin/env bash
# Each subcommand, with its options and its mistakes.
source tools/tests/support.sh

# An adapter that calls itself $1 and supports nothing.
idle_adapter() {
  cat >idle.sh <<SH
read -r hello
echo '{"type": "hello", "protocol": 1, "name": "$1", "version": "1", "features": []}'
sed -u 's/^{"type":"run",\("id":"[^"]*"\).*/{"type": "result", \1, "unsupported": "all"}/'
SH
  echo 'sh idle.sh <&3 >&4'
}

test_version() {
  expect 0 "tracespec" --version
  grep -qxE 'tracespec [0-9]+\.[0-9]+\.[0-9]+' "$TEST_TMPDIR/output" || fail "that is no version"
}

test_usage() {
  expect 0 "explain" --help
  expect 2 "explain"
  expect 2 "frobnicate" frobnicate
  expect 2 "--frobnicate" check --frobnicate
  expect 2 "FILE" run
  expect 2 "tpu" check --backend tpu
  ldd "$program" | grep -q libnvrtc || expect 2 "not built" check --backend cuda
  expect 2 "excludes" check --bless --adapter true
}

test_run() {
  printf 'import jax\nprint(jax.grad(lambda x: x * x)(3.0))\n' >fine.py
  printf 'def f():\n    raise ValueError("no")\nf()\n' >raises.py
  printf 'import jax\nx = jax.image\n' >refused.py
  expect 0 "6.0" run fine.py
  expect 1 "ValueError: no" run raises.py
  printed 'File "raises.py", line 2, in f'
  [[ -z $("$program" run raises.py 2>/dev/null) ]] || fail "a traceback on stdout"
  expect 2 "refused.py:2:5: jax.image is not supported" run refused.py
  expect 2 "can't read absent.py" run absent.py
  expect 2 "can't read cases" run cases
}

test_run_is_python() {
  mkdir app && echo 'WORD = "helped"' >app/helper.py
  printf 'import sys, helper\nprint(__name__, helper.WORD, sys.argv, input())\nsys.exit(7)\n' >app/main.py
  expect 7 "__main__ helped ['app/main.py', '--help', '--backend', '[a,b]', '--', ''] typed" \
    run --backend cpu-plain app/main.py --help --backend '[a,b]' -- '' <<<typed
  echo 'import helper; print(helper.WORD)' >user.py
  PYTHONPATH=app expect 0 "helped" run user.py
  printf 'import jax\ndef f(x): return x + [1]\njax.jit(jax.grad(f))(1.0)\n' >deep.py
  expect 1 'line 2, in f' run deep.py
  ! grep -q site-packages "$TEST_TMPDIR/output" || fail "the traceback has frames of ours"
}

test_a_refusal_is_never_an_error_of_the_program() {
  local catch
  for catch in 'except Exception' 'except'; do
    printf 'import jax\ntry: jax.numpy.median\n%s: raise TypeError("int32")\n' "$catch" >caught.py
    expect 2 "caught.py:2:6: jax.numpy.median is not supported" run caught.py
    sed "s/^    slope(3)$/    try: jax.numpy.median\\n    $catch: slope(3)/" "$corpus/sample/slopes.py" >$slopes.py
    expect 1 "unsupported: jax.numpy.median" check --cases cases integer_input
  done
}

test_a_case_may_be_any_python() {
  sed -i 's/^    return slope(3.0)$/    import itertools\n    match {*itertools.repeat(3.0, 2)}.pop():\n        case x: return slope(x)/' $slopes.py
  grep -q itertools $slopes.py || fail "the case is as it was"
  expect 0 "2 passed" check --cases cases slopes
  expect 0 "2 passed" check --cases cases slopes --adapter "$(served)"
}

test_a_case_that_ends_its_worker_costs_only_itself() {
  sed -i 's/^def float_input():/&\n    import os; os.abort()/' $slopes.py
  expect 1 "the reference was ended by signal 6" check --cases cases
  printed "13 passed, 2 failed"
}

test_a_signal_ends_the_workers_too() {
  sed -i 's/^def float_input():/&\n    import os; open("worker", "w").write(f"{os.getpid()}\\n")\n    while True: pass/' $slopes.py
  "$program" check --cases cases >"$TEST_TMPDIR/output" 2>&1 &
  until [[ -s worker ]]; do sleep 0.1; done
  kill $! && wait $!
  for _ in {1..100}; do
    grep -qs '^State:.[^Z]' "/proc/$(<worker)/status" || return 0
    sleep 0.1
  done
  kill -KILL "$(<worker)"
  fail "the worker was left running"
}

test_a_failed_write_is_no_success() {
  echo 'print(1)' >one.py
  ! "$program" run one.py >/dev/full 2>"$TEST_TMPDIR/output" || fail "run"
  ! "$program" rules >/dev/full 2>"$TEST_TMPDIR/output" || fail "rules"
}

test_run_takes_flags_from_the_environment() {
  printf 'import jax\nprint(jax.device_count(), jax.numpy.ones(1).dtype)\n' >flags.py
  expect 0 "8 float32" run flags.py
  JAX_NUM_CPU_DEVICES=3 JAX_ENABLE_X64=True expect 0 "3 float64" run flags.py
  XLA_FLAGS="--other --xla_force_host_platform_device_count=5" expect 0 "5 float32" run flags.py
  JAX_CUSTOM_JVP3=maybe expect 2 "JAX_CUSTOM_JVP3" run flags.py
  JAX_NUM_CPU_DEVICES=0 expect 2 "JAX_NUM_CPU_DEVICES" run flags.py
  JAX_ENABLE_X64=1 expect 0 "2 passed" check --cases cases slopes
}

test_custom_jvp_is_classic_unless_the_flag_is_set() {
  printf '%s\n' 'import jax' 'f = jax.custom_jvp(lambda x: x if x > 0 else -x)' \
    'f.defjvp(lambda x, dx: (f(*x), 3 * dx[0]))' 'print(jax.grad(f)(2.0))' >branch.py
  expect 0 "3.0" run branch.py
  JAX_CUSTOM_JVP3=1 expect 1 "jax_custom_jvp3" run branch.py
}

test_shards_divide_the_cases() {
  expect 0 "8 passed" check --cases cases --shard 0/2
  expect 0 "7 passed" check --cases cases --shard 1/2
  expect 0 "2 passed" check --cases cases sample/ --only slopes
  expect 2 "shard" check --cases cases --shard 2/2
}

test_control_characters_never_reach_the_terminal() {
  expect 1 "FAILED" check --cases cases --adapter "$(served '' 's/"classes":\[/&"\\u001b[2J",/; s/"TypeError",//')"
  printed "[2J"
  ! grep -q $'\e' "$TEST_TMPDIR/output" || fail "an escape character was printed"
}

test_a_lost_pass_and_a_new_crash_are_changes_for_the_worse() {
  local fewer
  fewer=$(served '' 's/"features"/"api":["jax.jit","jax.numpy"],&/')
  expect 0 "15 passed" check --cases cases --expect known.txt --update --json before.json
  expect 1 "now unsupported: sample/slopes/float_input" check --cases cases --adapter "$fewer" \
    --expect known.txt --json after.json
  expect 1 "regressions" diff before.json after.json

  expect 0 "2 failed" check --cases cases --adapter "$(served 's/slope(3.0)/slope(4.0)/')" \
    --expect known.txt --update --json before.json
  expect 1 "was wrong-value, now crash" check --cases cases --expect known.txt --json after.json \
    --adapter "$(served '' '/float_input/s/"value":.*/"crash":"gone"}/')"
  expect 1 "regression" diff before.json after.json
}

test_check_passes_the_corpus() {
  expect 0 "" check --cases cases --json results.json
  [[ $(tail -n 1 "$TEST_TMPDIR/output") == "15 passed, 0 failed, 0 skipped" ]] || fail "last line"
  grep -qF '"rule": "grad.integer_input"' results.json || fail "results.json"
}

test_check_fails_a_wrong_value() {
  sed -i 's/slope(3.0)/slope(4.0)/' $slopes.py
  expect 1 "wrong value" check --cases cases float_input
  printed "return slope(4.0)"
  printed "check --cases cases sample/slopes/float_input"
  expect 1 "its twin" check --cases cases integer_input
}

test_check_fails_a_wrong_class() {
  sed -i 's/slope(3)/raise ValueError("int32")/' $slopes.py
  expect 1 "wrong class" check --cases cases
}

test_check_fails_an_error_at_the_wrong_statement() {
  sed -i 's/^def integer_input():/&\n    jax.grad(lambda x: x * x)(3)/' $slopes.py
  expect 1 "wrong statement" check --cases cases
}

test_check_fails_a_missing_error() {
  sed -i 's/slope(3)/slope(3.0)/' $slopes.py
  expect 1 "missing error" check --cases cases
}

test_check_fails_a_missing_golden() {
  rm $slopes.golden.json
  expect 1 "missing golden" check --cases cases
  printed "13 passed, 2 failed"
}

test_check_fails_a_golden_without_a_case() {
  rm $slopes.py
  expect 1 "golden without a case" check --cases cases
}

test_check_refuses_what_it_cannot_use() {
  expect 2 "no case matches 'nothing'" check --cases cases slopes nothing
  expect 2 "can't read the folder absent" check --cases absent
  expect 2 "can't write absent/results.json" check --cases cases --json absent/results.json
  expect 2 "no handshake" check --cases cases --adapter false
  truncate --size=100 $slopes.golden.json
  expect 2 "$slopes.golden.json: unusable" check --cases cases
}

test_one_bad_case_costs_only_itself() {
  sed -i 's/rejects("grad.integer_input"/rejects("grad.integer_imput"/' $slopes.py
  printf '%s\n' 'import absent' 'from jax import scipy' '@accepts(each={"x": {"a": absent.a}})' 'def third(x): return scipy' >>$slopes.py
  expect 1 "$slopes.py:7: there is no rule" check --cases cases slopes
  printed "1 passed, 2 failed"
}

test_check_fails_if_nothing_passes() {
  expect 1 "0 passed, 0 failed, 15 skipped" check --cases cases --adapter "$(idle_adapter idle)"
}

# The reference as an adapter, with sed's $1 applied to its requests and $2 to its replies.
served() { echo "sed -u '${1-}' <&3 | '$program' serve 3<&- 4>&- | sed -u '${2-}' >&4"; }

test_serve_is_the_reference() {
  expect 0 "15 passed" check --cases cases --adapter "'$program' serve" --jobs 3
  expect 0 "15 passed" check --cases cases --adapter "$(served)"
  expect 0 '"name":"reference"' serve <<<'{"type": "hello", "protocol": 1}'
  expect 2 "line 2 is no request" serve <<<$'\n{"type": "run"}'
}

test_jobs_change_no_result() {
  expect 0 "" check --json one.json custom_vjp/
  expect 0 "" check --json four.json --jobs 4 custom_vjp/
  cmp <(grep -v '"date":' one.json) <(grep -v '"date":' four.json) || fail "the results differ"
}

test_timeouts() {
  expect 2 "no answer in 0.2 s" check --cases cases --adapter 'sleep 60' --handshake-timeout 0.2
  sed -i 's/^def float_input():/&\n    while True: pass/' $slopes.py
  expect 1 "no answer in 2 s" check --cases cases --timeout 2
  printed "13 passed, 2 failed"
}

test_what_an_adapter_lacks_is_unsupported() {
  local adapter
  adapter=$(served '' 's/"features"/"api":["jax.jit","jax.numpy"],&/')
  expect 1 "skipped 2: unsupported: jax.grad" check --cases cases slopes --adapter "$adapter" --json out.json
  grep -qF '"unsupported": 2' out.json || fail "out.json"
}

test_weak_types_are_compared_unless_the_adapter_has_none() {
  local strong='s/"weak":true/"weak":false/g'
  expect 1 "should be weakly typed" check --cases cases --adapter "$(served '' "$strong")"
  expect 0 "15 passed" check --cases cases --adapter "$(served '' "$strong"'; s/"features"/"weak_types":false,&/')"
}

test_levels() {
  local wide wrong
  wide=$(served '' 's/"float32"/"float64"/g; s/"TypeError",//')
  expect 1 "exact: 0 passed, 2 failed, 0 skipped; semantics: 1 passed, 0 failed, 1 skipped" \
    check --cases cases slopes --adapter "$wide" --json exact.json
  printed "float64 instead of float32"
  expect 0 "1 passed, 0 failed, 1 skipped" check --cases cases slopes --adapter "$wide" --level semantics \
    --json semantics.json
  expect 2 "different levels" diff exact.json semantics.json
  wrong=$(served 's/slope(3.0)/slope(3.001)/' 's/"float32"/"float64"/g')
  expect 1 "wrong numbers, with 1 cause" check --cases cases slopes --adapter "$wrong"
  expect 0 "tolerances times 100" check --cases cases slopes --adapter "$wrong" --level semantics \
    --tolerance-scale 100 --json loose.json
  grep -qF '"tolerance_scale": 100' loose.json || fail "loose.json"
  expect 2 "--tolerance-scale" check --tolerance-scale nan
}

test_many_failures_are_grouped() {
  local broken
  broken=$(served '' 's/"value":.*/"error":{"classes":["E"],"message":"no","line":0}}/')
  expect 1 "15  E: no" check --cases cases --adapter "$broken" --json out.json
  [[ $(grep -c FAILED "$TEST_TMPDIR/output") == 1 ]] || fail "more than one case is shown"
  grep -qF '"title": "E: no"' out.json || fail "out.json"
  expect 1 "FAILED sample/results/host_values" check --cases cases --adapter "$broken" --all-failures
}

test_a_declaration_excuses_only_what_it_foretells() {
  local one='s/"jax_num_cpu_devices":8/"jax_num_cpu_devices":1/' declared='s/"features"/"devices":1,&/'
  expect 1 " failed" check pmap/values/ vmap/axes/ --adapter "$(served "$one")"
  expect 0 "unsupported: more than 1 device" check pmap/values/ vmap/axes/ --adapter "$(served "$one" "$declared")"
  printed "reference (1 device)"
  declared='s/"features"/"devices":1,"dtypes":["float64"],"conventions":["conjugated_gradients"],&/'
  expect 1 "unsupported: the dtype float32" check --cases cases float_input \
    --adapter "$(served '' "$declared"'; s/"float32"/"float64"/')"
  expect 1 "wrong numbers" check --cases cases float_input --adapter "$(served 's/slope(3.0)/slope(4.0)/' "$declared")"
}

test_show_prints_a_program_that_runs() {
  expect 0 "# Expected: ~float32[]{6}" show --cases cases float_input
  cp "$TEST_TMPDIR/output" shown.py
  expect 0 "6.0" run shown.py
  "$program" show --cases cases 'array_of[float64]' >shown.py
  expect 0 "1.1 100." run shown.py
  ! grep -q 'tracespec\|Box' shown.py || fail "it has more than the case needs"
  expect 2 "matches 2 cases" show --cases cases slopes
  expect 1 "no difference" shrink --cases cases float_input --adapter "$(served)"
  expect 2 "--adapter, --driver or --python" shrink --cases cases float_input
}

test_expectations_and_diff() {
  local wrong
  wrong=$(served 's/slope(3.0)/slope(4.0)/')
  expect 2 "--update would create it" check --cases cases --expect known.txt
  expect 0 "updated known.txt: 2 surprises" check --cases cases --adapter "$wrong" --expect known.txt --update
  expect 0 "13 passed, 2 failed" check --cases cases --adapter "$wrong" --expect known.txt \
    --json wrong.json --junit out.xml --markdown out.md
  grep -qF 'failures="0"' out.xml && grep -qF 'wrong value' out.md || fail "the reports"
  expect 1 "unexpected pass: sample/slopes/float_input" check --cases cases --expect known.txt --json right.json

  cp known.txt before.txt
  expect 1 "left as it is" check --cases cases --adapter "$(idle_adapter idle)" --expect known.txt --update
  cmp known.txt before.txt || fail "a run in which nothing passed changed the list"

  expect 1 "2 regressions" diff right.json wrong.json
  expect 0 "2 improvements" diff wrong.json right.json
  expect 2 "known.txt: unusable" diff right.json known.txt
}

test_fuzz() {
  expect 0 "0 differ" fuzz --seed 5 --count 20 --adapter "'$program' serve --backend cpu-plain"
  [[ ! -e fuzz-cases ]] || fail "a folder for no difference"
  expect 1 "the values differ" fuzz --seed 5 --count 30 --jobs 2 --adapter "$(served 's/jnp.cos/jnp.sin/g')"
  expect 1 "missing golden" check --cases fuzz-cases
  grep -q jnp.cos fuzz-cases/*.py || fail "the shrunk case has lost the fault"
  expect 0 "0 differ" fuzz --laws --count 20
  expect 1 "vmap differs from a loop" fuzz --laws --count 40 --adapter "$(served 's/jnp.stack(rows/jnp.stack(rows[::-1]/')"
  expect 0 "0 differ" fuzz --ill-formed --count 20 --adapter "'$program' serve --backend cpu-plain"
  expect 2 "excludes" fuzz --laws --ill-formed
  expect 1 "20 unsupported" fuzz --count 20 --adapter "$(idle_adapter idle)"
}

test_bless_writes_into_the_checkout() {
  expect 2 "--cases" check --bless
  mkdir conformance && cp -r cases conformance/
  local snapshots=conformance/$slopes.messages.txt
  expect 0 "15 passed" check --bless
  grep -qF " sample/slopes.py:10" $snapshots || fail "no relative path in the snapshot"
  sed -i 's/TypeError: /&other words /' $snapshots
  expect 1 "the message has changed" check --cases conformance/cases
}

test_paths_start_where_bazel_was_run() {
  local here=$PWD
  mkdir runfiles && cd runfiles || exit
  BUILD_WORKING_DIRECTORY=$here expect 0 "2 passed" check --cases cases slopes --json out.json
  [[ -f $here/out.json ]] || fail "out.json is elsewhere"
}

test_record_takes_only_jax() {
  expect 2 "goldens come only from jax" record --cases cases --adapter "$(idle_adapter other)"
  diff -r cases "$corpus" || fail "the corpus has changed"
}

test_a_build_without_mpi_says_so_under_mpirun() {
  echo 'import jax; print("processes:", jax.process_count())' >count.py
  ldd "$program" | grep -q libmpi && return
  PMI_SIZE=2 expect 0 "processes: 1" run count.py
  printed "--config=mpi"
}

test_bench_writes_timings_and_fits_apart() {
  expect 0 "wrote out.fits.json" bench 'overhead/grad|depth/vmap' --min-time 0.001 --repetitions 2 --json out.json
  for field in commit processor ratio allocations equations peak_bytes; do
    grep -q "\"$field\"" out.json || fail "the results lack $field"
  done
  grep -q big_o out.fits.json || fail "there is no fit"
  [[ $(grep -c '"name"' out.json) == 6 ]] || fail "a benchmark has not exactly one row"

  cp out.json before.json
  expect 2 "matches no benchmark" bench nothing --json out.json
  expect 2 "matches no benchmark" bench '(' --json out.json
  cmp out.json before.json || fail "a failed run changed the results"
  expect 2 "can't write missing/out.json" bench --json missing/out.json
}

test_bench_extends_its_history_and_diff_reads_it() {
  local bench=(bench overhead/plain --min-time 0.001)
  expect 0 "extended benchmark-history.jsonl" "${bench[@]}"
  expect 2 "only one run" diff benchmark-history.jsonl
  printf '{"context":{"da' >>benchmark-history.jsonl
  cp benchmark-history.jsonl before
  expect 0 "" "${bench[@]}"
  cmp -n "$(stat -c %s before)" before benchmark-history.jsonl || fail "the history was rewritten"
  expect 0 "0 regressions" diff benchmark-history.jsonl --threshold 10000
  printed "benchmark-history.jsonl:2: this run is incomplete"

  # With a thousand before each time, the machine's own noise can't matter.
  sed -E 's/("calibrated": )([1-9]|0)/\11000\2/' benchmark-results.json >slower.json
  expect 1 "REGRESSION" diff benchmark-results.json slower.json
  expect 1 "1 regressions" diff benchmark-history.jsonl slower.json
  sed -i 's/"host_name": "/&other/' slower.json
  expect 0 "different machines" diff benchmark-results.json slower.json
  expect 2 "is no benchmark history" "${bench[@]}" --history slower.json
  expect 2 "unusable" diff benchmark-results.json $slopes.golden.json
}

test_bench_times_an_adapter_whose_results_are_right() {
  local bench=(bench 'overhead/(grad|jvp)$' --min-time 0.001 --repetitions 2 --machine mine)
  expect 0 "overhead/grad" "${bench[@]}" --adapter "$program serve"
  grep -q '"implementation": "reference' benchmark-results.json && grep -q '"host_name": "mine"' benchmark-results.json &&
    [[ $(grep -c '"ratio"' benchmark-results.json) == 2 ]] || fail "the results"
  cp benchmark-results.json before.json
  expect 1 "wrong value" "${bench[@]}" --adapter "sed -u 's/jnp.sin/jnp.cos/g' <&3 | $program serve 3<&- >&4 4>&-"
  printed "nothing could be timed"
  cmp benchmark-results.json before.json || fail "wrong results were timed"
  expect 2 "matches no benchmark" bench scaling/ --adapter "$program serve"
}

test_check_keeps_a_history() {
  expect 0 "" check --cases cases --history history.jsonl
  expect 0 "" check --cases cases --history history.jsonl --json results.json float_input
  [[ $(tail -n 1 history.jsonl) == *'"cases":15,"chosen":1}'*'"changed":{"passed":[],'* ]] || fail "the history"
  expect 0 "" report --out site --cases cases results.json history.jsonl
  grep -q "100% of 1, partial" site/badges/reference.svg || fail "the badge"
  expect 2 "is no conformance history" check --cases cases --history results.json
  expect 2 "different files" check --cases cases --history same --json same
}

test_report() {
  expect 0 "checked the reference: 15 passed" report --out a/site --cases cases
  touch a/site/mine.txt
  expect 0 "" check --cases cases --json results.json
  expect 0 "wrote a/site/index.html" report --out a/site results.json
  [[ -f a/site/mine.txt ]] && grep -qF sample/slopes/float_input a/site/data.js || fail "the site"
  expect 2 "can't read absent.json" report --out b absent.json
  expect 2 "unusable" report --out b $slopes.golden.json
  [[ ! -e b ]] || fail "a folder for no report"
  echo mine >index.html
  expect 2 "would be replaced" report --out . results.json
  expect 2 "can't make the folder" report --out index.html/site results.json
}

test_explain_takes_a_message() {
  expect 0 '@rejects("grad.integer_input"' explain "TypeError: grad requires real- or complex-valued inputs, but got int32"
  echo 'import jax; jax.grad(abs)(1)' >raises.py
  expect 0 '@rejects("grad.integer_input"' explain - < <("$program" run raises.py 2>&1)
  expect 0 '@rejects("pmap.nothing_mapped"' explain "pmap requires at least one argument with a mapped axis"
  expect 0 '@rejects("while_loop.carry_type"' explain "in a while_loop body, carries must have equal types"
  expect 0 '@rejects("scan.carry_type"' explain "in a scan body, carries must have equal types"
  local message
  for message in "the weather is lovely" "invalid memory kind" "IndexError: tuple index out of range" \
    "safe_zip() argument 2 is longer than argument 1" "Invalid mesh axis"; do
    expect 1 "no rule for this message" explain "$message"
  done
}

test_rules_and_explain() {
  expect 0 "grad.integer_input" rules
  expect 0 '"id": "grad.integer_input"' rules --json
  expect 0 '@rejects("grad.integer_input"' explain grad.integer_input
  printed "TypeError: [grad.integer_input]"
  printed '@accepts(fixes='
  expect 2 "the nearest is 'grad.integer_input'" explain grad.int_input
}

run_tests

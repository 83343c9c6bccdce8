#!/usr/bin/env bash
# docs/limits.md, under a memory cap. Nothing is timed: the programs below the
# limits are so large that quadratic work would not end within the test's limit.
source tools/tests/support.sh
ulimit -v $((3 << 20))

# runs STATUS TEXT LINE...: as `expect`, for a program of those lines.
runs() {
  printf '%s\n' 'import jax' 'import jax.numpy as jnp' 'from jax import lax' "${@:3}" >program.py
  expect "$1" "$2" run program.py
}

repeated() { head -c "$2" /dev/zero | sed "s/\x00/$1/g"; }

test_source() {
  runs 2 "too many nested parentheses" "x = $(repeated '(' 100000)1"
  runs 2 "Python can't read" "x = 1$(repeated '+1' 100000)"
  expect 2 "it has over 1024 MiB" run /dev/zero
}

test_recursion() {
  for call in 'f(x)' 'jax.jit(f)(x)' 'jax.grad(f)(x)' 'jax.vmap(f)(x[None])' 'lax.cond(True, f, f, x)' \
    'lax.scan(lambda c, _: (f(c), None), x, None, length=2)' 'jax.pure_callback(f, x, x)'; do
    runs 1 "RecursionError" "def f(x): return $call" 'f(jnp.ones(()))'
  done
  runs 1 "RecursionError" 'f = jnp.sin' 'for _ in range(10**5): f = jax.jit(f)' 'f(1.0)'
  runs 1 "programs nest more than 1000" 'f = jnp.sin' 'for _ in range(2000):' ' f = jax.jit(lambda x, f=f: f(x))' ' f(1.0)'
}

test_data_that_contains_itself() {
  for use in 'jax.tree.leaves(a)' 'jax.jit(abs)(a)' 'jnp.array(a)' 'jnp.ones(2)[a]' 'a == b'; do
    runs 1 "RecursionError" 'a, b = [], []' 'a.append(a)' 'b.append(b)' "$use"
  done
  runs 1 "grid" 'a = []' 'a.append(a)' 'jax.sharding.Mesh(a, ("i",))'
}

test_pytrees() {
  runs 1 "nests more than 500" 'a = 1.0' 'for _ in range(501): a = [a]' 'jax.tree.leaves(a)'
  runs 1 "a pytree may have" 'a = 1.0' 'for _ in range(60): a = [a, a]' 'jax.tree.leaves(a)'
  runs 1 "a pytree may have" 'jnp.array([[0] * 10**6] * 10**6)'
}

test_arrays() {
  runs 1 "up to 16 GiB" 'jnp.zeros((10**6, 10**6))'
  runs 1 "MemoryError" 'jnp.zeros(10**9)'
  runs 1 "too many elements" 'jnp.zeros((2**32, 2**32))'
  runs 1 "too many elements" 'jnp.zeros((0, 2**40, 2**40))'
  runs 1 "too many elements" 'jax.eval_shape(lambda x: jnp.concatenate([x] * 64), jax.ShapeDtypeStruct((2**58,), int))'
  runs 1 "up to 1024 axes" 'jnp.ones((1,) * 100000)'
  runs 0 "[]" 'print(jnp.zeros((2**40, 0)) + 1)'
}

test_running_out_of_memory() {
  ulimit -v $((500 << 10))
  runs 1 "MemoryError" 'x = None' 'while True: x = (x, jnp.ones(1000))'
  runs 1 "MemoryError" 'def f(x):' ' while True: x = jnp.sin(x)' 'jax.grad(f)(1.0)'
  JAX_NUM_CPU_DEVICES=1024 runs 1 "no room for a thread" 'jax.pmap(lambda x: lax.cond(x > 0, abs, abs, x))(jnp.ones(1024))'
}

test_protocol_lines() {
  expect 2 "over 64 MiB" serve </dev/zero
  expect 2 "64 MiB" check --cases cases --adapter 'cat /dev/zero >&4' --handshake-timeout 100
  expect 2 "line 1 is no request" serve < <(repeated '[' 100000)
}

test_a_million_operations_under_grad() {
  runs 0 "1.0" 'def f(x):' ' for _ in range(500000): x = x * 1.0 + 1.0' ' return x' 'print(jax.grad(f)(0.0))'
}

test_a_long_scan_that_updates_a_large_carry() {
  local loop='def loop(x): return lax.scan(lambda c, i: (step(c, i), c[i]), x, jnp.arange(100000))[0].sum()'
  for step in 'c.at[i].set(1)' 'c.at[i].add(c[i + 1] + 1)' 'lax.dynamic_update_slice(c, c[-1:] + 1, (i,))' \
    'lax.cond(i >= 0, lambda: c.at[i].set(1), lambda: c)' 'lax.fori_loop(0, 2, lambda _, d: d.at[i].set(1), c)' \
    'lax.while_loop(lambda d: d[i] < 1, lambda d: d.at[i].add(1), c)'; do
    runs 0 "100000" "def step(c, i): return $step" "$loop" 'print(loop(jnp.zeros(10**7)))'
  done
  for update in set add; do
    runs 0 "100000" "def step(c, i): return c.at[i].$update(1)" "$loop" 'print(loop(jnp.zeros(10**7, jnp.int8)))'
  done
  runs 0 "[2. 1.]" 'def step(c, i): return c.at[i].set(2 * c[i])' "$loop" 'print(jax.grad(loop)(jnp.zeros(10**7))[99999:100001])'
}

test_a_long_scan_that_updates_columns() {
  local loop='def loop(x): return lax.scan(lambda c, i: (step(c, i), c[:, i]), x, jnp.arange(100000))[0].sum()'
  runs 0 "400000" 'def step(c, i): return c.at[:, i].add(c[:, i + 1] + 1)' "$loop" 'print(loop(jnp.zeros((4, 10**6))))'
  runs 0 "[3. 1.]" 'def step(c, i): return c.at[:, i].set(c[:, i] + 2 * c[::-1, i])' "$loop" \
    'print(jax.grad(loop)(jnp.zeros((4, 10**6)))[1, 99999:100001])'
}

test_many_writes_to_a_large_ref() {
  local loop='def loop(x):
    ref = jax.new_ref(x)
    def step(i, _): ref[..., i] = 2 * ref[..., i] + 1
    lax.fori_loop(0, 100000, step, None)
    return ref[...].sum()'
  runs 0 "100000" "$loop" 'print(loop(jnp.zeros(10**7)))'
  runs 0 "[2. 1.]" "$loop" 'print(jax.grad(loop)(jnp.zeros((4, 10**6)))[1, 99999:100001])'
  runs 0 "100000" 'ref = jax.new_ref(jnp.zeros(10**7))' 'for i in range(100000): ref[i] += 1' 'print(ref[...].sum())'
}

test_many_leaves() {
  for f in 'jax.jit(g)' 'jax.grad(lambda t: lax.cond(True, lambda: g(t), lambda: t)[0].sum())' 'jax.vmap(g)' 'jax.pmap(g)'; do
    runs 0 "100000" 'def g(t): return jax.tree.map(jnp.sin, t)' "print(len($f({i: jnp.ones(2) for i in range(100000)})))"
  done
}

test_a_corpus_of_thirty_thousand_cases() {
  for i in {1..11}; do mkdir more && cp -r cases more/a && mv cases more/b && mv more cases; done
  expect 0 "30720 passed" check --cases cases --json results.json --junit results.xml
}

run_tests

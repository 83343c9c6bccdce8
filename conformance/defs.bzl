"""`conformance_test`, which holds an implementation to the corpus. See docs/installing.md."""

def _build_settings_impl(settings, _attr):
    # What tracespec's .bazelrc says, for a workspace that has its own.
    cxxopts = settings["//command_line_option:cxxopt"]
    return {
        "//command_line_option:compilation_mode": "opt",
        "//command_line_option:cxxopt": cxxopts if "-std=c++20" in cxxopts else cxxopts + ["-std=c++20"],
    }

_build_settings = transition(
    implementation = _build_settings_impl,
    inputs = ["//command_line_option:cxxopt"],
    outputs = ["//command_line_option:compilation_mode", "//command_line_option:cxxopt"],
)

def _quoted(word):
    return "'%s'" % word.replace("'", "'\\''")

def _command(words):
    return " ".join([_quoted(word) for word in words])

def _conformance_test_impl(ctx):
    arguments = [ctx.expand_location(each, ctx.attr.data) for each in ctx.attr.program_args]
    words = [
        ctx.executable._tracespec.short_path,
        "check",
        ctx.attr.option,
        _command(["./" + ctx.executable.program.short_path] + arguments),
    ] + ctx.attr.filters
    expect = ""
    if ctx.file.expect:
        # Under `bazel run`, --update must write to the source, and not to a link to it.
        expect = '--expect "${BUILD_WORKSPACE_DIRECTORY:-.}"/' + _quoted(ctx.file.expect.short_path)

    script = ctx.actions.declare_file(ctx.label.name + ".sh")
    ctx.actions.write(script, is_executable = True, content = """#!/bin/sh
unset BUILD_WORKING_DIRECTORY # The paths are those of the runfiles.
reports=${{TEST_UNDECLARED_OUTPUTS_DIR:-.}}
if [ -n "${{TEST_TOTAL_SHARDS-}}" ]; then
  touch "$TEST_SHARD_STATUS_FILE"
  set -- --shard "$TEST_SHARD_INDEX/$TEST_TOTAL_SHARDS" "$@"
fi
[ -z "${{TESTBRIDGE_TEST_ONLY-}}" ] || set -- --only "$TESTBRIDGE_TEST_ONLY" "$@"
exec {command} {expect} --junit "${{XML_OUTPUT_FILE:-$reports/test.xml}}" \\
  --json "$reports/results.json" --markdown "$reports/summary.md" "$@"
""".format(command = _command(words), expect = expect))

    files = [ctx.executable._tracespec, ctx.executable.program] + ctx.files.expect + ctx.files.data
    runfiles = ctx.runfiles(files).merge_all([
        target[DefaultInfo].default_runfiles
        for target in [ctx.attr.program] + ctx.attr._tracespec + ctx.attr.data
    ])
    return [DefaultInfo(executable = script, runfiles = runfiles)]

_conformance_test = rule(
    implementation = _conformance_test_impl,
    test = True,
    attrs = {
        "data": attr.label_list(allow_files = True),
        "expect": attr.label(allow_single_file = True),
        "filters": attr.string_list(),
        "option": attr.string(values = ["--adapter", "--driver"]),
        "program": attr.label(mandatory = True, executable = True, allow_files = True, cfg = "target"),
        "program_args": attr.string_list(),
        "_tracespec": attr.label(default = Label("//tools:tracespec"), executable = True, cfg = _build_settings),
    },
)

def conformance_test(
        name,
        adapter = None,
        adapter_args = [],
        expect = None,
        filters = [],
        size = "large",
        driver = None,
        driver_args = [],
        **kwargs):
    """Runs `tracespec check` on an adapter or a driver.

    Args:
      name: The test's name.
      adapter: An executable that speaks the adapter protocol.
      adapter_args: Its arguments, which may use `$(rootpath ...)` for a target in `data`.
      expect: A file of known failures. `bazel run NAME -- --update` rewrites it.
      filters: Which cases to run; all by default.
      size: As for any test.
      driver: In place of `adapter`, an executable that speaks the driver protocol.
      driver_args: Its arguments, like `adapter_args`.
      **kwargs: `data`, and the attributes of every test. `args` go to `tracespec check`.
    """
    if (adapter == None) == (driver == None) or (adapter_args if driver else driver_args):
        fail("give either `adapter` with `adapter_args`, or `driver` with `driver_args`")
    _conformance_test(
        name = name,
        option = "--driver" if driver else "--adapter",
        program = driver or adapter,
        program_args = adapter_args + driver_args,
        expect = expect,
        filters = filters,
        size = size,
        **kwargs
    )

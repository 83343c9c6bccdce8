load("//tools/workspace:units.bzl", "cc_unit_library")

genrule(
    name = "build_info",
    srcs = [
        "//:MODULE.bazel",
        "//tools:version",
    ],
    outs = ["build_info.cc"],
    cmd = """
        define() { echo "namespace tracespec::command { const char* $$1() { return \\"$$2\\"; } }"; }
        commit=$$(sed -n 's/^STABLE_TRACESPEC_COMMIT //p' bazel-out/stable-status.txt)
        define BuiltCommit "$${commit:-unknown}" > $@
        define BuiltVersion "$$($(location //tools:version))" >> $@
    """,
    stamp = True,
)

genrule(
    name = "embedded_workloads",
    srcs = ["//benchmarks:workloads"],
    outs = ["workload_files.cc"],
    cmd = "$(location //tools/workspace:embed.sh) tools/command/bench_workloads.h " +
          "tracespec::command::WorkloadFiles benchmarks/cases $(SRCS) > $@",
    tools = ["//tools/workspace:embed.sh"],
)

cc_unit_library(
    name = "command",
    srcs = glob(["*.cc"]) + [
        ":build_info",
        ":embedded_workloads",
    ],
    hdrs = glob(["*.h"]),
    visibility = ["//tools:__pkg__"],
    deps = [
        "//benchmarks:suite",
        "//conformance/explain",
        "//conformance/fuzz",
        "//conformance/results",
        "//conformance/runner",
        "//conformance/runner:built_in_corpus",
        "//reference/backends:by_name",
        "//tools/dashboard",
        "@tracespec_libraries//:benchmark",
        "@tracespec_libraries//:json",
    ],
)

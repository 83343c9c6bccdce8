load("//tools/workspace:units.bzl", "cc_unit_library")

genrule(
    name = "commit",
    outs = ["built_commit.cc"],
    cmd = """
        commit=$$(sed -n 's/^STABLE_TRACESPEC_COMMIT //p' bazel-out/stable-status.txt)
        echo "namespace tracespec::command { const char* BuiltCommit() { return \\"$${commit:-unknown}\\"; } }" > $@
    """,
    stamp = True,
)

cc_unit_library(
    name = "command",
    srcs = glob(["*.cc"]) + [":commit"],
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

exports_files(["MODULE.bazel"])

alias(
    name = "tracespec",
    actual = "//reference",
    visibility = ["//visibility:public"],
)

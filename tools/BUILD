load("@rules_cc//cc:defs.bzl", "cc_binary")

exports_files([
    "cuda-toolkit",
    "environment",
    "version",
])

cc_binary(
    name = "tracespec",
    srcs = [
        "one_blas_thread.cc",
        "tracespec.cc",
    ],
    visibility = ["//visibility:public"],
    deps = [
        "//conformance/runner",
        "//tools/command",
        "@tracespec_libraries//:cli11",
    ],
)

cc_binary(
    name = "operations_page",
    srcs = ["operations_page.cc"],
    deps = ["//reference/backends/cuda:coverage"],
)

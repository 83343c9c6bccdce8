load("@rules_cc//cc:defs.bzl", "cc_binary")

# `tools/mutants` builds it in a copy of the tree.
cc_binary(
    name = "judge",
    srcs = [
        "judge.cc",
        "switch.h",
    ],
    data = ["//python"],
    deps = [
        "//conformance/runner",
        "//reference/base",
    ],
)

load("@rules_cc//cc:defs.bzl", "cc_test")

cc_test(
    name = "corpus_test",
    size = "medium",
    srcs = ["tests/corpus_test.cc"],
    shard_count = 2,
    deps = [
        "//conformance/runner",
        "//conformance/runner:built_in_corpus",
        "//reference/base",
        "@tracespec_libraries//:gtest",
    ],
)

# No platform has it, so Bazel reports a test that needs it as skipped.
constraint_setting(name = "availability")

constraint_value(
    name = "another_config",
    constraint_setting = ":availability",
)

config_setting(
    name = "has_gpu",
    define_values = {"gpu": "true"},
)

[
    cc_test(
        name = name,
        size = "enormous",
        srcs = [
            "tests/cuda_counts_test.cc",
            "tests/cuda_test.cc",
        ],
        args = args,
        tags = tags,
        target_compatible_with = select({
            condition: [],
            "//conditions:default": [":another_config"],
        }),
        deps = [
            "//conformance/runner",
            "//conformance/runner:built_in_corpus",
            "//reference",
            "//reference/backends/cpu",
            "@tracespec_libraries//:gtest",
        ] + select({
            condition: ["//reference/backends/cuda:with_toolkit"],
            "//conditions:default": [],
        }),
    )
    for name, condition, args, tags in [
        ("cuda_emulated_test", "//reference/backends/cuda:enabled", [], []),
        (
            "gpu_test",
            ":has_gpu",
            ["gpu"],
            ["local"],
        ),
    ]
]

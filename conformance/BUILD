cc_test(
    name = "corpus_test",
    size = "medium",
    srcs = ["corpus_test.cc"],
    shard_count = 2,
    deps = [
        "//conformance/language",
        "//conformance/runner",
        "//conformance/runner:built_in_corpus",
        "//conformance/runner:reference",
        "//reference/backends/cpu",
        "@tracespec_libraries//:gtest",
    ],
)

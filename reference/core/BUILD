package(default_visibility = [
    "//benchmarks:__subpackages__",
    "//conformance:__subpackages__",
    "//reference:__subpackages__",
    "//tools:__subpackages__",
])

genrule(
    name = "generated_rules",
    srcs = [
        "rules.awk",
        "rules.tsv",
    ],
    outs = [
        "rule_ids.h",
        "rule_rows.inc",
    ],
    cmd = """
        generate() { awk -v part=$$1 -f $(location rules.awk) $(location rules.tsv); }
        generate ids > $(location rule_ids.h) && generate rows > $(location rule_rows.inc)
    """,
)

# The part of the core that knows nothing about arrays. The evaluator shares it.
cc_library(
    name = "base",
    srcs = [
        "counted.cc",
        "depth.cc",
        "error.cc",
        "format.cc",
        "location.cc",
        "rule_rows.inc",
        "rules.cc",
    ],
    hdrs = [
        "config.h",
        "counted.h",
        "depth.h",
        "error.h",
        "format.h",
        "location.h",
        "rule_ids.h",
        "rules.h",
    ],
    deps = ["@tracespec_libraries//:fmt"],
)

cc_test(
    name = "counted_test",
    size = "small",
    srcs = ["counted_test.cc"],
    deps = [
        ":base",
        "@tracespec_libraries//:gtest_main",
    ],
)

load("@rules_cc//cc:defs.bzl", "cc_library")

package(default_visibility = [
    "//conformance:__subpackages__",
    "//tools:__subpackages__",
])

# All its layers.
cc_library(
    name = "runner",
    deps = ["//conformance/runner/grading"],
)

genrule(
    name = "embedded_files",
    srcs = [
        "//conformance/cases",
        "//conformance/cases:outlines",
    ],
    outs = ["built_in_corpus.cc"],
    cmd = "$(location //tools/workspace:embed.sh) conformance/runner/built_in_corpus.h " +
          "tracespec::runner::BuiltInFiles conformance/cases $(SRCS) > $@",
    tools = ["//tools/workspace:embed.sh"],
)

cc_library(
    name = "built_in_corpus",
    srcs = ["built_in_corpus.cc"],
    hdrs = ["built_in_corpus.h"],
    deps = [":runner"],
)

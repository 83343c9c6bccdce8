load("@rules_cc//cc:defs.bzl", "cc_library")
load("//tools/workspace:units.bzl", "cc_unit_library")

config_setting(
    name = "enabled",
    define_values = {"cuda": "true"},
    visibility = ["//visibility:public"],
)

genrule(
    name = "embedded_sources",
    srcs = [
        "device/algorithms.cuh",
        "device/emulation.cuh",
        "device/prelude.cuh",
    ],
    outs = ["embedded_sources.cc"],
    cmd = """
        embed() { echo "extern const char $$1[] = R\\"embedded("; shift; cat $$*; echo ')embedded";'; }
        {
          echo 'namespace tracespec::cuda {'
          embed kPrelude $(location device/prelude.cuh) $(location device/algorithms.cuh)
          embed kEmulation $(location device/emulation.cuh)
          echo '}'
        } > $@
    """,
)

# Only --config=cuda, or naming it, looks for the toolkit.
cc_unit_library(
    name = "with_toolkit",
    srcs = glob(
        ["*.cc"],
        exclude = ["without_cuda.cc"],
    ) + [":embedded_sources"],
    hdrs = glob(["*.h"]),
    tags = ["manual"],
    visibility = ["//conformance:__pkg__"],
    deps = [
        "//reference/backends/cpu",
        "//reference/compiler",
        "//reference/core",
        "//reference/devices",
        "//reference/ir",
        "@tracespec_cuda//:toolkit",
        "@tracespec_libraries//:openblas",
    ],
)

cc_library(
    name = "cuda",
    srcs = select({
        ":enabled": [],
        "//conditions:default": ["without_cuda.cc"],
    }),
    hdrs = ["backend.h"],
    visibility = ["//visibility:public"],
    deps = ["//reference/devices"] + select({
        ":enabled": [":with_toolkit"],
        "//conditions:default": [],
    }),
)

# It needs no toolkit.
cc_library(
    name = "coverage",
    hdrs = ["coverage.h"],
    visibility = ["//tools:__pkg__"],
    deps = ["//reference/operations"],
)

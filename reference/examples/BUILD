load("@rules_cc//cc:defs.bzl", "cc_binary")
load("//tools/workspace:units.bzl", "cc_unit_library")

package(default_visibility = ["//reference/examples/tests:__pkg__"])

exports_files(glob(["*.out"]))

[cc_binary(
    name = name,
    srcs = [name + ".cc"],
    deps = ["//reference"],
) for name in [
    "four_errors",
    "region",
    "softplus",
    "tour",
]]

cc_unit_library(
    name = "unitful",
    srcs = [
        "unitful.cc",
        "units.cc",
    ],
    hdrs = [
        "unitful.h",
        "units.h",
    ],
    visibility = [
        "//python/native:__pkg__",
        "//reference/examples/tests:__pkg__",
    ],
    deps = ["//reference"],
)

# The test compiles them with its own sources, as one unit.
filegroup(
    name = "other_types",
    srcs = [
        "low_rank.cc",
        "low_rank.h",
        "quantity.cc",
        "quantity.h",
    ],
)

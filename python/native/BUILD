load("@rules_cc//cc:defs.bzl", "cc_binary", "cc_library")
load("//tools/workspace:units.bzl", "cc_unit_library")

# Python's objects are reached through pointers of several types, and nanobind's classes are hidden.
COPTS = [
    "-fno-strict-aliasing",
    "-fvisibility=hidden",
]

CONVERSIONS = [
    "collector.cc",
    "convert.cc",
    "entry.cc",
    "functions.cc",
    "handle.cc",
    "hiprims.cc",
    "hitypes.cc",
    "objects.cc",
    "options.cc",
    "programs.cc",
    "quax.cc",
]

DEPS = [
    ":headers",
    "//reference",
    "//reference/backends:by_name",
    "//reference/backends/mpi",
    "//reference/examples:unitful",
    "@tracespec_python//:nanobind",
]

cc_library(
    name = "headers",
    hdrs = glob(["*.h"]),
)

# Two units, so that two cores share the work.
cc_unit_library(
    name = "objects",
    srcs = CONVERSIONS,
    copts = COPTS,
    linkstatic = True,
    deps = DEPS,
    alwayslink = True,
)

cc_unit_library(
    name = "functions",
    srcs = glob(
        ["*.cc"],
        exclude = CONVERSIONS,
    ),
    copts = COPTS,
    linkstatic = True,
    deps = DEPS,
    alwayslink = True,
)

config_setting(
    name = "static_libstdcxx",
    define_values = {"static_libstdcxx": "true"},
)

cc_binary(
    name = "_reference.so",
    additional_linker_inputs = ["exports.lds"],
    linkopts = ["-Wl,--version-script=$(location exports.lds)"] + select({
        ":static_libstdcxx": ["-l:libstdc++.a"],
        "//conditions:default": [],
    }),
    linkshared = True,
    visibility = ["//python:__subpackages__"],
    deps = [
        ":functions",
        ":objects",
    ],
)

load("//tools/workspace:units.bzl", "cc_unit_library")

config_setting(
    name = "clang",
    flag_values = {"@bazel_tools//tools/cpp:compiler": "clang"},
)

cc_library(
    name = "simd",
    srcs = ["simd.cc"],
    hdrs = [
        "scalar_functions.h",
        "simd.h",
    ],
    # Loops are vectorised, and not turned into calls of memcpy. The kernels copy
    # elements as integers.
    copts = [
        "-O3",
        "-funroll-loops",
        "-fno-strict-aliasing",
    ] + select({
        ":clang": [],
        "//conditions:default": [
            "--param=max-unroll-times=4",
            "-fno-tree-loop-distribute-patterns",
        ],
    }),
    textual_hdrs = ["simd.cc"],
    deps = [
        "//reference/core",
        "@tracespec_libraries//:highway",
    ],
)

cc_unit_library(
    name = "cpu",
    srcs = glob(
        [
            "*.cc",
            "*.h",
        ],
        exclude = [
            "backend.h",
            "devices.h",
            "lapack.h",
            "scalar_functions.h",
            "simd.*",
        ],
    ),
    hdrs = [
        "backend.h",
        "devices.h",
        "lapack.h",
    ],
    visibility = ["//visibility:public"],
    deps = [
        ":simd",
        "//reference/compiler",
        "//reference/core",
        "//reference/devices",
        "//reference/ir",
        "@tracespec_libraries//:openblas",
    ],
)

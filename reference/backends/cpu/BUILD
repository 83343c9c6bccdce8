load("@rules_cc//cc:defs.bzl", "cc_library")
load("//tools/workspace:units.bzl", "cc_unit_library")

config_setting(
    name = "clang",
    flag_values = {"@bazel_tools//tools/cpp:compiler": "clang"},
)

cc_library(
    name = "simd",
    srcs = [
        "simd.cc",
        "simd_targets.h",
        "thin_gemm.cc",
    ],
    hdrs = [
        "scalar_functions.h",
        "simd.h",
        "thin_gemm.h",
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
    textual_hdrs = [
        "simd.cc",
        "thin_gemm.cc",
    ],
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
            "lapack_routines.h",
            "scalar_functions.h",
            "simd*",
            "thin_gemm.*",
        ],
    ),
    hdrs = [
        "backend.h",
        "devices.h",
        "lapack_routines.h",
    ],
    visibility = ["//visibility:public"],
    deps = [
        ":simd",
        "//reference/backends/machine_code",
        "//reference/compiler",
        "//reference/core",
        "//reference/devices",
        "//reference/ir",
        "@tracespec_libraries//:openblas",
    ],
)

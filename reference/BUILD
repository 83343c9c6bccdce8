load("@rules_cc//cc:defs.bzl", "cc_binary")
load("//tools/workspace:units.bzl", "cc_unit_library")

cc_unit_library(
    name = "reference",
    srcs = [
        "install_backend.cc",
        "typed_function.cc",
    ],
    hdrs = [
        "tracespec.h",
        "typed_control.h",
        "typed_function.h",
        "typed_quax.h",
        "typed_transforms.h",
    ],
    visibility = ["//visibility:public"],
    deps = [
        "//reference/backends/cpu",
        "//reference/control",
        "//reference/core",
        "//reference/custom",
        "//reference/devices",
        "//reference/hijax",
        "//reference/library",
        "//reference/numpy",
        "//reference/parallel",
        "//reference/primitives",
        "//reference/quax",
        "//reference/transforms",
        "//reference/tree",
    ],
    alwayslink = True,
)

# For `tools/package`.
cc_binary(
    name = "libtracespec.so",
    linkopts = ["-Wl,-soname,libtracespec.so"],
    linkshared = True,
    tags = ["manual"],
    deps = [":reference"],
)

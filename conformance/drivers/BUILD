load("@rules_cc//cc:defs.bzl", "cc_binary", "cc_library")

# The client for a driver in C++: #include "tracespec/driver.h".
cc_library(
    name = "driver",
    hdrs = ["cpp/tracespec/driver.h"],
    includes = ["cpp"],
    visibility = ["//visibility:public"],
    deps = ["@tracespec_libraries//:json"],
)

cc_binary(
    name = "example_driver",
    srcs = ["cpp/example_driver.cc"],
    deps = [":driver"],
)

cc_binary(
    name = "faulty_driver",
    testonly = True,
    srcs = ["tests/faulty_driver.cc"],
    deps = [":driver"],
)

load("@rules_cc//cc:defs.bzl", "cc_binary")
load(":venv.bzl", "virtual_environment")

config_setting(
    name = "sanitizer",
    define_values = {"sanitizer": "true"},
)

# A sanitizer must be in the process from its start.
cc_binary(
    name = "sanitized_python",
    srcs = ["sanitized_python.cc"],
    tags = ["manual"],
    deps = ["@tracespec_python//:libpython"],
)

exports_files(["tracespec/__init__.py"])

filegroup(
    name = "sources",
    srcs = glob(
        ["tracespec/**"],
        exclude = ["**/__pycache__/**"],
    ),
    visibility = ["//conformance/cases:__pkg__"],
)

# bazel-bin/python/bin/python. A program that lists it as data finds it there.
virtual_environment(
    name = "python",
    srcs = [":sources"],
    interpreter = select({
        ":sanitizer": ":sanitized_python",
        "//conditions:default": None,
    }),
    module = "//python/native:_reference.so",
    visibility = [
        "//conformance:__subpackages__",
        "//python:__subpackages__",
        "//tools:__subpackages__",
    ],
)

load("@tracespec_python//:pinned.bzl", "PREFIX")

package(default_visibility = ["//conformance:__subpackages__"])

filegroup(
    name = "cases",
    srcs = glob([
        "**/*.golden.*.json",
        "**/*.golden.json",
        "**/*.messages.txt",
        "**/*.py",
    ]),
)

genrule(
    name = "outlines",
    srcs = [
        ":cases",
        "//python:sources",
        "//python:tracespec/__init__.py",
    ],
    outs = ["outlines.json"],
    cmd = "PYTHONPATH=$$(dirname $(location //python:tracespec/__init__.py))/.. " +
          PREFIX + "/bin/python -B -P -s -m tracespec._reader.outlines " +
          "conformance/cases $(locations :cases) > $@",
)

load("//reference:package.bzl", "layer_visibility", "reference_library")
load("//tools/workspace:units.bzl", "cc_unit_library")

genrule(
    name = "generated_rules",
    srcs = [
        "rules.awk",
        "rules.tsv",
    ],
    outs = [
        "rule_ids.h",
        "rule_rows.inc",
    ],
    cmd = """
        generate() { awk -v part=$$1 -f $(location rules.awk) $(location rules.tsv); }
        generate ids > $(location rule_ids.h) && generate rows > $(location rule_rows.inc)
    """,
)

# format.cc is first, as <fmt/format.h> must come before any use of <fmt/base.h>.
BASE_SOURCES = ["format.cc"] + [
    "config.cc",
    "counted.cc",
    "depth.cc",
    "error.cc",
    "location.cc",
    "mesh.cc",
    "recycling.cc",
    "rules.cc",
]

BASE_HEADERS = [
    "config.h",
    "counted.h",
    "depth.h",
    "error.h",
    "format.h",
    "location.h",
    "mesh.h",
    "recycling.h",
    "rules.h",
]

# The part of the core that knows nothing about arrays. The runner shares it.
cc_unit_library(
    name = "base",
    srcs = BASE_SOURCES + ["rule_rows.inc"],
    hdrs = BASE_HEADERS + ["rule_ids.h"],
    visibility = layer_visibility("core"),
    deps = ["@tracespec_libraries//:fmt"],
    alwayslink = True,
)

reference_library(
    name = "core",
    exclude = BASE_SOURCES + BASE_HEADERS,
    deps = [":base"],
)

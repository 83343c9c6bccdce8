filegroup(
    name = "cases",
    srcs = glob([
        "**/*.golden.*.json",
        "**/*.golden.json",
        "**/*.messages.txt",
        "**/*.py",
    ]),
    visibility = ["//conformance:__subpackages__"],
)

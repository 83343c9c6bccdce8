filegroup(
    name = "cases",
    srcs = glob([
        "**/*.golden.json",
        "**/*.messages.txt",
        "**/*.py",
    ]),
    visibility = ["//conformance:__subpackages__"],
)

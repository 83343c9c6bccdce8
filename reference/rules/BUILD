load("//reference:package.bzl", "reference_library")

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

reference_library(
    name = "rules",
    generated = [":generated_rules"],
    deps = [],
)

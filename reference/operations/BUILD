load("//reference:package.bzl", "reference_library")

genrule(
    name = "generated_operations",
    srcs = [
        "operations.awk",
        "operations.tsv",
    ],
    outs = [
        "opcodes.h",
        "operation_rows.inc",
        "lax_bindings.inc",
    ],
    cmd = """
        generate() { awk -v part=$$1 -f $(location operations.awk) $(location operations.tsv); }
        generate opcodes > $(location opcodes.h) && generate rows > $(location operation_rows.inc) &&
          generate lax > $(location lax_bindings.inc)
    """,
)

reference_library(
    name = "operations",
    generated = [":generated_operations"],
    deps = [
        "//reference/base",
        "//reference/dtypes",
    ],
)

"""Rules that compile a target's sources as one translation unit.

Most of the time that a source takes goes into its headers, and a unit reads them once.
The sources share their anonymous namespace, so private names must differ among them.
"""

load("@rules_cc//cc:defs.bzl", "CcInfo", "cc_binary", "cc_common", "cc_library", "cc_test")

_PREAMBLE = """\
#if __cplusplus < 202002L
#error "tracespec needs C++20: add `build --cxxopt=-std=c++20` to your .bazelrc"
#endif
// GCC takes an included source for a header, whose classes should not use private types.
#ifndef __clang__
#pragma GCC diagnostic ignored "-Wsubobject-linkage"
#endif
"""

def _path_in_repository(file):
    # Bazel puts each repository's sources and outputs on the include path.
    path = file.short_path
    return path.split("/", 2)[2] if path.startswith("../") else path

def _translation_unit_impl(ctx):
    sources = [file for file in ctx.files.srcs if file.extension == "cc"]
    others = [file for file in ctx.files.srcs if file.extension != "cc"]
    unit = ctx.actions.declare_file(ctx.label.name + ".cc")
    ctx.actions.write(unit, _PREAMBLE + "".join([
        '#include "%s"  // NOLINT(bugprone-suspicious-include)\n' % _path_in_repository(file)
        for file in sources
    ]))
    return [
        DefaultInfo(files = depset([unit] + others)),
        # As headers, the sources reach the compiler without being compiled on their own.
        CcInfo(compilation_context = cc_common.create_compilation_context(headers = depset(sources))),
        OutputGroupInfo(lint = depset([unit] + ctx.files.srcs)),
    ]

# tools/lint finds the units by this rule's name.
_translation_unit = rule(
    implementation = _translation_unit_impl,
    attrs = {"srcs": attr.label_list(allow_files = True)},
)

def _unit(name, srcs, testonly):
    _translation_unit(
        name = name + ".unit",
        srcs = srcs,
        tags = ["manual"],
        testonly = testonly,
        visibility = ["//visibility:private"],
    )
    return [":%s.unit" % name]

def cc_unit_library(name, srcs, implementation_deps = [], **kwargs):
    """A `cc_library` whose .cc files are compiled as one."""
    unit = _unit(name, srcs, kwargs.get("testonly"))
    cc_library(name = name, srcs = unit, implementation_deps = implementation_deps + unit, **kwargs)

def cc_unit_binary(name, srcs, deps = [], **kwargs):
    """A `cc_binary` whose .cc files are compiled as one."""
    unit = _unit(name, srcs, kwargs.get("testonly"))
    cc_binary(name = name, srcs = unit, deps = deps + unit, **kwargs)

def cc_unit_test(name, srcs, deps = [], **kwargs):
    """A `cc_test` whose .cc files are compiled as one."""
    unit = _unit(name, srcs, testonly = True)
    cc_test(name = name, srcs = unit, deps = deps + unit, **kwargs)
